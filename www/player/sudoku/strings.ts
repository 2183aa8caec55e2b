import { COMMON } from "../strings.ts";

const en = {
  ...COMMON.en,
  puzzle: "Puzzle",
  grid: "Sudoku grid",
  cell: "This cell",
  pencil: "Pencil marks",
  erase: "Erase",
  help: "Arrow keys move. Type a digit; Space, or Shift with a digit, is for pencil marks.",
  wrong: (count: number) => (count ? `Wrong digits: ${count}.` : "No mistakes so far."),
  full: "The grid is full, but something is wrong.",
  at: (row: number, column: number) => `Row ${row}, column ${column}`,
  given: "given",
  marks: "marks",
  empty: "empty",
  mistaken: "wrong",
};

const ja: typeof en = {
  ...COMMON.ja,
  puzzle: "問題",
  grid: "ナンプレの盤面",
  cell: "このマス",
  pencil: "メモ",
  erase: "消す",
  help: "矢印キーで移動し、数字キーで入力します。スペース、または Shift＋数字でメモを書けます。",
  wrong: (count) =>
    count ? `まちがいが${count}マスあります。` : "ここまで、まちがいはありません。",
  full: "すべてうまりましたが、どこかがちがいます。",
  at: (row, column) => `${row}行${column}列`,
  given: "問題の数字",
  marks: "メモ",
  empty: "空き",
  mistaken: "まちがい",
};

export const STRINGS = { en, ja };
