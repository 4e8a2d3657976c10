import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["cmake/*.js"], languageOptions: { globals: globals.node } },
  { files: ["player/web/*.js", "tests/player/web/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/benchmarks/large_site.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // An author's or a player's text must never be read as markup.
    files: ["player/web/*.js"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property })),
      ],
    },
  },
];
