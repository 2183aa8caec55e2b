import { type Document, newDocument, readText, type Word } from "#wasm/core";
import animals from "../../../data/samples/animals.tsv";
import hokkaido from "../../../data/samples/hokkaido.tsv";
import kitchen from "../../../data/samples/kitchen.tsv";
import puzzles from "../../../data/samples/puzzles.json";
import solarSystem from "../../../data/samples/solar-system.tsv";
import { locale } from "../i18n.ts";
import { withAim } from "./aim.ts";

export const SAMPLES = [
  { ...puzzles.hokkaido, language: "ja", fitAll: false, list: hokkaido },
  { ...puzzles.animals, language: "ja", fitAll: false, list: animals },
  { ...puzzles.kitchen, language: "en", fitAll: false, list: kitchen },
  { ...puzzles["solar-system"], language: "en", fitAll: true, list: solarSystem },
] as const;

type Sample = (typeof SAMPLES)[number];

/** Each list is read once, since `isSample` is asked at every turn. */
const read = new Map<Sample, Word[]>();

function wordsOf(sample: Sample): Word[] {
  const folding = { language: sample.language, keepAccents: false };
  const words = read.get(sample) ?? readText(sample.list, { folding }).words;
  read.set(sample, words);
  return words;
}

export function sampleDocument(sample: Sample): Document {
  const { title, grid, language, fitAll } = sample;
  const blank = newDocument(language);
  const cells = grid.map((row) => [...row]);
  const size = { rows: cells.length, columns: cells[0]?.length ?? 0 };
  return {
    ...blank,
    title,
    words: wordsOf(sample),
    ...(fitAll ? withAim(blank, "fit-all") : { options: { ...blank.options, ...size } }),
    puzzle: { grid: cells, keyword: [], starters: [], optimal: false },
  };
}

/** What the page opens on when nothing is stored. */
export function firstDocument(): Document {
  return sampleDocument(SAMPLES.find(({ language }) => language === locale.value) ?? SAMPLES[0]);
}

/** Whether a document has a sample's title, words and clues, and so no list of the user's own. */
export function isSample({ title, words }: Document): boolean {
  const sample = SAMPLES.find((sample) => sample.title === title);
  const original = sample && wordsOf(sample);
  if (original?.length !== words.length) return false;
  return original.every(
    ({ answer, clue }, at) => answer === words[at]?.answer && clue === words[at].clue,
  );
}
