// Reads "How old are you?" aloud, since the child may not read yet.

import { part } from "./page/dom.js";
import { letVoiceBegin } from "./page/question.js";
import { announce, speakButton } from "./page/speech.js";
import { t } from "./page/words.js";

const words = `${part("prompt").textContent} ${t("tap-your-age")}`;
part("prompt").after(speakButton(() => words));
announce(words, true);
letVoiceBegin();
