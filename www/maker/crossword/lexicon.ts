import type { Filler, Theme, Word } from "#wasm/core";
import { loadTable } from "../../engine/assets.ts";
import { pool } from "../workers.ts";

let last: { key: string; words: Word[] } | undefined;

export function hasLexicon(language: string): language is "ja" | "en" {
  return language === "ja" || language === "en";
}

/** The everyday words of a language, or of one theme, each with its clue. */
export async function lexicon(filler: Filler | undefined, theme?: Theme): Promise<Word[]> {
  if (!filler || !hasLexicon(filler.language)) return [];
  const key = JSON.stringify([filler, theme]);
  if (last?.key !== key) {
    const table = await loadTable(`lexicon-${filler.language}`);
    last = { key, words: await pool().call("lexiconWords", [table, theme, filler.easyOnly]) };
  }
  return last.words;
}
