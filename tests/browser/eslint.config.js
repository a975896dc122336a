// Run from the top of the project, so that it covers the product's scripts as well as the tests.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const secureOnly = ["randomUUID", "clipboard", "serviceWorker", "mediaDevices"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["src/**/*.js"],
    // The newest syntax that Safari 15 reads.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Names and titles must stay text." })),
        ...secureOnly.map((property) => ({ property, message: "It is missing over plain HTTP." })),
      ],
    },
  },
  {
    files: ["src/web/assets/page/too-old.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  {
    files: ["tests/**/*.js"],
    // Functions that are handed to the page run in the browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      "no-restricted-properties": ["error", { property: "waitForTimeout", message: "Wait for something to happen." }],
    },
  },
];
