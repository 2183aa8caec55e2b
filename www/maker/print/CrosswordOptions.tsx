import { clueText, type Document, gridSvg, type Letters } from "#wasm/core";
import { entries } from "../crossword/derived.ts";
import { strings } from "../i18n.ts";
import { nameOf } from "../library/autosave.ts";
import { Button, Checkbox, Choice, notify } from "../ui/index.ts";
import { download, fileName } from "../ui/transfer.ts";
import { editSheet, option } from "./edit.ts";
import { MoreOptions } from "./MoreOptions.tsx";
import { pngFrom } from "./pictures.ts";

const t = strings({
  en: {
    gridAndClues: "Grid and clues",
    wordBank: "Word bank",
    shade: "Black squares",
    shades: { black: "Black", grey: "Grey, to save ink", blank: "Left out" },
    script: "Kana",
    scripts: { auto: "As in the list", hiragana: "Hiragana", katakana: "Katakana" },
    first: "Clues start with",
    directions: { across: "Across", down: "Down" },
    numbering: "Numbering",
    numberings: { rows: "Row by row", columns: "Column by column" },
    parts: "For Word or PowerPoint",
    aboutParts: "The pieces, for a page of your own. The PNG is 300 dpi.",
    pieces: { hidden: "Grid", shown: "Answers" },
    clues: "Clues as text",
    noPng: "The browser could not draw the PNG. Use the SVG instead.",
  },
  ja: {
    gridAndClues: "盤面とカギ",
    wordBank: "使う言葉の一覧を載せる",
    shade: "黒マス",
    shades: { black: "黒", grey: "灰色（インク節約）", blank: "なし" },
    script: "かな",
    scripts: { auto: "リストどおり", hiragana: "ひらがな", katakana: "カタカナ" },
    first: "先に載せるカギ",
    directions: { across: "ヨコ", down: "タテ" },
    numbering: "番号のふり方",
    numberings: { rows: "横の行ごと", columns: "縦の列ごと" },
    parts: "Word・PowerPoint 用の素材",
    aboutParts: "紙面をご自分で作るときに。PNG は 300 dpi です。",
    pieces: { hidden: "盤面", shown: "解答" },
    clues: "カギのテキスト",
    noPng: "PNG を作れませんでした。SVG をお使いください。",
  },
});

export function CrosswordOptions({ document }: { document: Document }) {
  const { sheet, language, skeleton } = document;
  return (
    <>
      <MoreOptions title={t().gridAndClues}>
        <Choice label={t().shade} options={t().shades} {...option("shade")} />
        {language === "ja" && (
          <Choice
            label={t().script}
            options={t().scripts}
            value={sheet.script ?? "auto"}
            onChange={(script) => editSheet({ script: script === "auto" ? undefined : script })}
          />
        )}
        {!skeleton && (
          <>
            <Choice
              label={t().first}
              options={t().directions}
              value={entries.value[0]?.direction ?? "across"}
              onChange={(first) => editSheet({ first })}
            />
            <Choice label={t().numbering} options={t().numberings} {...option("numbering")} />
            <Checkbox label={t().wordBank} {...option("wordBank")} />
          </>
        )}
      </MoreOptions>
      <Pieces document={document} />
    </>
  );
}

function Pieces({ document }: { document: Document }) {
  const name = (piece: string, extension: string) =>
    fileName(`${nameOf(document)} ${piece}`, extension);
  const saveGrid = async (letters: Letters, format: "svg" | "png") => {
    const [file, svg] = [name(t().pieces[letters], format), gridSvg(document, letters) ?? ""];
    try {
      if (format === "svg") download(file, svg, "image/svg+xml");
      else download(file, await pngFrom(svg), "image/png");
    } catch {
      notify(t().noPng, "error");
    }
  };
  // The mark at its start makes Word and Notepad read the file as UTF-8.
  const saveClues = () =>
    download(name(t().clues, "txt"), `\uFEFF${clueText(document)}`, "text/plain");
  return (
    <MoreOptions title={t().parts}>
      <p class="hint">{t().aboutParts}</p>
      <div class="row">
        {(["hidden", "shown"] as const).flatMap((letters) =>
          (["svg", "png"] as const).map((format) => (
            <Button
              key={letters + format}
              small
              icon="download"
              onClick={() => saveGrid(letters, format)}
            >
              {t().pieces[letters]} {format.toUpperCase()}
            </Button>
          )),
        )}
        <Button small icon="download" onClick={saveClues}>
          {t().clues}
        </Button>
      </div>
    </MoreOptions>
  );
}
