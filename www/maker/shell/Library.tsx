import { signal } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { locale, strings } from "../i18n.ts";
import { currentId, deleteEntry, openEntry, save } from "../library/autosave.ts";
import { openFile, saveEntryAsFile, saveFile } from "../library/files.ts";
import { type Entry, entries, held, revision } from "../library/storage.ts";
import { Button, Dialog, Menu, Notice } from "../ui/index.ts";
import { chooseFile } from "../ui/transfer.ts";
import { bring } from "../words/state.ts";
import { KINDS, type Kind, startNew, switchKind } from "./kinds.tsx";
import "./library.css";

const t = strings({
  en: {
    menu: "File",
    create: "New puzzle",
    list: "My puzzles",
    openFile: "Open a file",
    saveFile: "Save as a file",
    about:
      "Your puzzles are saved in this browser as you work. Clearing its data deletes them, so save the ones that matter as files.",
    empty: "Nothing is saved yet.",
    untitled: "Untitled",
    current: "Open now",
    atRisk: "Not saved",
    saveOne: (name: string) => `Save ${name} as a file`,
    deleteOne: (name: string) => `Delete ${name}`,
    confirm: "Delete for good",
    cancel: "Keep",
    full: "This browser’s storage is full, so your work is not being saved. Save it as a file, or delete puzzles that you no longer need.",
    blocked:
      "This browser blocks storage, so your work is not being saved. Save it as a file before you close the page.",
  },
  ja: {
    menu: "ファイル",
    create: "新しくつくる",
    list: "マイパズル",
    openFile: "ファイルを開く",
    saveFile: "ファイルに保存",
    about:
      "パズルはこのブラウザーに自動で保存されます。閲覧データを消すと失われるので、大切なものはファイルにも保存してください。",
    empty: "保存されたパズルはまだありません。",
    untitled: "無題",
    current: "編集中",
    atRisk: "未保存",
    saveOne: (name: string) => `「${name}」をファイルに保存`,
    deleteOne: (name: string) => `「${name}」を削除`,
    confirm: "完全に削除",
    cancel: "やめる",
    full: "ブラウザーの保存領域がいっぱいで、自動保存できていません。ファイルに保存するか、不要なパズルを削除してください。",
    blocked:
      "このブラウザーでは自動保存ができません。ページを閉じる前に、ファイルに保存してください。",
  },
});

const listing = signal(false);

function showList(): void {
  save();
  listing.value = true;
}

/** A newcomer looks here for the way to open a spreadsheet too. */
async function chooseAndOpen(): Promise<void> {
  const file = await chooseFile(".json,.ipuz,.xd,.txt,.xlsx,.csv,.tsv");
  if (!file) return;
  if (!/\.(xlsx|csv|tsv)$/i.test(file.name)) return openFile(file);
  switchKind("crossword");
  bring({ file });
}

export function LibraryMenu() {
  return (
    <>
      <Menu label={t().menu} icon="folder">
        <Button kind="quiet" icon="plus" onClick={startNew}>
          {t().create}
        </Button>
        <Button kind="quiet" icon="folder" onClick={showList}>
          {t().list}
        </Button>
        <Button kind="quiet" icon="upload" onClick={chooseAndOpen}>
          {t().openFile}
        </Button>
        <Button kind="quiet" icon="download" onClick={saveFile}>
          {t().saveFile}
        </Button>
      </Menu>
      {listing.value && <List />}
    </>
  );
}

/** Stands for as long as some work is neither in storage nor in a file. */
export function StorageWarning() {
  const atRisk = [...held.value].filter(([, { rescued }]) => !rescued);
  const trouble = atRisk[0]?.[1].trouble;
  if (!trouble) return null;
  const actions = (
    <>
      {atRisk.some(([id]) => id === currentId.value) && (
        <Button small icon="download" onClick={saveFile}>
          {t().saveFile}
        </Button>
      )}
      <Button small onClick={showList}>
        {t().list}
      </Button>
    </>
  );
  return (
    <div class="storage-warning">
      <Notice tone="error" actions={actions}>
        {t()[trouble]}
      </Notice>
    </div>
  );
}

function List() {
  const all = useMemo(entries, [revision.value]);
  const close = () => {
    listing.value = false;
  };
  return (
    <Dialog title={t().list} onClose={close}>
      <p class="hint">{t().about}</p>
      {all.length === 0 && <p>{t().empty}</p>}
      <ul class="library">
        {all.map((entry) => (
          <Row key={entry.id} entry={entry} onChosen={close} />
        ))}
      </ul>
    </Dialog>
  );
}

function Row({ entry, onChosen }: { entry: Entry; onChosen: () => void }) {
  const [confirming, setConfirming] = useState(false);
  const name = entry.name || t().untitled;
  const isCurrent = entry.id === currentId.value;
  const date = new Date(entry.savedAt).toLocaleString(locale.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const kindName = Object.hasOwn(KINDS, entry.kind) && KINDS[entry.kind as Kind].name[locale.value];
  const facts = [kindName, date, isCurrent && t().current, held.value.has(entry.id) && t().atRisk];
  const choose = () => {
    if (!isCurrent) openEntry(entry.id);
    onChosen();
  };
  return (
    <li>
      <button type="button" class="library-entry" aria-current={isCurrent} onClick={choose}>
        <span>{name}</span>
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </button>
      {confirming ? (
        <>
          <Button kind="danger" small onClick={() => deleteEntry(entry.id)}>
            {t().confirm}
          </Button>
          <Button small onClick={() => setConfirming(false)}>
            {t().cancel}
          </Button>
        </>
      ) : (
        <>
          <Button
            kind="quiet"
            icon="download"
            label={t().saveOne(name)}
            onClick={() => saveEntryAsFile(entry)}
          />
          <Button
            kind="quiet"
            icon="trash"
            label={t().deleteOne(name)}
            disabled={isCurrent}
            onClick={() => setConfirming(true)}
          />
        </>
      )}
    </li>
  );
}
