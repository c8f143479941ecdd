import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["lib/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["lib/browser*.js", "site/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
];
