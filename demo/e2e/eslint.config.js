// Run from the root of the checkout, so that it reaches the page's script too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["demo/web/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // Some of the tests' functions run in the browser.
  { files: ["demo/e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
