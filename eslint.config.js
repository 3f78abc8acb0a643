import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/**
 * Keeps some files from importing those above them.
 * @param {string} files
 * @param {string[]} above
 */
const below = (files, above) => ({
  files: [`internal/web/page/js/${files}`],
  ignores: ["**/app.js", "**/shell.js"],
  rules: {
    "no-restricted-imports": ["error", {
      patterns: [{ regex: `/(${above.join("|")})/`, message: "Move what both need to parts/, or beside state.js." }],
    }],
  },
});

export default [
  { ignores: ["**/vendor/", "dist/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Go: "readonly" } },
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 120],
      "prefer-const": ["error", { destructuring: "all" }],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", "Identifier[name='dangerouslySetInnerHTML']"],
    },
  },
  below("editor/*.js", ["views", "table"]),
  below("parts/*.js", ["views", "table", "editor"]),
  below("*.js", ["views", "table", "editor", "parts"]),
];
