import { useMemo, useState } from "preact/hooks";
import { fold, readText, type Status, type Word } from "#wasm/core";
import { display, list } from "../crossword/derived.ts";
import { strings } from "../i18n.ts";
import { doc } from "../store.ts";
import { Button, notify, Select, TextField } from "../ui/index.ts";
import {
  addWords,
  foldingOf,
  type Mark,
  markOf,
  removeWord,
  respell,
  setClue,
  setMark,
} from "./editing.ts";
import { showNotices, statuses } from "./state.ts";
import { VirtualRows } from "./VirtualRows.tsx";
import { describeError, statusNames } from "./wording.ts";
import "./word-table.css";

const t = strings({
  en: {
    table: "Word list",
    columns: ["Word", "Grid spelling", "Status", "Clue", "Use", "Remove"],
    word: (row: number) => `Word ${row}`,
    answer: (word: string) => `Grid spelling of ${word}`,
    clue: (word: string) => `Clue of ${word}`,
    mark: (word: string) => `Use of ${word}`,
    remove: (word: string) => `Remove ${word}`,
    marks: { none: "If it fits", required: "Must use", preferred: "Prefer", excluded: "Exclude" },
    noClue: "Add a clue",
    noReading: "Reading",
    search: "Find a word",
    filter: "Show",
    all: "All",
    nothing: "No word matches.",
    add: "Add",
    addField: "Add a word",
    addExample: "New word",
  },
  ja: {
    table: "言葉のリスト",
    columns: ["言葉", "マスの文字", "状態", "カギ", "使い方", "削除"],
    word: (row) => `言葉 ${row}`,
    answer: (word) => `${word}のマスの文字`,
    clue: (word) => `${word}のカギ`,
    mark: (word) => `${word}の使い方`,
    remove: (word) => `${word}を削除`,
    marks: { none: "おまかせ", required: "必ず使う", preferred: "優先", excluded: "使わない" },
    noClue: "カギを入力",
    noReading: "よみを入力",
    search: "言葉をさがす",
    filter: "表示",
    all: "すべて",
    nothing: "あてはまる言葉はありません。",
    add: "追加",
    addField: "言葉を追加",
    addExample: "新しい言葉",
  },
});

type Filter = Status | "all";

/** The author's list, to search and edit. Its rows take two lines where it is narrow. */
export function WordTable() {
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState<Filter>("all");
  const [appended, setAppended] = useState(0);
  const { words } = doc.value;
  const shown = useMemo(() => matching(query, filter), [query, filter, list.value, statuses.value]);
  const filters = useMemo(() => filterNames(filter), [filter, statuses.value, t()]);
  const onAdded = () => {
    setQuery("");
    setFilter("all");
    setAppended(appended + 1);
  };
  return (
    <div class="word-table">
      {words.length > 0 && (
        <>
          <div class="word-filters">
            <TextField
              label={t().search}
              hideLabel
              placeholder={t().search}
              value={query}
              onChange={setQuery}
            />
            <Select
              label={t().filter}
              hideLabel
              options={filters}
              value={filter}
              onChange={setFilter}
            />
          </div>
          {shown.length === 0 && <p class="hint">{t().nothing}</p>}
          <VirtualRows
            label={t().table}
            count={shown.length}
            keyOf={(position) => shown[position] ?? position}
            appended={appended}
            head={t().columns.map((name) => <th key={name}>{name}</th>)}
          >
            {(position) => <Cells index={shown[position] ?? 0} />}
          </VirtualRows>
        </>
      )}
      <AddWord onAdded={onAdded} />
    </div>
  );
}

/** The indices of the words to show. */
function matching(query: string, filter: Filter): number[] {
  const [text, letters] = [query.trim().toLowerCase(), fold(query, foldingOf(doc.peek()))];
  const found = ({ spelling, answer, clue }: Word) =>
    `${spelling} ${clue}`.toLowerCase().includes(text) || (letters && answer.includes(letters));
  return doc
    .peek()
    .words.flatMap((word, index) =>
      (filter === "all" || statuses.value[index] === filter) && (!text || found(word))
        ? [index]
        : [],
    );
}

/** The statuses that some word has, each with its count. */
function filterNames(chosen: Filter): Partial<Record<Filter, string>> {
  const counts = new Map<string, number>();
  for (const status of statuses.value) counts.set(status, (counts.get(status) ?? 0) + 1);
  const names = Object.entries(statusNames())
    .filter(([status]) => counts.has(status) || status === chosen)
    .map(([status, name]) => [status, `${name} (${counts.get(status) ?? 0})`]);
  return { all: `${t().all} (${statuses.value.length})`, ...Object.fromEntries(names) };
}

function Cells({ index }: { index: number }) {
  const { words, options, language } = doc.value;
  const [word, status] = [words[index], statuses.value[index]];
  if (!word || !status) return null;
  const { spelling, answer, clue } = word;
  const mark = markOf(options, answer);
  return (
    <>
      <td class="word-spelling">
        <TextField
          label={t().word(index + 1)}
          hideLabel
          lazy
          lang={language}
          value={oneLine(spelling)}
          onChange={(text) => text.trim() && respell(index, { spelling: text.trim(), reading: "" })}
        />
      </td>
      <td class="word-answer">
        <TextField
          label={t().answer(spelling)}
          hideLabel
          lazy
          lang={language}
          placeholder={status === "needs-reading" ? t().noReading : undefined}
          value={display(answer)}
          onChange={(text) => respell(index, { reading: text.trim() })}
        />
      </td>
      <td class="word-status">
        <span class={`tag status-${status}`}>{statusNames()[status]}</span>
      </td>
      <td class="word-clue">
        <TextField
          label={t().clue(spelling)}
          hideLabel
          placeholder={t().noClue}
          value={oneLine(clue)}
          onChange={(text) => setClue(index, text)}
        />
      </td>
      <td class={`word-mark mark-${mark}`}>
        <Select<Mark>
          label={t().mark(spelling)}
          hideLabel
          disabled={!answer}
          options={t().marks}
          value={mark}
          onChange={(chosen) => setMark(answer, chosen)}
        />
      </td>
      <td class="word-remove">
        <Button
          kind="quiet"
          small
          icon="close"
          label={t().remove(spelling)}
          onClick={() => removeWord(index)}
        />
      </td>
    </>
  );
}

/** A one-line field drops line breaks, which would count as an edit on leaving it. */
function oneLine(text: string): string {
  return text.replaceAll("\n", " ");
}

function AddWord({ onAdded }: { onAdded: () => void }) {
  const [text, setText] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    try {
      const folding = foldingOf(doc.value);
      const { words, notices } = readText(text, { folding, header: false });
      showNotices(notices);
      if (words.length === 0) return;
      addWords(words, folding);
      setText("");
      onAdded();
    } catch (thrown) {
      notify(describeError(thrown), "error");
    }
  };
  return (
    <form class="word-add" onSubmit={add}>
      <TextField
        label={t().addField}
        hideLabel
        placeholder={t().addExample}
        value={text}
        onChange={setText}
      />
      <Button type="submit" icon="plus">
        {t().add}
      </Button>
    </form>
  );
}
