/** The wording that every kind of puzzle shares. */

export type Language = "ja" | "en";

/** From the nearest `lang`, on the element or around it. */
export const languageOf = (element: Element): Language =>
  /^ja\b/i.test(element.closest("[lang]")?.getAttribute("lang") ?? "") ? "ja" : "en";

const en = {
  damaged: "This puzzle’s data is incomplete. Paste the whole snippet again.",
  newer: "This puzzle needs a newer script. Upload the one that came with its snippet.",
  check: "Check",
  reveal: "Reveal",
  all: "Whole grid",
  undo: "Undo",
  clear: "Clear",
  cleared: "Cleared. Undo brings it all back.",
  solved: "Solved. Well done!",
};

const ja: typeof en = {
  damaged: "パズルのデータが途中で切れています。コード全体を貼り直してください。",
  newer: "このパズルには新しいスクリプトが必要です。コードと同時に配布されたものを置いてください。",
  check: "チェック",
  reveal: "答え",
  all: "すべて",
  undo: "戻す",
  clear: "全消去",
  cleared: "消去しました。「戻す」で元に戻せます。",
  solved: "完成です。おめでとうございます！",
};

export const COMMON = { en, ja };
