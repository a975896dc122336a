// My things: reading a child's growth aloud.

import { part } from "./page/dom.js";
import { announce, speakButton } from "./page/speech.js";

const words = () => part("grown").innerText;
part("growth").after(speakButton(words));
// After choosing a prize they have heard it already.
if (!location.hash) announce(words());
