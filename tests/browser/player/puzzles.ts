// Small documents for the player's tests, and the markup that Rust makes of them.

import { readFileSync } from "node:fs";
import { embedData, embedSnippet, newDocument, standalonePage } from "#wasm/core";
import { SITE } from "../fixture.ts";

export const SCRIPT = readFileSync(new URL("pkg/masume-puzzle.js", SITE), "utf8");

export const data = embedData;
export const snippet = (document) => embedSnippet(document, "masume-puzzle.js");
export const standalone = (document) => standalonePage(document, SCRIPT);

export function crossword(language, rows, clues = {}, { puzzle, sheet, ...rest } = {}) {
  const blank = newDocument(language);
  const word = ([answer, clue]) => ({ spelling: answer, reading: "", answer, clue });
  const grid = rows.map((row) => [...row]);
  return {
    ...blank,
    words: Object.entries(clues).map(word),
    puzzle: { grid, keyword: [], starters: [], optimal: false, ...puzzle },
    sheet: { ...blank.sheet, ...sheet },
    ...rest,
  };
}

/** Katakana, with a keyword, a cell outside the shape, and a ー that only a down word passes. */
export const japanese = (changes) =>
  crossword(
    "ja",
    ["さつぽろ", "く#ー#", "らいち#", "#か#_"],
    {
      さつぽろ: "雪まつりで有名な、北海道でいちばん大きな市",
      らいち: "楊貴妃が好んだという果物",
      さくら: "お花見といえば",
      ぽーち: "小物を入れる小さなかばん",
      いか: "函館の名物。足は十本",
    },
    {
      title: "北海道クロスワード",
      sheet: { script: "katakana", first: "across" },
      puzzle: {
        keyword: [
          [0, 0],
          [3, 1],
        ],
      },
      ...changes,
    },
  );

export const english = (changes) =>
  crossword(
    "en",
    ["PLANET", "E#N##E", "APT##A"],
    {
      PLANET: "Mars, for one",
      APT: "Fitting",
      PEA: "One in a pod",
      ANT: "Picnic visitor",
      TEA: "Afternoon drink",
    },
    { title: "Little words", ...changes },
  );

export const skeleton = () => english({ skeleton: true, puzzle: { starters: [[1, 2]] } });

export const MARKUP = `</script><img src=x onerror="alert(1)"> 'a' & "b" &amp; <!-- $& {{x}}`;
