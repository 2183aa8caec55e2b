import { useMemo, useState } from "preact/hooks";
import { type Folding, foldWords, isMostlyJapanese, type Term } from "#wasm/core";
import { loadTable } from "../../engine/assets.ts";
import { strings } from "../i18n.ts";
import { doc } from "../store.ts";
import { Button, Checkbox, Dialog, Notice, TextField } from "../ui/index.ts";
import { pool } from "../workers.ts";
import { foldingOf, languageFor } from "./editing.ts";
import { Problem, ReadingField, Table } from "./parts.tsx";
import { closeTask, showNotices } from "./state.ts";
import { UseWords } from "./UseWords.tsx";

const t = strings({
  en: {
    title: "Make a list from a text",
    text: "Paste a brochure or a lesson, in English or Japanese",
    about: "Its key terms become the words, and its sentences the clues.",
    find: "Find the key terms",
    none: "No terms were found. Paste a few whole sentences.",
    pick: "Tick the terms to use. The likeliest come first.",
    check: "Readings are a dictionary's guesses: check those of the terms that you tick.",
    head: { term: "Term", reading: "Reading", clue: "Clue" },
    back: "Back to the text",
  },
  ja: {
    title: "文章からリストを作る",
    text: "パンフレットや教材の文章を貼り付け（日本語か英語）",
    about: "文章の大事な言葉が答えに、その言葉のある文がカギになります。",
    find: "言葉を取り出す",
    none: "言葉が見つかりませんでした。文をいくつか貼り付けてください。",
    pick: "使う言葉を選んでください。大事そうな順に並んでいます。",
    check: "よみは辞書からの推測です。選んだ言葉のよみを確かめてください。",
    head: { term: "言葉", reading: "よみ", clue: "カギ" },
    back: "文章に戻る",
  },
});

interface Row extends Term {
  ticked: boolean;
  reading: string;
}

/** From a pasted text to its key terms, which the user ticks and whose readings they confirm. */
export function TermsDialog() {
  const [text, setText] = useState("");
  const [rows, setRows] = useState<Row[]>([]);
  const [folding, setFolding] = useState<Folding>(foldingOf(doc.value));
  const [none, setNone] = useState(false);
  const [error, setError] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const words = useMemo(() => {
    const ticked = rows.filter((row) => row.ticked);
    const read = ticked.map(({ word, reading }) => ({ ...word, reading: reading.trim() }));
    return foldWords(read, folding);
  }, [rows, folding]);

  const find = async () => {
    setBusy(true);
    setNone(false);
    setError(undefined);
    try {
      const japanese = isMostlyJapanese(text);
      const folding = { ...foldingOf(doc.value), language: languageFor(japanese) };
      const terms = await pool().call("keyTerms", [
        text,
        japanese ? await loadTable("readings") : "",
        folding,
      ]);
      setFolding(folding);
      setRows(
        terms.map((term) => ({
          ...term,
          ticked: term.recommended,
          reading: term.suggestions[0] ?? term.word.reading,
        })),
      );
      setNone(terms.length === 0);
    } catch (thrown) {
      setError(thrown);
    }
    setBusy(false);
  };
  const done = () => {
    showNotices([]);
    closeTask();
  };
  const actions =
    rows.length === 0 ? (
      <Button kind="primary" disabled={busy || !text.trim()} onClick={find}>
        {t().find}
      </Button>
    ) : (
      <>
        <Button kind="quiet" onClick={() => setRows([])}>
          {t().back}
        </Button>
        <UseWords words={words} folding={folding} onDone={done} />
      </>
    );
  return (
    <Dialog wide title={t().title} onClose={closeTask} actions={actions}>
      {rows.length === 0 ? (
        <TextField
          label={t().text}
          hint={t().about}
          rows={14}
          autoFocus
          value={text}
          onChange={setText}
        />
      ) : (
        <Terms rows={rows} folding={folding} onChange={setRows} />
      )}
      {none && <Notice tone="warning">{t().none}</Notice>}
      <Problem error={error} onRetry={find} />
    </Dialog>
  );
}

function Terms(props: { rows: Row[]; folding: Folding; onChange: (rows: Row[]) => void }) {
  const { rows, folding, onChange } = props;
  const hasKanji = ({ word }: Row) => !word.answer || word.reading;
  const readings = rows.some(hasKanji);
  const { term, reading, clue } = t().head;
  return (
    <>
      <p class="hint">
        {t().pick} {readings && t().check}
      </p>
      <Table head={readings ? [term, reading, clue] : [term, clue]}>
        {rows.map((row, index) => {
          const change = (fields: Partial<Row>) =>
            onChange(rows.with(index, { ...row, ...fields }));
          const { spelling, clue } = row.word;
          return (
            <tr key={spelling} lang={folding.language}>
              <td>
                <Checkbox
                  label={spelling}
                  value={row.ticked}
                  onChange={(ticked) => change({ ticked })}
                />
              </td>
              {readings && (
                <td>
                  {hasKanji(row) && (
                    <ReadingField
                      spelling={spelling}
                      suggestions={row.suggestions}
                      value={row.reading}
                      onChange={(reading) => change({ reading })}
                    />
                  )}
                </td>
              )}
              <td>{clue}</td>
            </tr>
          );
        })}
      </Table>
    </>
  );
}
