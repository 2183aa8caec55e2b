import { useState } from "preact/hooks";
import { sudokuLimits } from "#wasm/core";
import type { SudokuEntry } from "#wasm/solver";
import { locale, plural, strings } from "../i18n.ts";
import { Button, Crashed, Dialog, describeCrash, Notice, notify, TextField } from "../ui/index.ts";
import { chooseFile } from "../ui/transfer.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { addPuzzles, notation, roomLeft } from "./store.ts";

const t = strings({
  en: {
    title: "Enter or import puzzles",
    text: "Puzzles",
    about:
      "Type or paste 81 digits on a line, nine rows, or cells from a spreadsheet. Write 0, . or _ for an empty cell.",
    file: "Choose a file",
    unreadable:
      "That file is not text, or is too large. Choose a .txt, .csv, .sdk, .ss or .sdm file.",
    add: (count: number) => (count ? `Add ${plural(count, "puzzle")}` : "Add"),
    more: (count: number) => `${count} more cannot be added either.`,
    room: (room: number) => `This set has room for ${room} more, so the rest are left out.`,
  },
  ja: {
    title: "問題の入力・読み込み",
    text: "問題",
    about:
      "81文字の1行、9行の数字、表計算ソフトのセルを、入力または貼り付けできます。空きは 0 . _ のどれかにします。",
    file: "ファイルを選ぶ",
    unreadable:
      "テキストではないか、大きすぎるファイルです。.txt .csv .sdk .ss .sdm のファイルを選んでください。",
    add: (count: number) => (count ? `${count}問を追加` : "追加"),
    more: (count: number) => `ほかにも、追加できない問題が${count}問あります。`,
    room: (room: number) => `追加できるのはあと${room}問なので、残りは読み込みません。`,
  },
});

const SHOWN_FAULTS = 3;
const TYPING_MILLISECONDS = 200;
/** A text area is slow with more. */
const EDITABLE_CHARACTERS = 200_000;

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const room = roomLeft();
  const { value, error, pending, retry } = useResult(
    async (signal) =>
      text.trim()
        ? pool().call("readSudoku", [text, room + 1, locale.value, notation.value], signal)
        : [],
    [text, room],
    TYPING_MILLISECONDS,
  );

  const entries = value?.slice(0, room) ?? [];
  const grids = entries.flatMap(({ givens }) => givens ?? []);
  const faults = entries.filter(({ givens }) => !givens);
  const add = () => {
    addPuzzles(grids);
    onClose();
  };
  const actions = (
    <>
      <Button icon="folder" onClick={async () => setText((await textOfFile()) ?? text)}>
        {t().file}
      </Button>
      <Button kind="primary" disabled={pending || grids.length === 0} onClick={add}>
        {t().add(grids.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={t().title} onClose={onClose} actions={actions}>
      <div class="sudoku-source">
        <TextField
          label={t().text}
          hideLabel
          hint={t().about}
          rows={11}
          autoFocus
          readOnly={text.length > EDITABLE_CHARACTERS}
          value={text.slice(0, EDITABLE_CHARACTERS)}
          onChange={setText}
        />
      </div>
      {faults.slice(0, SHOWN_FAULTS).map((entry) => (
        <Notice key={entry.message} tone="warning">
          {entry.message}
          <Cells entry={entry} />
        </Notice>
      ))}
      {faults.length > SHOWN_FAULTS && <p class="hint">{t().more(faults.length - SHOWN_FAULTS)}</p>}
      {error !== undefined && <Crashed onRetry={retry} />}
      {value && value.length > room && <Notice tone="warning">{t().room(room)}</Notice>}
    </Dialog>
  );
}

/** The cells as they were read, with those at fault marked. */
function Cells({ entry: { rows, marked } }: { entry: SudokuEntry }) {
  let index = 0;
  const cell = (letter: string) => {
    const [key, digit] = [index++, letter.replace(".", "")];
    return marked.includes(key) ? <mark key={key}>{digit}</mark> : <span key={key}>{digit}</span>;
  };
  return (
    <div class="sudoku-read" aria-hidden="true">
      {rows.map((row, key) => (
        <div key={key}>{[...row].map(cell)}</div>
      ))}
    </div>
  );
}

async function textOfFile(): Promise<string | undefined> {
  const file = await chooseFile(".txt,.csv,.tsv,.sdk,.ss,.sdm,text/*");
  if (!file) return undefined;
  try {
    const fits = file.size <= sudokuLimits("9").textBytes;
    const text = fits
      ? await pool().callIn("files", "fileText", [new Uint8Array(await file.arrayBuffer())])
      : undefined;
    if (text === undefined) notify(t().unreadable, "error");
    return text;
  } catch {
    notify(describeCrash(), "error");
  }
}
