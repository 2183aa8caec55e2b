import type { Sheet } from "#wasm/core";
import { Unapplied } from "../crossword/Unapplied.tsx";
import { plural, strings } from "../i18n.ts";
import { AddressField } from "../link/AddressField.tsx";
import { address } from "../link/address.ts";
import { Prize } from "../link/Prize.tsx";
import { queue } from "../pacing.ts";
import { PerPage } from "../sokoban/PerPage.tsx";
import { anyDoc, editAny } from "../store.ts";
import { SudokuOptions } from "../sudoku/SudokuOptions.tsx";
import { Button, Checkbox, Choice, Crashed, notify, TextField } from "../ui/index.ts";
import { chooseFile } from "../ui/transfer.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { CrosswordOptions } from "./CrosswordOptions.tsx";
import { editSheet, option } from "./edit.ts";
import { MoreOptions } from "./MoreOptions.tsx";
import { Preview } from "./Preview.tsx";
import { logoFrom } from "./pictures.ts";
import { printable } from "./printable.ts";
import { NoPuzzle, Warnings } from "./Warnings.tsx";
import "./print.css";

const t = strings({
  en: {
    heading: "Sheet",
    print: "Print",
    aboutPrint: "For a PDF, choose “Save as PDF” as the printer.",
    pages: (count: number) => `${plural(count, "page")}. `,
    booklet: (pages: number, sheets: number) =>
      `A booklet of ${pages} pages, on ${plural(sheets, "sheet")}. `,
    room: (count: number) => `They have room for ${plural(count, "more puzzle")}. `,
    preview: "Preview",
    title: "Title",
    paper: "Paper",
    copies: "Copies on a page",
    counts: { one: "One", two: "Two" },
    answerKey: "Answer key, on a page of its own",
    largePrint: "Large print",
    headAndFoot: "Words and logo",
    subtitle: "Subtitle",
    instructions: "Instructions",
    author: "Made by",
    nameLine: "Line for a name",
    dateLine: "Line for the date",
    addLogo: "Add a logo or picture",
    removeLogo: "Remove the picture",
    badLogo: "That picture could not be read. Choose a PNG, JPEG or SVG of under 30 MB.",
    qrCode: "QR code to play on a phone",
  },
  ja: {
    heading: "紙面",
    print: "印刷",
    aboutPrint: "PDF にするには、送信先で「PDF に保存」を選びます。",
    pages: (count) => `全${count}ページ。`,
    booklet: (pages, sheets) => `${pages}ページの冊子で、用紙は${sheets}枚です。`,
    room: (count) => `同じ枚数に、あと${count}問入ります。`,
    preview: "プレビュー",
    title: "タイトル",
    paper: "用紙",
    copies: "1枚あたりの部数",
    counts: { one: "1部", two: "2部" },
    answerKey: "解答を別のページに付ける",
    largePrint: "大きな文字",
    headAndFoot: "文章とロゴ",
    subtitle: "サブタイトル",
    instructions: "説明文",
    author: "作成者・発行元",
    nameLine: "名前の欄",
    dateLine: "日付の欄",
    addLogo: "ロゴや写真を入れる",
    removeLogo: "画像を外す",
    badLogo: "画像を読み込めませんでした。30 MB 未満の PNG・JPEG・SVG を選んでください。",
    qrCode: "スマホで解けるQRコード",
  },
});

const PAPERS = { a4: "A4", "jis-b5": "B5 (JIS)", a5: "A5", letter: "Letter" };

export function PrintView() {
  const document = anyDoc.value;
  const { value: sheet, error, pending, retry } = useSheet();
  if (!sheet && !error && !pending) return <NoPuzzle />;
  return (
    <div class="print">
      <section class="panel stack" aria-labelledby="print-heading">
        <div class="panel-head">
          <h2 id="print-heading">{t().heading}</h2>
          <Button kind="primary" icon="print" onClick={() => print()}>
            {t().print}
          </Button>
        </div>
        <p class="hint">
          {sheet && extentOf(sheet)}
          {t().aboutPrint}
        </p>
        <Unapplied />
        <Warnings warnings={sheet?.warnings ?? []} />
        <TextField
          label={t().title}
          placeholder={sheet?.title}
          value={document.title}
          onChange={(title) => editAny({ title }, "title")}
        />
        <Choice label={t().paper} options={PAPERS} {...option("paper")} />
        <Choice
          label={t().copies}
          disabled={document.kind === "sudoku" && document.layout === "booklet"}
          options={t().counts}
          value={document.sheet.twoPerPage ? "two" : "one"}
          onChange={(count) => editSheet({ twoPerPage: count === "two" })}
        />
        {document.kind === "sokoban" && <PerPage />}
        {document.kind === "sudoku" && <SudokuOptions />}
        <Checkbox label={t().answerKey} {...option("answerKey")} />
        <Checkbox label={t().largePrint} {...option("largePrint")} />
        <Checkbox label={t().qrCode} {...option("qrCode")} />
        {document.sheet.qrCode && <AddressField />}
        {document.sheet.qrCode && <Prize />}
        <div>
          <HeadAndFoot />
          {document.kind === "crossword" && <CrosswordOptions document={document} />}
        </div>
      </section>
      <section aria-label={t().preview} aria-busy={pending}>
        {error !== undefined && <Crashed onRetry={retry} />}
        {sheet && <Preview sheet={sheet} />}
      </section>
    </div>
  );
}

const inTurn = queue();

/** From a worker, since a sheet of Sudoku has every puzzle to grade and solve, or one to explain. */
function useSheet() {
  const [document, hosted] = [printable.value, address.value];
  const make = () => pool().callIn("core", "makeSheet", [document, hosted]);
  return useResult((signal) => inTurn(signal, make), [document, hosted]);
}

function extentOf({ fitted, pages, booklet }: Sheet): string {
  if (!booklet) return fitted ? t().pages(pages.length) : "";
  const room = booklet.room > 0 ? t().room(booklet.room) : "";
  return t().booklet(booklet.pages, pages.length / 2) + room;
}

function HeadAndFoot() {
  const { author, sheet } = anyDoc.value;
  return (
    <MoreOptions title={t().headAndFoot}>
      <TextField label={t().subtitle} {...option("subtitle")} />
      <TextField label={t().instructions} rows={2} {...option("instructions")} />
      <TextField
        label={t().author}
        value={author}
        onChange={(text) => editAny({ author: text }, "author")}
      />
      <Checkbox label={t().nameLine} {...option("nameLine")} />
      <Checkbox label={t().dateLine} {...option("dateLine")} />
      <div class="row">
        {sheet.logo ? (
          <Button icon="trash" onClick={() => editSheet({ logo: undefined })}>
            {t().removeLogo}
          </Button>
        ) : (
          <Button icon="upload" onClick={chooseLogo}>
            {t().addLogo}
          </Button>
        )}
      </div>
    </MoreOptions>
  );
}

async function chooseLogo(): Promise<void> {
  const file = await chooseFile("image/*");
  try {
    if (file) editSheet({ logo: await logoFrom(file) });
  } catch {
    notify(t().badLogo, "error");
  }
}
