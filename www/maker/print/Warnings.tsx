import type { Warning } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Notice } from "../ui/index.ts";
import { view } from "../view.ts";

const t = strings({
  en: {
    overflows:
      "This does not fit one page at a readable size, so it will run over several. Try larger paper, one copy a page, fewer extras or shorter clues.",
    "no-address": "The QR code is left out until you give the address where Masume is hosted.",
    "too-much-for-qr":
      "The QR code is left out: this puzzle has more text than one can hold. Shorten the clues.",
    "missing-clue": (count: number) =>
      count === 1 ? "1 word has no clue:" : `${count} words have no clue:`,
    "gives-away": (count: number) =>
      count === 1 ? "1 clue gives its answer away:" : `${count} clues give their answers away:`,
    across: (number: number, word: string) => `${number} Across (${word})`,
    down: (number: number, word: string) => `${number} Down (${word})`,
    list: (named: string[], more: number) => named.join(", ") + (more ? ` and ${more} more` : ""),
    toClues: "Edit the clues",
    noPuzzle: "There is no puzzle yet.",
    toMake: "Make one",
  },
  ja: {
    overflows:
      "読みやすい大きさでは1ページに収まらないため、複数ページになります。用紙を大きくする、1枚に1部にする、載せるものを減らす、カギを短くする、のいずれかをお試しください。",
    "no-address": "Masume を置いたページのアドレスを入力するまで、QRコードは載りません。",
    "too-much-for-qr":
      "文字が多すぎてQRコードに入らないため、載せていません。カギを短くしてください。",
    "missing-clue": (count: number) => `カギのない言葉が${count}語あります：`,
    "gives-away": (count: number) => `答えがそのまま入っているカギが${count}件あります：`,
    across: (number: number, word: string) => `ヨコ${number}（${word}）`,
    down: (number: number, word: string) => `タテ${number}（${word}）`,
    list: (named: string[], more: number) => named.join("、") + (more ? ` ほか${more}件` : ""),
    toClues: "カギを直す",
    noPuzzle: "パズルがまだありません。",
    toMake: "パズルをつくる",
  },
});

const MAX_NAMED = 6;

type ClueWarning = Extract<Warning, { spelling: string }>;

function toMake(): void {
  view.value = "make";
}

/** One notice for each kind of warning. */
export function Warnings({ warnings }: { warnings: Warning[] }) {
  const kinds = [...new Set(warnings.map((warning) => warning.kind))];
  return kinds.map((kind) =>
    kind === "missing-clue" || kind === "gives-away" ? (
      <Notice
        key={kind}
        tone="warning"
        actions={
          <Button small onClick={toMake}>
            {t().toClues}
          </Button>
        }
      >
        {describe(
          kind,
          warnings.filter((warning): warning is ClueWarning => warning.kind === kind),
        )}
      </Notice>
    ) : (
      <Notice key={kind} tone="warning">
        {t()[kind]}
      </Notice>
    ),
  );
}

function describe(kind: ClueWarning["kind"], all: ClueWarning[]): string {
  const named = all.slice(0, MAX_NAMED).map((one) => t()[one.direction](one.number, one.spelling));
  return `${t()[kind](all.length)} ${t().list(named, all.length - named.length)}`;
}

export function NoPuzzle() {
  return <Notice actions={<Button onClick={toMake}>{t().toMake}</Button>}>{t().noPuzzle}</Notice>;
}
