// What the word panel's dialogs share.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Folding, Language, Notice as ReaderNotice, Word } from "#wasm/core";
import { isSample } from "../crossword/list.ts";
import { plural, strings } from "../i18n.ts";
import { doc } from "../store.ts";
import { Button, Checkbox, Crashed, Notice, notify, Select, TextField } from "../ui/index.ts";
import { addWords, cluesAtRisk, replaceWords } from "./editing.ts";
import { describeError, describeNotice } from "./wording.ts";

const t = strings({
  en: {
    language: "Language of the words",
    accents: "Keep accents (É, Ä, ß)",
    line: (line: number) => `Line ${line}`,
    more: (count: number) => `Show more (${count})`,
    reading: (word: string) => `Reading of ${word}`,
    noSuggestion: "Type its reading",
    use: (count: number) => (count ? `Use ${plural(count, "word")}` : "Use these words"),
    add: "Add to the list",
    replace: "Replace the list",
    atRisk: (count: number, words: string) =>
      `Replacing the list removes or overwrites ${plural(count, "clue")} (${words}). Adding keeps them all.`,
  },
  ja: {
    language: "言葉の言語",
    accents: "アクセント記号を残す（É、Ä、ß）",
    line: (line) => `${line}行目`,
    more: (count) => `続きを表示（残り${count}件）`,
    reading: (word) => `${word}のよみ`,
    noSuggestion: "よみを入力",
    use: (count) => (count ? `この${count}語を使う` : "この言葉を使う"),
    add: "リストに追加",
    replace: "リストを置き換える",
    atRisk: (count, words) =>
      `置き換えると、今あるカギのうち${count}件（${words}）が消えるか上書きされます。追加ならすべて残ります。`,
  },
});

export const LANGUAGES: Record<Language, string> = {
  ja: "日本語",
  en: "English",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
};
const NOTICES_AT_ONCE = 50;
const NAMED_WORDS = 3;

export function FoldingFields(props: { value: Folding; onChange: (folding: Folding) => void }) {
  const { value, onChange } = props;
  return (
    <>
      <Select
        label={t().language}
        options={LANGUAGES}
        value={value.language}
        onChange={(language) => onChange({ ...value, language })}
      />
      {value.language !== "ja" && (
        <Checkbox
          label={t().accents}
          value={value.keepAccents}
          onChange={(keepAccents) => onChange({ ...value, keepAccents })}
        />
      )}
    </>
  );
}

export function NoticeList({ notices }: { notices: ReaderNotice[] }) {
  const [limit, setLimit] = useState(NOTICES_AT_ONCE);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul class="reader-notices" tabIndex={0}>
      {notices.slice(0, limit).map((notice, index) => (
        <li key={index}>
          {"line" in notice && <b>{t().line(notice.line)} </b>}
          {describeNotice(notice)}
        </li>
      ))}
      {notices.length > limit && (
        <li>
          <Button small onClick={() => setLimit(2 * limit)}>
            {t().more(notices.length - limit)}
          </Button>
        </li>
      )}
    </ul>
  );
}

/** Why words could not be read, if `error` is there. */
export function Problem({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (error instanceof Error) return <Crashed onRetry={onRetry} />;
  return error ? <Notice tone="error">{describeError(error)}</Notice> : null;
}

/** A plain table that scrolls under its header. `children` are its rows. */
export function Table({ head, children }: { head: string[]; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="plain-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface ReadingProps {
  spelling: string;
  suggestions: string[];
  value: string;
  onChange: (reading: string) => void;
}

/** A reading to confirm or correct, with the other suggestions a click away. */
export function ReadingField({ spelling, suggestions, value, onChange }: ReadingProps) {
  return (
    <div class="reading-field">
      <TextField
        label={t().reading(spelling)}
        hideLabel
        lang="ja"
        placeholder={t().noSuggestion}
        value={value}
        onChange={onChange}
      />
      {suggestions
        .filter((other) => other !== value)
        .map((other) => (
          <Button key={other} kind="quiet" small onClick={() => onChange(other)}>
            {other}
          </Button>
        ))}
    </div>
  );
}

interface UseProps {
  words: Word[];
  folding: Folding;
  /** The puzzle's title from now on. */
  title?: string;
  disabled?: boolean;
  onDone: (replaced: boolean) => void;
}

/** The foot of a dialog that brings words: they replace the list or join it. */
export function UseWords({ words, folding, title, disabled, onDone }: UseProps) {
  const fresh = doc.value.words.length === 0 || isSample(doc.value);
  const atRisk = useMemo(
    () => cluesAtRisk(words, folding),
    [words, folding.language, folding.keepAccents],
  );
  const named = atRisk.slice(0, NAMED_WORDS).map(({ spelling }) => spelling);
  if (atRisk.length > NAMED_WORDS) named.push("…");
  const apply = (action: typeof addWords) => () => {
    try {
      action(words, folding, title);
      onDone(action === replaceWords);
    } catch (thrown) {
      notify(describeError(thrown), "error");
    }
  };
  const unusable = disabled || words.length === 0;
  return (
    <>
      {words.length > 0 && atRisk.length > 0 && (
        <Notice tone="warning">{t().atRisk(atRisk.length, named.join(", "))}</Notice>
      )}
      {!fresh && (
        <Button disabled={unusable} onClick={apply(addWords)}>
          {t().add}
        </Button>
      )}
      <Button kind="primary" disabled={unusable} onClick={apply(replaceWords)}>
        {fresh ? t().use(words.length) : t().replace}
      </Button>
    </>
  );
}

/** The language of words that are or are not Japanese: a European document keeps its own. */
export function languageFor(japanese: boolean): Language {
  const { language } = doc.peek();
  if (japanese) return "ja";
  return language === "ja" ? "en" : language;
}
