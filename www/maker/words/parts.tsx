// What the word panel's dialogs share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Folding, Language, Notice as ReaderNotice } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Checkbox, Crashed, Notice, Select, TextField } from "../ui/index.ts";
import { describeError, describeNotice } from "./wording.ts";

const t = strings({
  en: {
    language: "Language of the words",
    accents: "Keep accents (É, Ä, ß)",
    line: (line: number) => `Line ${line}`,
    more: (count: number) => `Show more (${count})`,
    reading: (word: string) => `Reading of ${word}`,
    noSuggestion: "Type its reading",
  },
  ja: {
    language: "言葉の言語",
    accents: "アクセント記号を残す（É、Ä、ß）",
    line: (line) => `${line}行目`,
    more: (count) => `続きを表示（残り${count}件）`,
    reading: (word) => `${word}のよみ`,
    noSuggestion: "よみを入力",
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
