/** Romaji to hiragana, for solvers with no IME and for the ｎ that an IME leaves at a word's end. */

const VOWELS = "aiueo";

/** Each consonant's kana in the order of `VOWELS`. Small kana are written large, as in a grid. */
const ROWS: Record<string, string> = {
  "": "あ い う え お",
  k: "か き く け こ",
  c: "か し く せ こ",
  g: "が ぎ ぐ げ ご",
  s: "さ し す せ そ",
  sh: "しや し しゆ しえ しよ",
  z: "ざ じ ず ぜ ぞ",
  j: "じや じ じゆ じえ じよ",
  t: "た ち つ て と",
  ch: "ちや ち ちゆ ちえ ちよ",
  ts: "つあ つい つ つえ つお",
  th: "てや てい てゆ てえ てよ",
  d: "だ ぢ づ で ど",
  dh: "でや でい でゆ でえ でよ",
  n: "な に ぬ ね の",
  h: "は ひ ふ へ ほ",
  f: "ふあ ふい ふ ふえ ふお",
  b: "ば び ぶ べ ぼ",
  p: "ぱ ぴ ぷ ぺ ぽ",
  v: "ゔあ ゔい ゔ ゔえ ゔお",
  m: "ま み む め も",
  y: "や い ゆ いえ よ",
  r: "ら り る れ ろ",
  w: "わ うい う うえ を",
};

const kana = (consonant: string, vowel: string): string =>
  ROWS[consonant]?.split(" ")[VOWELS.indexOf(vowel)] ?? "";

/** `pending` is the consonants at the end, which still await their vowel. */
export function fromRomaji(text: string): { text: string; pending: string } {
  const converted = text
    .toLowerCase()
    .replace(/n'|nn(?![aiueo])|n(?![aiueoy])|m(?=[bp])/g, "ん")
    .replace(/([b-df-hj-np-tv-z])(?=\1)|t(?=ch)/g, "つ")
    .replace(/([sctd]h|ts|[kcgszjtdnhfbpvmyrw])?(y?)([aiueo])/g, (_, consonant = "", y, vowel) =>
      y && consonant
        ? kana(consonant, "i") + kana("ie".includes(vowel) ? "" : y, vowel)
        : kana(consonant || y, vowel),
    );
  return {
    text: converted.replace(/[a-z]/g, ""),
    pending: /[a-z]{0,2}$/.exec(converted)?.[0] ?? "",
  };
}
