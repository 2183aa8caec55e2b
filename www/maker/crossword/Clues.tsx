import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Clue, Word } from "#wasm/core";
import { strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, TextField } from "../ui/index.ts";
import { display, entries, filler, list, outdated, selected } from "./derived.ts";
import { isPinned, removeWord, swapWord, togglePin } from "./editing.ts";
import { Replacements } from "./Replacements.tsx";
import { useRows } from "./rows.ts";
import { cancel } from "./run.ts";
import "./clues.css";

const t = strings({
  en: {
    heading: "Clues",
    title: "Title",
    directions: { across: "Across", down: "Down" },
    field: (number: number, direction: string, word: string) => `${number} ${direction}: ${word}`,
    placeholder: "Write a clue",
    missing: (count: number) => `${count} to write`,
    none: "The clue fields appear here once there is a grid.",
    skeleton: "A skeleton puzzle lists its words by length, so it needs no clues.",
    filler: "everyday",
    pin: (word: string) => `Pin ${word} in place`,
    replace: (word: string) => `Replace ${word}`,
    swap: (word: string) => `Swap ${word} for another word`,
    remove: (word: string) => `Remove ${word} and repair the grid`,
    ban: (word: string) => `Ban ${word} and repair the grid`,
  },
  ja: {
    heading: "カギ",
    title: "タイトル",
    directions: { across: "ヨコのカギ", down: "タテのカギ" },
    field: (number, direction, word) => `${direction} ${number}：${word}`,
    placeholder: "カギを入力",
    missing: (count) => `未入力 ${count}`,
    none: "盤面ができると、ここにカギの入力欄が並びます。",
    skeleton: "スケルトンは言葉を文字数順に並べて出題するので、カギはいりません。",
    filler: "補充",
    pin: (word) => `「${word}」をこの位置に固定`,
    replace: (word) => `「${word}」を入れかえる`,
    swap: (word) => `「${word}」を別の言葉にかえる`,
    remove: (word) => `「${word}」を外して組み直す`,
    ban: (word) => `「${word}」を禁止して組み直す`,
  },
});

// A row reads these, and not the document, which changes with every key.
const language = computed(() => doc.value.language);
const skeleton = computed(() => doc.value.skeleton);
const hasRivals = computed(() => Boolean(filler.value) || list.value.length > entries.value.length);

export function Clues() {
  const clues = useRows();
  const missing = skeleton.value ? 0 : entries.value.filter(({ clue }) => !clue.trim()).length;
  const [replacing, setReplacing] = useState<Clue>();
  return (
    <section class="panel stack clues" aria-labelledby="clues-heading">
      <div class="panel-head">
        <h2 id="clues-heading">{t().heading}</h2>
        {missing > 0 && <span class="tag warning">{t().missing(missing)}</span>}
      </div>
      <TextField
        label={t().title}
        lang={language.value}
        value={doc.value.title}
        onChange={(title) => edit({ title }, "title")}
      />
      {clues.length === 0 && <p class="hint">{t().none}</p>}
      {skeleton.value && <p class="hint">{t().skeleton}</p>}
      {[...new Set(clues.map(({ direction }) => direction))].map((direction) => (
        <div key={direction}>
          <h3>{t().directions[direction]}</h3>
          <ul class="clue-list">
            {clues
              .filter((clue) => clue.direction === direction)
              .map((clue) => (
                <ClueRow
                  key={clue.answer}
                  clue={clue}
                  isSelected={clue.answer === selected.value}
                  onReplace={setReplacing}
                />
              ))}
          </ul>
        </div>
      ))}
      {replacing && <Replacements clue={replacing} onClose={() => setReplacing(undefined)} />}
    </section>
  );
}

export function focusClue(answer: string): void {
  selected.value = answer;
  const row = document.querySelector(`.clue[data-answer="${CSS.escape(answer)}"]`);
  row?.querySelector<HTMLElement>("textarea, button")?.focus();
}

interface RowProps {
  clue: Clue;
  onReplace: (clue: Clue) => void;
}

function ClueRow({ clue, isSelected, onReplace }: RowProps & { isSelected: boolean }) {
  const { number, direction, answer, spelling, reading, filler } = clue;
  const word = display(answer);
  // Whoever turns to a word has accepted the grid, which must not change under their hands.
  const select = () => {
    cancel();
    selected.value = answer;
  };
  return (
    <li
      class={isSelected ? "clue selected" : "clue"}
      data-answer={answer}
      onFocusIn={select}
      onKeyDown={nextOnEnter}
    >
      <span class="clue-number">{number}</span>
      <div class="clue-word">
        <b lang={language.value}>{word}</b>
        {reading && <span lang={language.value}>{spelling}</span>}
        {filler && <span class="tag neutral">{t().filler}</span>}
      </div>
      {!skeleton.value && (
        <TextField
          label={t().field(number, t().directions[direction], word)}
          hideLabel
          rows={1}
          lang={language.value}
          placeholder={t().placeholder}
          value={clue.clue}
          onChange={(text) => writeClue(clue, text)}
        />
      )}
      <Actions clue={clue} onReplace={onReplace} />
    </li>
  );
}

function Actions({ clue, onReplace }: RowProps) {
  const [word, pinned] = [display(clue.answer), isPinned(clue)];
  const look = { kind: "quiet", small: true, disabled: outdated.value } as const;
  return (
    <div class="clue-actions">
      <Button
        {...look}
        icon="pin"
        label={t().pin(word)}
        pressed={pinned}
        onClick={() => togglePin(clue)}
      />
      {hasRivals.value && (
        <Button
          {...look}
          icon="swap"
          label={(clue.filler ? t().swap : t().replace)(word)}
          disabled={look.disabled || pinned}
          onClick={() => (clue.filler ? swapWord : onReplace)(clue)}
        />
      )}
      <Button
        {...look}
        icon="close"
        label={(clue.filler ? t().ban : t().remove)(word)}
        onClick={() => removeWord(clue)}
      />
    </div>
  );
}

/** A clue is stored with its word, and so outlives the grid. */
function writeClue({ answer, spelling, filler }: Clue, clue: string): void {
  const field = filler ? "fillerWords" : "words";
  const words: Word[] = doc.value[field];
  const index = words.findIndex((word) => word.answer === answer);
  const word = { spelling, reading: "", answer, ...words[index], clue };
  // A word that was deleted from the list comes back with its clue.
  edit({ [field]: index < 0 ? [...words, word] : words.with(index, word) }, `clue ${answer}`);
}

function nextOnEnter(event: KeyboardEvent): void {
  // Safari ends a composition before the Enter that confirms it, which then has the code 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || composing || !(event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  const fields = [...document.querySelectorAll<HTMLTextAreaElement>(".clue textarea")];
  fields[fields.indexOf(event.target) + (event.shiftKey ? -1 : 1)]?.focus();
}
