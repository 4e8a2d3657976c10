// Rewrites the rules for plurals that the runtime carries, and the samples that its test holds them to.
// Usage: node cmake/make_plural_tables.js FOLDER   (that of Unicode's npm package cldr-core)
import { readFileSync, writeFileSync } from "node:fs";

const { supplemental } = JSON.parse(readFileSync(`${process.argv[2]}/supplemental/plurals.json`, "utf8"));
const credit = [
  `Made by cmake/make_plural_tables.js from CLDR ${supplemental.version._cldrVersion}.`,
  "The data is copyright Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt",
];

/** @type {Map<string, string[]>} the languages that have each set of rules */
const languagesOfRules = new Map();
/** @type {Map<string, string[]>} */
const languagesOfSamples = new Map();
/** @type {(map: Map<string, string[]>, key: string, language: string) => void} */
const file = (map, key, language) => void map.set(key, [...(map.get(key) ?? []), language]);

for (const [language, categories] of Object.entries(supplemental["plurals-type-cardinal"])) {
  const rules = [];
  const samples = [];
  for (const [key, text] of Object.entries(categories)) {
    const category = key.replace("pluralRule-count-", "");
    const [condition, ...lists] = text.split(/@integer|@decimal/);
    rules.push(`${category}:${condition.trim()}`);
    // Wend prints neither an exponent nor a last decimal of 0.
    const numbers = lists.join(",").split(/[,~]/).map((/** @type {string} */ number) => number.trim());
    samples.push([category, ...numbers.filter((/** @type {string} */ number) => `${+number}` === number)].join(" "));
  }
  file(languagesOfRules, rules.join(";"), language.toLowerCase());
  file(languagesOfSamples, samples.join(";"), language);
}

const rows = [...languagesOfRules].map(([rules, languages]) => `    {" ${languages.join(" ")} ",\n     "${rules}"},\n`);
writeFileSync(
  new URL("../runtime/base/tables/plural_rules.inc", import.meta.url),
  `// ${credit.join("\n// ")}\n\nconstexpr std::array<PluralRow, ${rows.length}> pluralRows{{\n${rows.join("")}}};\n`,
);
writeFileSync(
  new URL("../tests/languages/plural-samples.txt", import.meta.url),
  `# ${credit.join("\n# ")}\n` +
    [...languagesOfSamples].map(([samples, languages]) => `${languages.join(" ")};${samples}\n`).join(""),
);
