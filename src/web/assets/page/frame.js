// What every page of a child's has: the guard against double taps, and asking before signing out.

import "./taps.js";
import { question } from "./question.js";
import { t } from "./words.js";

const form = /** @type {HTMLFormElement | null} */ (document.getElementById("sign-out"));
form?.addEventListener("submit", (event) => {
  const { name = "", picture } = form.dataset;
  event.preventDefault();
  question({ text: t("are-you", { name }), picture, isAloud: true },
    { label: t("someone-else"), icon: "stop", look: "amber leave", act: () => form.submit() },
    { label: t("it-is-me"), icon: "check", look: "go", act() {} });
});
