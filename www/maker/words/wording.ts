// The reader's statuses, notices and refusals in the user's language.

import { type ListError, maxFileBytes, maxWords, type Notice, type Status } from "#wasm/core";
import { strings } from "../i18n.ts";
import { describeCrash } from "../ui/index.ts";

type Worded<Data, Tag extends keyof Data> = {
  [Case in Data as Case[Tag] & string]: (data: Case) => string;
};

const megabytes = () => maxFileBytes() / 2 ** 20;

export const statusNames = strings<Record<Status, string>>({
  en: {
    used: "used",
    unused: "unused",
    excluded: "excluded",
    "too-long": "too long",
    "too-short": "too short",
    "cannot-cross": "cannot cross",
    duplicate: "duplicate",
    "needs-reading": "needs a reading",
  },
  ja: {
    used: "使用",
    unused: "未使用",
    excluded: "除外",
    "too-long": "長すぎる",
    "too-short": "短すぎる",
    "cannot-cross": "交差できない",
    duplicate: "重複",
    "needs-reading": "よみが必要",
  },
});

const notices = strings<Worded<Notice, "kind">>({
  en: {
    "other-sheets": ({ sheet, others }) =>
      `Read the sheet “${sheet}”, and not: ${others.join(", ")}.`,
    "guessed-encoding": ({ encoding }) =>
      `Read as ${encoding}. If the letters look wrong, choose another encoding.`,
    "all-words": () => "Every item was read as a word, and none as a clue.",
    "long-answers": () =>
      "Most lines were read as one long answer. Put a tab or a colon between each word and its clue.",
    "clue-first": ({ column }) =>
      `Column ${column} was read as the words, since what comes before it looks like clues.`,
    "unused-column": ({ column, text }) => `Column ${column} (“${text}”) was not used.`,
    header: ({ text }) => `“${text}” was read as the header.`,
    aside: ({ text }) => `“${text}” was left out as a title or a note.`,
    "maybe-heading": ({ text }) => `“${text}” was kept as a word. Remove it if it is a heading.`,
    continued: ({ text }) => `“${text}” was added to the clue of the line above.`,
    split: ({ text }) => `“${text}” was split into a word and a clue.`,
    remark: ({ text }) => `The brackets of “${text}” do not go in the grid.`,
    "no-word": ({ text }) => `“${text}” was left out, as it has no word.`,
    "needs-reading": ({ text }) => `“${text}” needs a reading.`,
    duplicate: ({ text, first }) =>
      `“${text}” is a duplicate of line ${first}. They were merged, with both clues.`,
  },
  ja: {
    "other-sheets": ({ sheet, others }) =>
      `シート「${sheet}」を読みました。「${others.join("」「")}」は読んでいません。`,
    "guessed-encoding": ({ encoding }) =>
      `${encoding} として読みました。文字化けしていたら、文字コードを選び直してください。`,
    "all-words": () => "すべての項目を言葉として読みました。カギはありません。",
    "long-answers": () =>
      "多くの行を、1つの長い言葉として読みました。言葉とカギの間には、タブか「：」を入れてください。",
    "clue-first": ({ column }) => `前の列がカギのようなので、${column}列目を言葉として読みました。`,
    "unused-column": ({ column, text }) => `${column}列目（「${text}」など）は使っていません。`,
    header: ({ text }) => `「${text}」を見出しとして読みました。`,
    aside: ({ text }) => `「${text}」は題名か注記とみて、除きました。`,
    "maybe-heading": ({ text }) =>
      `「${text}」は言葉として残しました。見出しなら削除してください。`,
    continued: ({ text }) => `「${text}」を前の行のカギにつなげました。`,
    split: ({ text }) => `「${text}」を言葉とカギに分けました。`,
    remark: ({ text }) => `「${text}」のかっこの中は、マスに入りません。`,
    "no-word": ({ text }) => `「${text}」には言葉がないので、除きました。`,
    "needs-reading": ({ text }) => `「${text}」には、よみが必要です。`,
    duplicate: ({ text, first }) =>
      `「${text}」は${first}行目と重複します。カギを残して1つにまとめました。`,
  },
});

const errors = strings<Worded<ListError, "cause">>({
  en: {
    "too-large": () => `It is larger than ${megabytes()} MB. Split it into smaller lists.`,
    "too-many-words": () =>
      `A list can have at most ${maxWords().toLocaleString("en")} words. Split it.`,
    "too-many-cells": () => "It has too many cells. Split it, or remove some columns.",
    "workbook-too-large": () =>
      "The workbook is too large once unpacked. Save the list alone, or as CSV.",
    "bad-workbook": () =>
      "This is not an Excel workbook (.xlsx), or it is damaged. Save it as .xlsx or CSV, or copy its text and paste it.",
    "other-format": () =>
      "PDF, RTF, old Office and password-protected files cannot be read. Save it as .xlsx or CSV, or copy its text and paste it.",
    "no-such-sheet": ({ sheet }) => `The workbook has no sheet “${sheet}”.`,
    "unknown-encoding": ({ label }) => `“${label}” is not a known encoding.`,
    "not-text": ({ line, encoding }) =>
      `Line ${line} is not ${encoding} text. Choose another encoding, or save the file as UTF-8.`,
    "no-word-column": () => "Choose the column that holds the words.",
  },
  ja: {
    "too-large": () => `${megabytes()} MB を超えています。リストを分けてください。`,
    "too-many-words": () =>
      `リストに入る言葉は${maxWords().toLocaleString("ja")}語までです。分けてください。`,
    "too-many-cells": () => "セルが多すぎます。リストを分けるか、列を減らしてください。",
    "workbook-too-large": () =>
      "ブックの中身が大きすぎます。リストだけを保存するか、CSV にしてください。",
    "bad-workbook": () =>
      "Excel のブック（.xlsx）ではないか、壊れています。.xlsx か CSV で保存するか、文字をコピーして貼り付けてください。",
    "other-format": () =>
      "PDF、RTF、古い Office 形式、パスワード付きのファイルは読めません。.xlsx か CSV で保存するか、文字をコピーして貼り付けてください。",
    "no-such-sheet": ({ sheet }) => `シート「${sheet}」がありません。`,
    "unknown-encoding": ({ label }) => `「${label}」という文字コードはありません。`,
    "not-text": ({ line, encoding }) =>
      `${line}行目を ${encoding} の文字として読めません。文字コードを選び直すか、UTF-8 で保存してください。`,
    "no-word-column": () => "言葉の入っている列を選んでください。",
  },
});

export function describeNotice(notice: Notice): string {
  return (notices()[notice.kind] as (notice: Notice) => string)(notice);
}

/** Words a `ListError`, or whatever else was thrown while reading. */
export function describeError(thrown: unknown): string {
  if (thrown instanceof Error) return describeCrash();
  const error = thrown as ListError;
  return (errors()[error.cause] as (error: ListError) => string)(error);
}
