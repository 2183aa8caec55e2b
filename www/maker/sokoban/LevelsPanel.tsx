import { useMemo, useState } from "preact/hooks";
import { levelSvg, type SokobanLevel, sokobanLurd, sokobanXsb } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button } from "../ui/index.ts";
import { download, fileName } from "../ui/transfer.ts";
import { ImportDialog } from "./ImportDialog.tsx";
import { Picture } from "./Picture.tsx";
import { doc, selected, shownIndex } from "./store.ts";
import { rating, words } from "./wording.ts";

const t = strings({
  en: {
    heading: "Levels",
    import: "Import",
    xsb: "Levels (XSB)",
    lurd: "Solutions (LURD)",
    empty: "The levels that you make or import are printed and shared together.",
  },
  ja: {
    heading: "ステージ一覧",
    import: "読み込む",
    xsb: "ステージ（XSB）",
    lurd: "解答（LURD）",
    empty: "作ったステージや読み込んだステージがここに並び、まとめて印刷・共有できます。",
  },
});

export function LevelsPanel() {
  const [importing, setImporting] = useState(false);
  const { levels, title } = doc.value;
  const save = (extension: string, text: string) =>
    download(fileName(title || "sokoban", extension), text, "application/octet-stream");
  return (
    <section class="panel stack" aria-labelledby="sokoban-levels">
      <div class="panel-head">
        <h2 id="sokoban-levels">{t().heading}</h2>
        <Button small icon="upload" onClick={() => setImporting(true)}>
          {t().import}
        </Button>
      </div>
      {levels.length === 0 ? (
        <p class="hint">{t().empty}</p>
      ) : (
        <>
          <ol class="sokoban-levels">
            {levels.map((level, index) => (
              <Thumbnail key={index} level={level} index={index} current={index === shownIndex()} />
            ))}
          </ol>
          <div class="row">
            <Button small icon="download" onClick={() => save("xsb", sokobanXsb(doc.value))}>
              {t().xsb}
            </Button>
            <Button small icon="download" onClick={() => save("lurd.txt", sokobanLurd(doc.value))}>
              {t().lurd}
            </Button>
          </div>
        </>
      )}
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </section>
  );
}

function Thumbnail(props: { level: SokobanLevel; index: number; current: boolean }) {
  const { level, index, current } = props;
  const picture = useMemo(() => <Picture svg={levelSvg(level.rows)} />, [level]);
  const select = () => {
    selected.value = index;
  };
  return (
    <li>
      <button type="button" aria-current={current} onClick={select}>
        {picture}
        <b>{words().level(index + 1)}</b>
        <span>{rating(level)}</span>
      </button>
    </li>
  );
}
