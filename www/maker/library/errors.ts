import type { OpenError } from "#wasm/core";
import { strings } from "../i18n.ts";

const t = strings({
  en: {
    unknown:
      "It is not a puzzle that Masume reads. Choose a file that Masume saved, or an ipuz or xd file. A word list goes in the Words panel.",
    "not-utf8":
      "It is not UTF-8 text. Choose a file that Masume saved, or save the ipuz or xd file again as UTF-8.",
    newer: "It was made by a newer Masume. Update Masume to open it.",
    damaged: "It is damaged or cut short. Try another copy.",
    "too-large": "It is too large to be a puzzle.",
    size: (rows: number, columns: number) =>
      `Its grid of ${rows}×${columns} is not a size that Masume takes.`,
    features: {
      "other-puzzle": "It is not a crossword of Across and Down clues.",
      rebus: "It has several letters in one cell, which Masume cannot hold.",
      bars: "Its words are divided by bars, which Masume cannot hold.",
      "no-solution": "Its answers are missing.",
      "repeated-answer": "One of its answers has two different clues, which Masume cannot hold.",
    },
    unreadable: "It could not be read.",
  },
  ja: {
    unknown:
      "Masume で読めるパズルではありません。Masume で保存したファイルか、ipuz・xd ファイルを選んでください。単語リストは「つくる」の画面で読み込めます。",
    "not-utf8":
      "UTF-8 のテキストではありません。Masume で保存したファイルを選ぶか、ipuz・xd ファイルを UTF-8 で保存し直してください。",
    newer: "新しい Masume で作られています。Masume を更新してから開いてください。",
    damaged: "データが壊れているか、途中で切れています。別のコピーを試してください。",
    "too-large": "パズルとしては大きすぎます。",
    size: (rows: number, columns: number) => `${rows}×${columns} の盤面は扱えません。`,
    features: {
      "other-puzzle": "タテとヨコのカギで解くクロスワードではありません。",
      rebus: "1マスに複数の文字が入るパズルは扱えません。",
      bars: "太線で言葉を区切るパズルは扱えません。",
      "no-solution": "答えが入っていません。",
      "repeated-answer": "同じ答えに別々のカギがあるパズルは扱えません。",
    },
    unreadable: "読み込めませんでした。",
  },
});

/** Why a file, a link or a stored puzzle did not open, from whatever was thrown. */
export function describeOpenError(thrown: unknown): string {
  if (thrown instanceof Error) return t().unreadable;
  const error = thrown as OpenError;
  if (error.cause === "grid-size") return t().size(error.rows, error.columns);
  return error.cause === "unsupported" ? t().features[error.feature] : t()[error.cause];
}
