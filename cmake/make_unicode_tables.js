// Rewrites runtime/base/tables/ from the Unicode Character Database, and from the CLDR data inside Node.
// The tables are committed, so that every platform and every build treats text alike.
// Usage: node cmake/make_unicode_tables.js [UCD_FOLDER]   (by default that of Debian's unicode-data)
import { readFileSync, writeFileSync } from "node:fs";

const folder = process.argv[2] ?? "/usr/share/unicode";

/**
 * The fields of each line of a database file, without comments.
 * @param {string} file
 * @returns {string[][]}
 */
function rowsOf(file) {
  const lines = readFileSync(`${folder}/${file}`, "utf8").split("\n");
  const rows = lines.map((line) => line.split("#")[0].trim()).filter((line) => line !== "");
  return rows.map((row) => row.split(";").map((field) => field.trim()));
}

/** @type {(field: string) => number[]} */
const codePointsIn = (field) => field.split(" ").map((digits) => parseInt(digits, 16));
/** @type {(codePoint: number) => string} */
const hex = (codePoint) => `0x${codePoint.toString(16).toUpperCase()}`;

/**
 * Every code point that a file gives one of these values, in order.
 * @param {string} file
 * @param {string[]} values
 * @returns {number[]}
 */
function having(file, values) {
  const found = [];
  for (const [span] of rowsOf(file).filter((row) => values.includes(row[1]))) {
    const [first, last = first] = span.split("..").map((digits) => parseInt(digits, 16));
    for (let codePoint = first; codePoint <= last; ++codePoint) found.push(codePoint);
  }
  return found.sort((a, b) => a - b);
}

/**
 * Gathers code points that have the same value, and stand `step` apart, into runs.
 * @param {number[][]} pairs a code point and its value
 * @param {number} widestStep
 * @returns {{first: number, last: number, step: number, value: number}[]}
 */
function runsOf(pairs, widestStep) {
  /** @type {ReturnType<typeof runsOf>} */
  const runs = [];
  for (const [codePoint, value] of pairs) {
    const run = runs[runs.length - 1];
    const step = run ? codePoint - run.last : 0;
    if (run && run.value === value && step <= widestStep && (run.first === run.last || step === run.step)) {
      Object.assign(run, { last: codePoint, step });
    } else {
      runs.push({ first: codePoint, last: codePoint, step: 1, value });
    }
  }
  return runs;
}

/**
 * @param {string} type
 * @param {string} name
 * @param {string[]} items
 * @returns {string} a C++ array, in lines of at most 120 characters
 */
function table(type, name, items) {
  const lines = [""];
  for (const item of items) {
    if (lines[lines.length - 1].length + item.length + 2 > 117) lines.push("");
    lines[lines.length - 1] += ` ${item},`;
  }
  return `constexpr std::array<${type}, ${items.length}> ${name}{{\n   ${lines.join("\n   ")}\n}};\n`;
}

/** @type {(name: string, codePoints: number[]) => string} */
function setTable(name, codePoints) {
  const runs = runsOf(codePoints.map((codePoint) => [codePoint, 0]), 1);
  return table("Range", name, runs.map((run) => `{${hex(run.first)},${hex(run.last)}}`));
}

/** @type {(name: string, pairs: number[][]) => string} */
function valueTable(name, pairs) {
  const items = runsOf(pairs, 2).map((run) => `{${hex(run.first)},${hex(run.last)},${run.step},${run.value}}`);
  return table("ValueRun", name, items);
}

const characters = rowsOf("UnicodeData.txt").map((row) => ({ codePoint: parseInt(row[0], 16), row }));
const categories = "extracted/DerivedGeneralCategory.txt";

/**
 * One direction of letter case: the distance to the other letter, and the letters that become several.
 * @param {string} name
 * @param {number} simpleField in UnicodeData.txt
 * @param {number} specialField in SpecialCasing.txt
 * @returns {string[]}
 */
function caseTables(name, simpleField, specialField) {
  const mapped = characters.filter(({ row }) => row[simpleField] !== "");
  const distances = mapped.map(({ codePoint, row }) => [codePoint, parseInt(row[simpleField], 16) - codePoint]);
  const expansions = rowsOf("SpecialCasing.txt")
    .filter((row) => row[4] === "" && row[specialField].includes(" "))
    .map((row) => codePointsIn(`${row[0]} ${row[specialField]}`))
    .sort((a, b) => a[0] - b[0])
    .map(([from, ...to]) => `{${hex(from)},{${to.map(hex)}}}`);
  return [valueTable(`${name}Distances`, distances), table("Expansion", `${name}Expansions`, expansions)];
}

/** @returns {string[]} */
function normalisationTables() {
  const excluded = new Set(having("DerivedNormalizationProps.txt", ["Full_Composition_Exclusion"]));
  const canonical = characters.filter(({ row }) => row[5] !== "" && !row[5].startsWith("<"));
  const decompositions = canonical.map(({ codePoint, row }) => [codePoint, ...codePointsIn(row[5])]);
  const compositions = [...decompositions.keys()]
    .filter((index) => !excluded.has(decompositions[index][0]))
    .sort((a, b) => decompositions[a][1] - decompositions[b][1] || decompositions[a][2] - decompositions[b][2]);
  const classes = characters.map(({ codePoint, row }) => [codePoint, Number(row[3])]);
  return [
    table("Decomposition", "decompositions", decompositions.map((parts) => `{${parts.map(hex)}}`)),
    table("std::uint16_t", "compositions", compositions.map(String)),
    valueTable("combiningClasses", classes.filter(([, value]) => value !== 0)),
  ];
}

/** @returns {string[]} */
function characterTables() {
  const invisible = new Set([
    ...having("DerivedCoreProperties.txt", ["Default_Ignorable_Code_Point"]),
    ...having(categories, ["Cc"]),
  ]);
  const named = characters.filter(({ codePoint, row }) => invisible.has(codePoint) && codePoint < 0xfe00 && row[2] === "Cf");
  const names = [...named, ...characters.filter(({ codePoint }) => codePoint === 0xfeff)];
  const zeros = characters.filter(({ row }) => row[6] === "0");
  return [
    setTable("letters", having(categories, ["Lu", "Ll", "Lt", "Lm", "Lo", "Nl", "Mn", "Mc", "Me"])),
    setTable("unspaced", having("LineBreak.txt", ["SA", "ID", "CJ", "NS", "H2", "H3", "JL", "JV", "JT"])),
    setTable("whiteSpace", having("PropList.txt", ["White_Space"])),
    setTable("invisibles", [...invisible].sort((a, b) => a - b)),
    table("Range", "decimalDigits", zeros.map(({ codePoint }) => `{${hex(codePoint)},${hex(codePoint + 9)}}`)),
    table("Name", "invisibleNames", names.map(({ codePoint, row }) => `{${hex(codePoint)},"${row[1].toLowerCase()}"}`)),
  ];
}

/**
 * The languages that write a decimal comma, and the regions that differ from their language.
 * @returns {string[]}
 */
function numberTables() {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
  const pairs = alphabet.flatMap((first) => alphabet.map((second) => first + second));
  const triples = pairs.flatMap((pair) => alphabet.map((third) => pair + third));
  /** @type {(tag: string) => boolean} */
  const hasComma = (tag) => new Intl.NumberFormat(tag).format(0.5).includes(",");
  const languages = Intl.NumberFormat.supportedLocalesOf([...pairs, ...triples]).filter((tag) => !tag.includes("-"));
  const regional = languages.flatMap((language) =>
    [...pairs, "419"].map((region) => `${language}-${region}`).filter((tag) => hasComma(tag) !== hasComma(language)),
  );
  /** @type {(tags: string[]) => string[]} */
  const quoted = (tags) => tags.sort().map((tag) => `"${tag}"`);
  return [
    table("std::string_view", "decimalCommaLanguages", quoted(languages.filter(hasComma))),
    table("std::string_view", "regionsThatDiffer", quoted(regional)),
  ];
}

/** @type {(file: string, source: string, tables: string[]) => void} */
function write(file, source, tables) {
  const header =
    `// Made by cmake/make_unicode_tables.js from ${source}.\n` +
    "// The data is copyright Unicode, Inc., under the Unicode License: https://www.unicode.org/license.txt\n";
  writeFileSync(new URL(`../runtime/base/tables/${file}`, import.meta.url), [header, ...tables].join("\n"));
}

const version = /\d+\.\d+/.exec(readFileSync(`${folder}/PropList.txt`, "utf8"));
const database = `the Unicode Character Database ${version}`;
write("characters.inc", database, characterTables());
write("normalisation.inc", database, normalisationTables());
write("letter_case.inc", database, [
  ...caseTables("upper", 12, 3),
  ...caseTables("lower", 13, 1),
  ...caseTables("title", 14, 2),
  setTable("cased", having("DerivedCoreProperties.txt", ["Cased"])),
  setTable("caseIgnorable", having("DerivedCoreProperties.txt", ["Case_Ignorable"])),
  setTable("softDotted", having("PropList.txt", ["Soft_Dotted"])),
]);
write("decimal_commas.inc", `CLDR ${process.versions.cldr}`, numberTables());
