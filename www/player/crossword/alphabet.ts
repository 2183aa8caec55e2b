/** From typed text to grid letters, by the table that Rust derives from its fold. */

import type { PlayableCrossword } from "#wasm/core";
import { fromRomaji } from "./romaji.ts";

const KANA = /[\u3041-\u3096\u30a1-\u30fa\u30fc]/;
const KANJI = /\p{Script=Han}/u;
/** What is neither spacing nor punctuation: an IME may convert to digits and pictures too. */
const CONTENT = /[\p{L}\p{N}\p{So}]/u;
const LETTER = /[\p{L}\p{N}]/u;

export interface Typed {
  letters: string[];
  /** Romaji that is not yet a kana. */
  pending: string;
  /** Whether the text also held something that this grid cannot take, such as kanji. */
  foreign: boolean;
}

/** Firefox had no segmenter before version 125. */
const graphemes = (text: string): string[] =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : (text.match(/\P{M}\p{M}*/gu) ?? []);

export class Alphabet {
  readonly kana: boolean;
  readonly #romaji: boolean;
  readonly #onlyKana: boolean;
  readonly #inGrid: Set<string>;
  readonly #fold: Map<string, string>;

  constructor({ solution, fold }: Pick<PlayableCrossword, "solution" | "fold">) {
    const letters = solution.filter(Boolean);
    this.kana = letters.some((letter) => KANA.test(letter));
    this.#onlyKana = letters.every((letter) => KANA.test(letter));
    this.#romaji = this.kana && !letters.some((letter) => /[A-Z]/.test(letter));
    this.#inGrid = new Set(letters);
    this.#fold = new Map(fold);
  }

  read(typed: string): Typed {
    // NFKC alone would put a space before ゛ and ゜, and so keep them off their kana.
    const plain = typed.replaceAll("゛", "\u3099").replaceAll("゜", "\u309a").normalize("NFKC");
    const { text, pending } = this.#romaji ? fromRomaji(plain) : { text: plain, pending: "" };
    const folded = graphemes(text)
      .map((letter) => this.#fold.get(letter) ?? letter)
      .filter((letter) => CONTENT.test(letter));
    const all = graphemes(folded.join(""));
    const letters = all.filter((letter) => this.#takes(letter));
    return { letters, pending, foreign: letters.length < all.length };
  }

  /** Whole alphabets are taken, so that a refused letter gives nothing away. */
  #takes(letter: string): boolean {
    if (this.#inGrid.has(letter)) return true;
    if (KANA.test(letter)) return this.kana;
    return !this.#onlyKana && LETTER.test(letter) && !KANJI.test(letter);
  }
}
