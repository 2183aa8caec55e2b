// The language of the maker itself, which need not be that of the puzzle.

import { signal } from "@preact/signals";
import { attempt } from "./attempt.ts";

export type Locale = "ja" | "en";

const STORAGE_KEY = "masume.locale";

export const locale = signal(chosenLocale() ?? browserLocale());

export function chooseLocale(choice: Locale): void {
  locale.value = choice;
  attempt(() => localStorage.setItem(STORAGE_KEY, choice));
}

/**
 * A feature's wording: `const t = strings({ en: {…}, ja: {…} })`, then `t().name`. A component that
 * calls `t` renders again when the language changes. Both languages must have the same keys.
 */
export function strings<Wording>(wording: { en: Wording; ja: NoInfer<Wording> }): () => Wording {
  return () => wording[locale.value];
}

/** `1 word`, `2 words`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function chosenLocale(): Locale | undefined {
  return [attempt(() => localStorage.getItem(STORAGE_KEY))].find(isLocale);
}

function browserLocale(): Locale {
  return navigator.languages.map((tag) => tag.split("-")[0]).find(isLocale) ?? "en";
}

function isLocale(code: unknown): code is Locale {
  return code === "ja" || code === "en";
}
