// The solver's refusals in the user's language: the cause, and the way out.

import { limits, type Refusal } from "#wasm/core";
import { strings } from "../i18n.ts";
import { display } from "./derived.ts";

type Wording = { [Cause in Refusal["cause"]]: (refusal: Refusal & { cause: Cause }) => string };

const t = strings<Wording>({
  en: {
    "empty-list": () => "The list has no word to use. Add some words of two letters or more.",
    "size-out-of-range": ({ rows, columns }) =>
      `${rows} × ${columns} is out of range. Choose ${limits().minSide} to ${limits().maxSide} rows and columns.`,
    "penalty-out-of-range": () =>
      `The penalty is out of range. Choose 0 to ${limits().maxPenalty}.`,
    "no-word-fits": ({ shortest }) =>
      `No word fits: the shortest has ${shortest} letters. Choose a larger size.`,
    "all-too-short": ({ minimum }) =>
      `Every word is shorter than ${minimum} letters. Lower “Shortest word” under Rules.`,
    "nothing-crosses": () =>
      "No two words that fit share a letter, so nothing can cross. Add more words.",
    "required-not-listed": ({ word }) =>
      `${display(word)} is pinned or must be used, but it is excluded or no longer in the list.`,
    "required-too-long": ({ word, length }) =>
      `${display(word)} must be used, but its ${length} letters do not fit this size.`,
    "required-too-short": ({ word, minimum }) =>
      `${display(word)} must be used, but it is shorter than ${minimum} letters.`,
    "keyword-letter": ({ letter }) =>
      `Too few words have the keyword’s ${display(letter)}. Add a word that has it, or change the keyword.`,
    "fixed-letter": ({ letter }) =>
      `No word has the fixed letter ${display(letter)}. Add a word that has it, or free the square.`,
    "fixed-cell": ({ position: [row, column] }) =>
      `Row ${row + 1}, column ${column + 1}: what is fixed or pinned there is off the board, or clashes with a rule. Free the square.`,
    "too-small-for-shape": ({ side }) =>
      `A shape needs at least ${side} rows and columns. Choose a larger size.`,
    impossible: () =>
      "Proved impossible: no grid meets all of these demands. Relax one, or change the size.",
    "not-found": () =>
      "No grid was found in the time given, though one may exist. Try for longer, or relax a demand.",
  },
  ja: {
    "empty-list": () => "使える言葉がありません。2文字以上の言葉（漢字には読み）を入れてください。",
    "size-out-of-range": ({ rows, columns }) =>
      `${rows}×${columns}の盤面はつくれません。タテ・ヨコとも${limits().minSide}〜${limits().maxSide}にしてください。`,
    "penalty-out-of-range": () => `減点は0〜${limits().maxPenalty}にしてください。`,
    "no-word-fits": ({ shortest }) =>
      `盤面に入る言葉がありません。最も短い言葉でも${shortest}文字です。盤面を大きくしてください。`,
    "all-too-short": ({ minimum }) =>
      `どの言葉も${minimum}文字に足りません。「ルール」で最も短い言葉の文字数を減らしてください。`,
    "nothing-crosses": () =>
      "盤面に入る言葉どうしに共通の文字がなく、交差できません。言葉を増やしてください。",
    "required-not-listed": ({ word }) =>
      `固定または必ず使う言葉の「${display(word)}」が、リストにないか、除外されています。`,
    "required-too-long": ({ word, length }) =>
      `必ず使う言葉の「${display(word)}」は${length}文字あり、この盤面に入りません。`,
    "required-too-short": ({ word, minimum }) =>
      `必ず使う言葉の「${display(word)}」が、${minimum}文字に足りません。`,
    "keyword-letter": ({ letter }) =>
      `キーワードの「${display(letter)}」を含む言葉が足りません。その文字を含む言葉を足すか、キーワードを変えてください。`,
    "fixed-letter": ({ letter }) =>
      `固定した文字「${display(letter)}」を含む言葉がありません。言葉を足すか、固定をやめてください。`,
    "fixed-cell": ({ position: [row, column] }) =>
      `上から${row + 1}・左から${column + 1}番目のマスの固定が、盤面の外にあるか、ルールと両立しません。固定をやめてください。`,
    "too-small-for-shape": ({ side }) =>
      `この形には、タテ・ヨコとも${side}マス以上が必要です。盤面を大きくしてください。`,
    impossible: () =>
      "この条件をすべて満たす盤面は存在しないと証明されました。条件をゆるめるか、大きさを変えてください。",
    "not-found": () =>
      "時間内に盤面が見つかりませんでした（ないとは限りません）。さらに探すか、条件をゆるめてください。",
  },
});

export function explain(refusal: Refusal): string {
  return (t()[refusal.cause] as (refusal: Refusal) => string)(refusal);
}
