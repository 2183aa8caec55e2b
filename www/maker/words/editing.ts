// Changes to the author's list. Marks and pins name a word by its answer, so they follow it.

import {
  type Document,
  type Folding,
  fold,
  foldWords,
  type Language,
  type ListError,
  maxWords,
  mergeDuplicates,
  type Options,
  type Word,
} from "#wasm/core";
import { aimOf, withAim } from "../crossword/aim.ts";
import { isSample, replaceList } from "../crossword/list.ts";
import { plural, strings } from "../i18n.ts";
import { doc, edit, editOptions, openings } from "../store.ts";
import { notify } from "../ui/index.ts";

const t = strings({
  en: { merged: (count: number) => `Merged ${plural(count, "duplicate")}, keeping every clue.` },
  ja: { merged: (count) => `${count}件の重複を、カギを残してまとめました。` },
});

const MARKS = ["required", "preferred", "excluded"] as const;
export type Mark = (typeof MARKS)[number] | "none";

/** The clues of words that left this document's list, for when the words come back. */
let shelf = { opening: 0, clues: new Map<string, string>() };

export function foldingOf({ language, keepAccents }: Folding): Folding {
  return { language, keepAccents };
}

/** The language of words that are or are not Japanese: a European document keeps its own. */
export function languageFor(japanese: boolean): Language {
  const { language } = doc.peek();
  if (japanese) return "ja";
  return language === "ja" ? "en" : language;
}

/** `word` with its answer worked out afresh. */
export function refolded(word: Word): Word {
  return foldWords([word], foldingOf(doc.peek()))[0] ?? word;
}

export function setClue(index: number, clue: string): void {
  const { words } = doc.value;
  const word = words[index];
  if (word) edit({ words: words.with(index, { ...word, clue }) }, `word clue ${index}`);
}

/** Gives a word another spelling or reading. Its clue stays with it. */
export function respell(index: number, fields: Partial<Word>): void {
  const { words } = doc.value;
  const word = words[index];
  if (word) edit(changedTo(words.with(index, refolded({ ...word, ...fields }))));
}

export function removeWord(index: number): void {
  const { words, options } = doc.value;
  shelve(words.slice(index, index + 1));
  const left = words.toSpliced(index, 1);
  const answer = words[index]?.answer ?? "";
  const gone = left.some((word) => word.answer === answer) ? [] : [[answer, ""] as const];
  edit({ words: left, options: renamed(options, new Map(gone)) });
}

export function mergeAll(): void {
  edit({ words: mergeDuplicates(doc.value.words) });
}

export function markOf(options: Options, answer: string): Mark {
  return MARKS.find((mark) => options[mark].includes(answer)) ?? "none";
}

export function setMark(answer: string, chosen: Mark): void {
  const { options } = doc.value;
  const lists = MARKS.map((mark) => {
    const others = options[mark].filter((other) => other !== answer);
    return [mark, mark === chosen ? [...others, answer] : others];
  });
  const pinned = options.pinned.filter((pin) => chosen !== "excluded" || pin.answer !== answer);
  editOptions({ ...Object.fromEntries(lists), pinned });
}

/** The document with its list and keyword folded another way. */
export function withFolding(folding: Folding): Document {
  const changed = changedTo(foldWords(doc.value.words, folding));
  const options = { ...changed.options, keyword: fold(changed.options.keyword, folding) };
  const next = { ...doc.value, ...folding, ...changed, options };
  return next.filler ? { ...next, ...withAim(next, aimOf(next)) } : next;
}

/** The fields for `words`, which are the present words in their order, some with new answers. */
export function changedTo(words: Word[]): Pick<Document, "words" | "options"> {
  const answers = new Set(words.map(({ answer }) => answer));
  const before = doc.value.words.map(
    ({ answer }, at) => [answer, words[at]?.answer ?? ""] as const,
  );
  const names = new Map(before.filter(([answer]) => answer && !answers.has(answer)));
  return { words, options: renamed(doc.value.options, names) };
}

/** Throws a `ListError`. */
export function addWords(added: Word[], folding: Folding, title = doc.value.title): void {
  const { language, keepAccents } = doc.value;
  const same = language === folding.language && keepAccents === folding.keepAccents;
  const next = same ? doc.value : withFolding(folding);
  const words = mergeDuplicates([...next.words, ...withShelvedClues(withKnownReadings(added))]);
  if (words.length > maxWords()) throw { cause: "too-many-words" } satisfies ListError;
  edit({ ...next, words, title });
  const merged = next.words.length + added.length - words.length;
  if (merged > 0) notify(t().merged(merged), "info");
}

/** A word that was in the old list keeps its reading and its clue, unless it brings its own. */
export function replaceWords(words: Word[], folding: Folding, title?: string): void {
  const read = withKnownReadings(words);
  shelve(ownWords(folding));
  replaceList({ words: withShelvedClues(read), ...folding, ...(title && { title }) });
}

/** The words whose clues would leave the puzzle if `words` replaced the list. */
export function cluesAtRisk(words: Word[], folding: Folding): Word[] {
  const incoming = new Map(withKnownReadings(words).map((word) => [nameOf(word), word.clue]));
  const isKept = (word: Word) => ["", word.clue].includes(incoming.get(nameOf(word)) ?? "\0");
  return ownWords(folding).filter((word) => word.clue && !isKept(word));
}

/** The present words as `folding` spells them. A sample's are not the author's. */
function ownWords(folding: Folding): Word[] {
  return isSample(doc.value) ? [] : foldWords(doc.value.words, folding);
}

function nameOf({ answer, spelling }: Word): string {
  return answer || spelling;
}

function shelved(): Map<string, string> {
  if (shelf.opening !== openings.peek()) shelf = { opening: openings.peek(), clues: new Map() };
  return shelf.clues;
}

function shelve(words: Word[]): void {
  const clues = shelved();
  for (const word of words) if (word.clue) clues.set(nameOf(word), word.clue);
}

function withShelvedClues(words: Word[]): Word[] {
  const clues = shelved();
  return words.map((word) => ({ ...word, clue: word.clue || (clues.get(nameOf(word)) ?? "") }));
}

/** Readings that the author has given before are not asked for again. */
function withKnownReadings(words: Word[]): Word[] {
  if (isSample(doc.value)) return words;
  const known = new Map(doc.value.words.map((word) => [word.spelling, word]));
  return words.map((word) =>
    word.answer ? word : { ...(known.get(word.spelling) ?? word), clue: word.clue },
  );
}

/** An answer that is renamed to the empty string is gone. */
function renamed(options: Options, names: Map<string, string>): Options {
  if (names.size === 0) return options;
  const rename = (answers: string[]) =>
    answers.map((answer) => names.get(answer) ?? answer).filter(Boolean);
  return {
    ...options,
    ...Object.fromEntries(MARKS.map((mark) => [mark, rename(options[mark])])),
    pinned: options.pinned.filter(({ answer }) => !names.has(answer)),
  };
}
