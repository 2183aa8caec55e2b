// Builds data/readings.tsv from IPADIC's sources, which Debian's mecab-ipadic installs.
//
//     node tools/readings.mjs [FOLDER]
//
// A row is a spelling, its class and its readings, likeliest first. src/text/readings.rs reads it.
// A suffix's spelling starts with -, and a kanji's Chinese sounds are under + and the kanji.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = process.argv[2] ?? "/usr/share/mecab/dic/ipadic";
const MOST_READINGS = 3;
/** By kind of name. Longer ones are addresses and firms, whose parts are in the table anyway. */
const LONGEST_NAME = new Map([
  ["地域", 3],
  ["組織", 3],
  ["一般", 4],
  ["姓", 2],
  ["人名", 4],
]);
/** IPADIC's costs rank the readings. In a word list, a person is less likely than in the news. */
const PERSON_COST = 3000;

/** A sight is kept at any length that is looked up, since its parts are often read another way. */
const SIGHT = /^.{1,7}(?:[山岳峠川池湖滝峡谷島岬崎浜寺宮堂橋城]|神社|大社|公園)$/;
/** How the names of places end. IPADIC lacks these suffixes, or ranks their readings for the news. */
const PLACE_SUFFIXES = `寺:じ,でら 宮:ぐう,のみや 殿:でん 閣:かく 庵:あん 塔:とう 苑:えん 宿:じゅく,しゅく 郷:ごう,きょう
  山:さん,やま,ざん 岳:だけ,たけ 峰:みね,ほう 谷:だに,たに 峡:きょう 渓:けい 洞:どう 岩:いわ 塚:づか 原:はら,ばら
  池:いけ 滝:だき,たき 沢:さわ,ざわ 堀:ぼり 橋:ばし,きょう 島:じま,とう,しま 浜:はま 岬:みさき 崎:ざき,さき
  埼:さき,ざき 湾:わん 跡:あと,せき 城跡:じょうあと,じょうせき 大橋:おおはし`;
const MOST_SOUNDS = 2;

const KANJI = /\p{Script=Han}/u;
const JAPANESE = /^[\p{Script=Han}ぁ-ゖァ-ヺー]+$/u;
const HIRAGANA_NOUN = /^[ぁ-ゖ]{3,6}$/;
/** Two kanji, each read as one syllable of Chinese. */
const TWO_SOUNDS =
  /^([^んっゃゅょ][ゃゅょ]?[いうきくちつん]?)([^んっゃゅょ][ゃゅょ]?[いうきくちつん]?)$/;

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
      if (["一般", "組織"].includes(subkind ?? "") && SIGHT.test(spelling)) return "p";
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

/** How often each kanji has each sound, in the nouns of two kanji. @type {Map<string, Map<string, number>>} */
const sounds = new Map();
for (const [spelling, entries] of table) {
  if (!/^\p{Script=Han}{2}$/u.test(spelling) || spelling.includes("々")) continue;
  for (const { reading } of entries.filter(({ kind }) => kind !== "p")) {
    for (const [index, sound] of (TWO_SOUNDS.exec(reading)?.slice(1) ?? []).entries()) {
      const key = `+${[...spelling][index]}`;
      const counts = sounds.get(key) ?? new Map();
      sounds.set(key, counts.set(sound, (counts.get(sound) ?? 0) + 1));
    }
  }
}

/**
 * @param {string} key
 * @param {string} kind
 * @param {string[]} readings likeliest first
 */
function put(key, kind, readings) {
  const entries = readings.map((reading, cost) => ({ cost, kind, reading }));
  table.set(key, entries);
}

for (const [key, counts] of sounds) {
  const usual = [...counts].sort((a, b) => b[1] - a[1]).map(([sound]) => sound);
  put(key, "o", usual.slice(0, MOST_SOUNDS));
}
for (const row of PLACE_SUFFIXES.split(/\s+/)) {
  const [suffix, ...readings] = row.split(/[:,]/);
  put(`-${suffix}`, "s", readings);
}

const rows = [...table].map(([spelling, entries]) => {
  entries.sort((a, b) => a.cost - b.cost);
  const readings = new Set(entries.map((entry) => entry.reading));
  readings.delete(spelling);
  return `${spelling}\t${entries[0]?.kind}\t${[...readings].slice(0, MOST_READINGS).join(" ")}\n`;
});
const header = "spelling\tclass\treadings\n";
writeFileSync(new URL("../data/readings.tsv", import.meta.url), header + rows.sort().join(""));
