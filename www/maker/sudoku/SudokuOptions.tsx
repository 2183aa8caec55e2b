import { sudokuLimits } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Choice, Select } from "../ui/index.ts";
import { doc, edit } from "./store.ts";

const t = strings({
  en: {
    layout: "What to print",
    layouts: { pages: "Pages", booklet: "Booklet", worked: "Worked solution" },
    fold: "Print on both sides, flipping on the short edge, and fold the stack in half.",
    worked: (number: number) => `Every step of puzzle ${number}.`,
    perPage: "Puzzles on a page",
    language: "Language of the sheet",
  },
  ja: {
    layout: "印刷するもの",
    layouts: { pages: "プリント", booklet: "冊子", worked: "解説" },
    fold: "両面印刷（短辺とじ）にして、重ねて二つ折りにします。",
    worked: (number: number) => `第${number}問の手順をすべて載せます。`,
    perPage: "1ページの問題数",
    language: "紙面の言語",
  },
});

/** More puzzles on half a sheet would leave cells too small to write in. */
const IN_BOOKLET = 2;
const LANGUAGES = { ja: "日本語", en: "English" };

/** The options of the sheet that are Sudoku's own. */
export function SudokuOptions() {
  const { layout, perPage, current, language } = doc.value;
  const hints = { pages: undefined, booklet: t().fold, worked: t().worked(current + 1) };
  const counts = sudokuLimits("9").perPage.map((count) => [count, `${count}`]);
  return (
    <>
      <Choice
        label={t().layout}
        hint={hints[layout]}
        options={t().layouts}
        value={layout}
        onChange={(layout) =>
          edit({ layout, perPage: layout === "booklet" ? Math.min(perPage, IN_BOOKLET) : perPage })
        }
      />
      {layout !== "worked" && (
        <Choice<string>
          label={t().perPage}
          options={Object.fromEntries(counts)}
          value={`${perPage}`}
          onChange={(count) => edit({ perPage: Number(count) })}
        />
      )}
      <Select
        label={t().language}
        options={LANGUAGES}
        value={language === "ja" ? "ja" : "en"}
        onChange={(language) => edit({ language })}
      />
    </>
  );
}
