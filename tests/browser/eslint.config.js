// Paths are relative to the repository's root, where `npm run lint` runs ESLint.

import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Text must stay text." })),
      ],
    },
  },
  { files: ["src/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: globals.node } },
];
