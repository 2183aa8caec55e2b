import { COMMON } from "../strings.ts";

const en = {
  ...COMMON.en,
  letter: "Letter",
  word: "Word",
  across: "Across",
  down: "Down",
  acrossClues: "Across",
  downClues: "Down",
  words: "Words to fit",
  keyword: "Keyword",
  previous: "Previous word",
  next: "Next word",
  help: "Type the answer. Arrow keys move, Space turns, Enter goes to the next word, and Escape leaves the grid.",
  blank: "blank",
  wrong: "wrong",
  right: "correct",
  revealed: "revealed",
  given: "given",
  placed: "placed",
  entry: (number: number, direction: string): string => `${number} ${direction}`,
  length: (letters: number): string => `${letters} letters`,
  position: (letter: number): string => `letter ${letter}`,
  mistakes: (count: number): string =>
    count === 0
      ? "No mistakes."
      : count === 1
        ? "1 letter is wrong."
        : `${count} letters are wrong.`,
  nothingToCheck: "There is nothing to check yet.",
  almost: "The grid is full, but something is not right yet.",
  misfit: (letters: number): string => `Choose a slot of ${letters} letters first.`,
  needKana: "Type the answer in kana, without converting it.",
  needLetters: "Switch your keyboard to this puzzle’s alphabet.",
};

export type Strings = typeof en;

const ja: Strings = {
  ...COMMON.ja,
  letter: "このマス",
  word: "この言葉",
  across: "ヨコ",
  down: "タテ",
  acrossClues: "ヨコのカギ",
  downClues: "タテのカギ",
  words: "リスト",
  keyword: "キーワード",
  previous: "前の言葉",
  next: "次の言葉",
  help: "答えを入力します。矢印キーで移動、スペースでタテとヨコの切り替え、Enter で次の言葉、Esc で盤面の外へ。",
  blank: "空き",
  wrong: "まちがい",
  right: "正解",
  revealed: "答えを表示",
  given: "ヒントの文字",
  placed: "記入済み",
  entry: (number, direction) => `${direction}${number}`,
  length: (letters) => `${letters}文字`,
  position: (letter) => `${letter}文字目`,
  mistakes: (count) => (count === 0 ? "まちがいはありません。" : `${count}マスがちがいます。`),
  nothingToCheck: "まだ文字が入っていません。",
  almost: "すべて埋まりましたが、どこかがちがいます。",
  misfit: (letters) => `先に${letters}文字のマスを選んでください。`,
  needKana: "漢字に変換せず、かなで入力してください。",
  needLetters: "日本語入力をオフにして入力してください。",
};

export const STRINGS = { en, ja };
