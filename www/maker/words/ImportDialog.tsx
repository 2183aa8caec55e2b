import { useState } from "preact/hooks";
import {
  type Column,
  type Folding,
  type ListError,
  listLanguage,
  maxFileBytes,
  type ReadOptions,
  type Role,
  type Word,
  type WordList,
} from "#wasm/core";
import { isSample } from "../crossword/list.ts";
import { locale, plural, strings } from "../i18n.ts";
import { doc } from "../store.ts";
import { Button, Checkbox, Dialog, Icon, Select, TextField } from "../ui/index.ts";
import { chooseFile } from "../ui/transfer.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { foldingOf, languageFor } from "./editing.ts";
import { FoldingFields, NoticeList, Problem, Table } from "./parts.tsx";
import { closeTask, type Source, showNotices, task } from "./state.ts";
import { UseWords } from "./UseWords.tsx";
import { statusNames } from "./wording.ts";

const t = strings({
  en: {
    title: "Bring in a word list",
    paste: "Paste from Excel, Word or an email",
    example:
      "polar bear: White hunter of the Arctic\nwalrus: It has two long tusks\nseal\n\nClues are optional.",
    pick: "Choose a file",
    formats: "Excel (.xlsx), CSV or text",
    removeFile: "Paste text instead",
    encoding: "Encoding",
    automatic: "Automatic",
    sheet: "Sheet",
    useTitle: (title: string) => `Use “${title}” as the title`,
    header: "It has a header row",
    column: (number: number) => `Column ${number}`,
    roles: { word: "Word", reading: "Reading", clue: "Clue", ignore: "Not used" },
    found: (count: number) => `${plural(count, "word")} found`,
    waiting: "The words will appear here, as they were understood.",
    head: ["Word", "Grid spelling", "Clue"],
    rest: (count: number) => `and ${count} more`,
  },
  ja: {
    title: "言葉のリストを取り込む",
    paste: "Excel、Word、メールなどから貼り付け",
    example:
      "小樽（おたる）：運河で知られる港町\nふらの：ラベンダー畑が広がる\nニセコ\n\nカギはなくてもかまいません。",
    pick: "ファイルを選ぶ",
    formats: "Excel（.xlsx）、CSV、テキスト",
    removeFile: "貼り付けに戻る",
    encoding: "文字コード",
    automatic: "自動",
    sheet: "シート",
    useTitle: (title) => `「${title}」をタイトルにする`,
    header: "見出し行がある",
    column: (number) => `${number}列目`,
    roles: { word: "言葉", reading: "よみ", clue: "カギ", ignore: "使わない" },
    found: (count) => `${count}語を読み取りました`,
    waiting: "読み取った言葉が、ここに表示されます。",
    head: ["言葉", "マスの文字", "カギ"],
    rest: (count) => `ほか${count}語`,
  },
});

const ENCODINGS = ["UTF-8", "Shift_JIS", "EUC-JP", "UTF-16LE", "UTF-16BE", "windows-1252"];
const TYPING_MILLISECONDS = 150;
const LONGEST_TITLE = 60;
const PREVIEW_ROWS = 100;
/** A run of words has a column for each; so many are not worth showing. */
const MOST_COLUMNS = 12;

/** Resolves with nothing if the user cancels. */
export function chooseList(): Promise<File | undefined> {
  return chooseFile(".txt,.csv,.tsv,.xlsx");
}

/** Shows how a pasted list or a file is understood, and lets the user correct that. */
export function ImportDialog({ source: given }: { source: Source }) {
  const [source, setSource] = useState(given);
  const [choices, setChoices] = useState<ReadOptions>({});
  const { value, error, pending, retry } = useResult(
    (signal) => read(source, choices, signal),
    [source, choices],
    "text" in source && source !== given ? TYPING_MILLISECONDS : 0,
  );
  // An error must not take away the controls that can undo it.
  const [last, setLast] = useState(value);
  if (value && value !== last) setLast(value);
  const folding = choices.folding ?? last?.folding ?? foldingOf(doc.value);
  const choose = (more: ReadOptions) => setChoices({ ...choices, ...more });
  const changeSource = (next: Source) => {
    setSource(next);
    setLast(undefined);
    setChoices({ folding: choices.folding });
  };
  const heading = value && headingOf(value.list);
  const title = heading?.text.replace(/\s*[:：]$/, "");
  const [titleWanted, setTitleWanted] = useState<boolean>();
  const takesTitle = title !== undefined && (titleWanted ?? suitsAsTitle(title));
  // A word that needs a reading says so in its row.
  const told = (value?.list.notices ?? []).filter(
    (notice) => notice.kind !== "needs-reading" && !(takesTitle && notice === heading),
  );
  const done = (replaced: boolean) => {
    showNotices(told.filter((notice) => "line" in notice && notice.kind !== "header"));
    const unread = doc.value.words.some(({ answer }) => !answer);
    task.value = unread ? { name: "readings", regenerate: replaced } : undefined;
  };
  const list = last?.list;
  return (
    <Dialog
      wide
      title={t().title}
      onClose={closeTask}
      actions={
        <UseWords
          words={value?.list.words ?? []}
          folding={folding}
          title={takesTitle ? title : undefined}
          disabled={pending}
          onDone={done}
        />
      }
    >
      <div class="import">
        <div class="stack">
          <SourceField source={source} onChange={changeSource} />
          {title && (
            <Checkbox label={t().useTitle(title)} value={takesTitle} onChange={setTitleWanted} />
          )}
          {list && list.sheets.length > 1 && (
            <Select
              label={t().sheet}
              options={Object.fromEntries(list.sheets.map((name) => [name, name]))}
              value={choices.sheet ?? list.sheet ?? ""}
              onChange={(sheet) => setChoices({ folding: choices.folding, sheet })}
            />
          )}
          {"file" in source && !list?.sheet && (
            <Select
              label={t().encoding}
              options={{
                auto: t().automatic,
                ...Object.fromEntries(ENCODINGS.map((name) => [name, name])),
              }}
              value={choices.encoding ?? "auto"}
              onChange={(name) => choose({ encoding: name === "auto" ? undefined : name })}
            />
          )}
          <FoldingFields value={folding} onChange={(folding) => choose({ folding })} />
          {told.length > 0 && <NoticeList notices={told} />}
        </div>
        <div class="stack" aria-busy={pending}>
          {!pending && <Problem error={error} onRetry={retry} />}
          {list && list.words.length + list.notices.length > 0 ? (
            <>
              <div class="import-found row">
                <h3 aria-live="polite">{t().found(value?.list.words.length ?? 0)}</h3>
                <Checkbox
                  label={t().header}
                  value={choices.header ?? list.header}
                  onChange={(header) => choose({ header })}
                />
              </div>
              <Columns
                columns={list.columns}
                roles={choices.columns}
                onChange={(columns) => choose({ columns })}
              />
              {value && <Preview words={value.list.words} />}
            </>
          ) : (
            error === undefined && <p class="import-waiting hint">{t().waiting}</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** The first line that was left out, if it opens the list or stands above its header row. */
function headingOf({ notices }: WordList) {
  const aside = notices.find((notice) => notice.kind === "aside");
  const header = notices.find((notice) => notice.kind === "header");
  return aside && aside.line <= (header?.line ?? 1) ? aside : undefined;
}

/** Unasked, an email's greeting does not become the title, and the author's own is not replaced. */
function suitsAsTitle(text: string): boolean {
  const hasOwn = doc.value.title.trim() !== "" && !isSample(doc.value);
  return !hasOwn && text.length <= LONGEST_TITLE && !/[.,。、]$/.test(text);
}

/** Unless the user has chosen the language, it is that of the words. Japanese and English fold alike. */
async function read(
  source: Source,
  choices: ReadOptions,
  signal: AbortSignal,
): Promise<{ list: WordList; folding: Folding }> {
  const folding = choices.folding ?? { ...foldingOf(doc.peek()), language: languageFor(false) };
  const hint = choices.folding || folding.language !== "en" ? folding.language : locale.peek();
  const options = { ...choices, folding, locale: hint };
  const list = await readSource(source, options, signal);
  if (choices.folding) return { list, folding };
  if (list.words.length === 0) return { list, folding: foldingOf(doc.peek()) };
  const language = languageFor(listLanguage(list.words.slice(0, PREVIEW_ROWS)) === "ja");
  return { list, folding: { ...folding, language } };
}

async function readSource(source: Source, options: ReadOptions, signal: AbortSignal) {
  if ("text" in source) return pool().callIn("core", "readText", [source.text, options], signal);
  if (source.file.size > maxFileBytes()) throw { cause: "too-large" } satisfies ListError;
  const bytes = new Uint8Array(await source.file.arrayBuffer());
  return pool().callIn("files", "readBytes", [bytes, options], signal);
}

function SourceField({ source, onChange }: { source: Source; onChange: (source: Source) => void }) {
  if ("file" in source)
    return (
      <div class="import-file">
        <Icon name="folder" />
        <span>{source.file.name}</span>
        <Button
          kind="quiet"
          small
          icon="close"
          label={t().removeFile}
          onClick={() => onChange({ text: "" })}
        />
      </div>
    );
  return (
    <>
      <TextField
        label={t().paste}
        rows={9}
        autoFocus
        placeholder={t().example}
        value={source.text}
        onChange={(text) => onChange({ text })}
      />
      <div class="row">
        <Button
          small
          icon="folder"
          onClick={() => chooseList().then((file) => file && onChange({ file }))}
        >
          {t().pick}
        </Button>
        <span class="hint">{t().formats}</span>
      </div>
    </>
  );
}

function Columns(props: { columns: Column[]; roles?: Role[]; onChange: (roles: Role[]) => void }) {
  const { columns, roles = columns.map(({ role }) => role), onChange } = props;
  if (columns.length < 2 || columns.length > MOST_COLUMNS) return null;
  // When the only column of words takes another's role, the two trade places.
  const assign = (index: number, role: Role) => {
    const [next, holder] = [roles.with(index, role), roles.indexOf(role)];
    const trades = role !== "ignore" && holder >= 0 && !next.includes("word");
    onChange(trades ? next.with(holder, "word") : next);
  };
  return (
    <div class="import-columns">
      {columns.map(
        ({ name, examples }, index) =>
          examples.length > 0 && (
            <Select<Role>
              key={index}
              label={name || t().column(index + 1)}
              hint={examples.join(" · ")}
              options={t().roles}
              value={roles[index] ?? "ignore"}
              onChange={(role) => assign(index, role)}
            />
          ),
      )}
    </div>
  );
}

function Preview({ words }: { words: Word[] }) {
  return (
    <>
      <Table head={t().head}>
        {words.slice(0, PREVIEW_ROWS).map(({ spelling, answer, clue }, index) => (
          <tr key={index}>
            <td>{spelling}</td>
            <td>{answer || <span class="tag warning">{statusNames()["needs-reading"]}</span>}</td>
            <td>{clue}</td>
          </tr>
        ))}
      </Table>
      {words.length > PREVIEW_ROWS && <p class="hint">{t().rest(words.length - PREVIEW_ROWS)}</p>}
    </>
  );
}
