import { useLayoutEffect, useState } from "preact/hooks";
import { wordsCsv } from "#wasm/core";
import { Samples } from "../crossword/Samples.tsx";
import { plural, strings } from "../i18n.ts";
import { openFile } from "../library/files.ts";
import { doc, edit } from "../store.ts";
import { Button, Dialog, Disclosure, Menu, Notice } from "../ui/index.ts";
import { download, fileName } from "../ui/transfer.ts";
import { ClueOffer } from "./ClueOffer.tsx";
import { foldingOf, mergeAll, withFolding } from "./editing.ts";
import { chooseList, ImportDialog } from "./ImportDialog.tsx";
import { FoldingFields, LANGUAGES, NoticeList } from "./parts.tsx";
import { ReadingsDialog } from "./ReadingsDialog.tsx";
import { bring, closeTask, notices, showNotices, statuses, task } from "./state.ts";
import { TermsDialog } from "./TermsDialog.tsx";
import { WordTable } from "./WordTable.tsx";
import "./words.css";

const t = strings({
  en: {
    title: "Words",
    more: "More",
    paste: "Paste",
    file: "From a file",
    terms: "From a text",
    table: "Edit in a wide table",
    tableTitle: "Word list",
    csv: "Download as CSV",
    empty: "Paste your words, or drop an Excel, CSV or text file here. Clues are optional.",
    drop: "Drop the file to read its words",
    unread: (count: number) => `Check the readings of ${plural(count, "word")}`,
    merge: (count: number) => `Merge ${plural(count, "duplicate")}`,
    language: "Language",
  },
  ja: {
    title: "言葉",
    more: "その他",
    paste: "貼り付け",
    file: "ファイルから",
    terms: "文章から",
    table: "大きな表で編集",
    tableTitle: "言葉のリスト",
    csv: "CSV で保存",
    empty:
      "言葉を貼り付けるか、Excel・CSV・テキストのファイルをここにドロップしてください。カギはなくてもかまいません。",
    drop: "ドロップすると、言葉を読み取ります",
    unread: (count) => `${count}語のよみを確かめる`,
    merge: (count) => `${count}件の重複をまとめる`,
    language: "言語",
  },
});

/** The author's list: bringing it in, seeing what became of each word, and editing it. */
export function WordsPanel() {
  const { words, title, language } = doc.value;
  const dragging = useIncomingLists();
  const saveCsv = () => download(fileName(title, "csv"), wordsCsv(words, language), "text/csv");
  return (
    <section class="panel stack words" aria-labelledby="words-title">
      <div class="panel-head">
        <h2 id="words-title">{t().title}</h2>
        <Samples />
        <Menu label={t().more}>
          <Button
            onClick={() => {
              task.value = { name: "table" };
            }}
          >
            {t().table}
          </Button>
          <Button disabled={words.length === 0} onClick={saveCsv}>
            {t().csv}
          </Button>
        </Menu>
      </div>
      <div class="words-sources">
        <Button onClick={() => bring({ text: "" })}>{t().paste}</Button>
        <Button onClick={() => chooseList().then((file) => file && bring({ file }))}>
          {t().file}
        </Button>
        <Button
          onClick={() => {
            task.value = { name: "terms" };
          }}
        >
          {t().terms}
        </Button>
      </div>
      {notices.value.length > 0 && (
        <Notice onDismiss={() => showNotices([])}>
          <NoticeList notices={notices.value} />
        </Notice>
      )}
      <Chores />
      {words.length === 0 && <p class="words-empty hint">{t().empty}</p>}
      <WordTable />
      <Disclosure title={t().language} summary={LANGUAGES[language]}>
        <FoldingFields
          value={foldingOf(doc.value)}
          onChange={(folding) => edit(withFolding(folding))}
        />
      </Disclosure>
      {dragging && <div class="words-drop">{t().drop}</div>}
      <TaskDialog />
    </section>
  );
}

/** What the list still needs from the author. */
function Chores() {
  const count = (wanted: string) => statuses.value.filter((status) => status === wanted).length;
  const [unread, duplicates] = [count("needs-reading"), count("duplicate")];
  return (
    <div class="words-chores">
      {unread > 0 && (
        <Button
          small
          icon="warning"
          onClick={() => {
            task.value = { name: "readings", regenerate: false };
          }}
        >
          {t().unread(unread)}
        </Button>
      )}
      {duplicates > 0 && (
        <Button small icon="copy" onClick={mergeAll}>
          {t().merge(duplicates)}
        </Button>
      )}
      <ClueOffer />
    </div>
  );
}

function TaskDialog() {
  const open = task.value;
  switch (open?.name) {
    case "import":
      return <ImportDialog key={open} source={open.source} />;
    case "terms":
      return <TermsDialog />;
    case "readings":
      return <ReadingsDialog regenerate={open.regenerate} />;
    case "table":
      return (
        <Dialog wide title={t().tableTitle} onClose={closeTask}>
          <WordTable />
        </Dialog>
      );
    default:
      return null;
  }
}

/** Takes lists that are pasted or dropped anywhere on the page. Says whether a file is over it. */
function useIncomingLists(): boolean {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const mayInterrupt = () =>
      task.peek()?.name === "import" || !document.querySelector("dialog[open]");
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser would leave the page to show the file.
      event.preventDefault();
      setDragging(mayInterrupt() && (event.type === "dragover" || event.relatedTarget !== null));
    };
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      setDragging(false);
      if (file) event.preventDefault();
      if (!file || !mayInterrupt()) return;
      if (/\.(json|ipuz|xd)$/i.test(file.name)) openFile(file);
      else bring({ file });
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const target = event.target as Element;
      const isList = /[\n\r\t]/.test(text.trim()) && target.closest(".word-add");
      if (!isList && (target.closest("input, textarea, dialog") || !text.trim())) return;
      event.preventDefault();
      bring({ text });
    };
    addEventListener("dragover", hover, { signal });
    addEventListener("dragleave", hover, { signal });
    addEventListener("drop", drop, { signal });
    addEventListener("paste", paste, { signal });
    return () => {
      listening.abort();
      closeTask();
    };
  }, []);
  return dragging;
}
