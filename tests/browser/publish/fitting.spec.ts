// Rust foresees how CSS will set the sheet. This holds the two together, on seeded random sheets.

import { readFileSync } from "node:fs";
import { makeSheet } from "#wasm/core";
import { expect, test } from "../fixture.ts";
import { filled, SAVED, seeded } from "./documents.ts";

const SHEETS = 80;

function lexiconClues(language) {
  const rows = readFileSync(`data/lexicon-${language}.tsv`, "utf8").trim().split("\n");
  return rows.slice(1).map((row) => row.split("\t")[2]);
}

const AWKWARD = [
  "",
  "WWW MMM ".repeat(6),
  "https://example.org/a-long/address?with=query",
  "一\n二",
  "Größe, déjà vu “quoted” 🙂🙂",
];
const CLUES = { en: lexiconClues("en"), ja: lexiconClues("ja") };

function randomDocument(random) {
  const pick = (items) => items[random(items.length)];
  const sometimes = () => random(3) === 0;
  const language = pick(["en", "ja"]);
  // Teachers of English in Japan mix the two.
  const clues = CLUES[random(8) ? language : pick(["en", "ja"])];
  const text = (parts) =>
    Array.from({ length: parts }, () => pick(random(20) ? clues : AWKWARD)).join(" ");
  const [rows, columns, parts] = [3 + random(14), 3 + random(14), 1 + random(2)];
  const row = (_, at) =>
    Array.from({ length: columns }, () => (at && sometimes() ? "#" : ".")).join("");
  const document = filled(
    language,
    Array.from({ length: rows }, row),
    () => text(1 + random(parts)),
    random,
  );
  const keyword = sometimes()
    ? Array.from({ length: 1 + random(columns) }, (_, at) => [0, at])
    : [];
  const flags = ["twoPerPage", "nameLine", "dateLine", "wordBank", "largePrint", "qrCode"];
  return {
    ...document,
    title: text(random(3)),
    author: text(random(2)),
    skeleton: random(6) === 0,
    puzzle: { ...document.puzzle, keyword },
    sheet: {
      ...document.sheet,
      ...Object.fromEntries(flags.map((flag) => [flag, random(4) === 0])),
      paper: pick(["a4", "a4", "letter", "jis-b5", "a5"]),
      subtitle: text(random(2)),
      instructions: text(random(5)),
      logo: sometimes() ? JSON.parse(SAVED).sheet.logo : undefined,
    },
  };
}

/** Runs in the page. */
function faults() {
  const found = [];
  for (const leaf of document.querySelectorAll(".leaf")) {
    const body = leaf.querySelector(".body").getBoundingClientRect();
    for (const part of leaf.querySelectorAll(".column > *, figure")) {
      const { bottom, right } = part.getBoundingClientRect();
      const spills =
        bottom > body.bottom + 1 ||
        right > body.right + 1 ||
        part.scrollWidth > part.clientWidth + 1;
      if (spills) found.push(`spills: ${part.textContent.slice(0, 40)}`);
    }
    const planned =
      (Number.parseFloat(getComputedStyle(leaf).getPropertyValue("--grid-height")) * 96) / 25.4;
    const lost = planned - leaf.querySelector("figure").getBoundingClientRect().height;
    if (lost > 1) found.push(`the grid gave way by ${lost}px`);
  }
  return found;
}

test("every sheet that is said to fit does", async ({ page }) => {
  let fitted = 0;
  for (let seed = 0; seed < SHEETS; seed++) {
    const sheet = makeSheet(randomDocument(seeded(seed * 7919)), "https://example.org/");
    if (sheet.warnings.some(({ kind }) => kind === "overflows")) continue;
    await page.setContent(
      `<!doctype html><style>${sheet.style}</style>${sheet.root}${sheet.pages.join("")}`,
    );
    expect.soft(await page.evaluate(faults), `seed ${seed}`).toEqual([]);
    fitted++;
  }
  expect(fitted).toBeGreaterThan(SHEETS / 2);
});
