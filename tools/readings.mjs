// Builds data/readings.tsv from IPADIC's sources, which Debian's mecab-ipadic installs.
//
//     node tools/readings.mjs [FOLDER]
//
// A row is a spelling, its class and its readings, likeliest first. src/text/readings.rs reads it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = process.argv[2] ?? "/usr/share/mecab/dic/ipadic";
const MOST_READINGS = 3;
/** By kind of name. Longer ones are addresses and firms, whose parts are in the table anyway. */
const LONGEST_NAME = new Map([
  ["地域", 3],
  ["組織", 4],
  ["一般", 4],
  ["姓", 2],
  ["人名", 4],
]);
/** IPADIC's costs rank the readings. In a word list, a person is less likely than in the news. */
const PERSON_COST = 3000;

const KANJI = /\p{Script=Han}/u;
const JAPANESE = /^[\p{Script=Han}ぁ-ゖァ-ヺー]+$/u;
const HIRAGANA_NOUN = /^[ぁ-ゖ]{3,6}$/;

/**
 * @param {string} spelling
 * @param {string[]} tags IPADIC's parts of speech below "noun"
 * @returns {string | undefined} The class, or nothing for an entry that is left out.
 */
function classify(spelling, [kind, subkind, detail]) {
  if (!KANJI.test(spelling))
    return kind === "一般" && HIRAGANA_NOUN.test(spelling) ? "n" : undefined;
  switch (kind) {
    case "一般":
      return "n";
    case "サ変接続":
      return "v";
    case "固有名詞": {
      const name = subkind === "人名" && detail !== "一般" ? detail : subkind;
      return spelling.length <= (LONGEST_NAME.get(name ?? "") ?? 0) ? "p" : undefined;
    }
    case "接尾":
      return subkind === "助数詞" ? undefined : "s";
    default:
      return "f";
  }
}

/** @param {string} text */
function hiragana(text) {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** @type {Map<string, {cost: number, kind: string, reading: string}[]>} */
const table = new Map();
for (const file of readdirSync(FOLDER).sort()) {
  if (!/^(Noun.*|Suffix|Adverb)\.csv$/.test(file)) continue;
  const text = new TextDecoder("euc-jp").decode(readFileSync(join(FOLDER, file)));
  for (const line of text.trimEnd().split("\n")) {
    const [spelling = "", , , cost, part, ...tags] = line.split(",");
    const reading = hiragana(tags[6] ?? "");
    const kind = classify(spelling, part === "名詞" ? tags : []);
    if (!kind || !JAPANESE.test(spelling) || !/^[ぁ-ゖー]+$/.test(reading)) continue;
    const key = kind === "s" ? `-${spelling}` : spelling;
    const entry = { cost: Number(cost) + (tags[1] === "人名" ? PERSON_COST : 0), kind, reading };
    table.set(key, [...(table.get(key) ?? []), entry]);
  }
}

const rows = [...table].map(([spelling, entries]) => {
  entries.sort((a, b) => a.cost - b.cost);
  const readings = new Set(entries.map((entry) => entry.reading));
  readings.delete(spelling);
  return `${spelling}\t${entries[0]?.kind}\t${[...readings].slice(0, MOST_READINGS).join(" ")}\n`;
});
const header = "spelling\tclass\treadings\n";
writeFileSync(new URL("../data/readings.tsv", import.meta.url), header + rows.sort().join(""));
