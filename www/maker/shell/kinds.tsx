// The kinds of puzzle, each with its maker.

import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { type AnyDocument, newDocument } from "#wasm/core";
import * as crossword from "../crossword/index.tsx";
import { type Locale, locale } from "../i18n.ts";
import { openNewest } from "../library/autosave.ts";
import { onLocalPaper } from "../localPaper.ts";
import { sokoban } from "../sokoban/index.tsx";
import { anyDoc, open } from "../store.ts";
import { sudoku } from "../sudoku/index.tsx";
import { view } from "../view.ts";
import { WordsPanel } from "../words/WordsPanel.tsx";

export type Kind = AnyDocument["kind"];

interface Maker {
  name: Record<Locale, string>;
  /** What it opens on when the user has no puzzle of this kind. */
  firstDocument: () => AnyDocument;
  /** What "New puzzle" opens, if that is something else. */
  blankDocument?: () => AnyDocument;
  /** The view "make". */
  Workbench: FunctionComponent;
}

export const KINDS: Record<Kind, Maker> = {
  crossword: {
    name: { en: "Crossword", ja: "クロスワード" },
    firstDocument: crossword.firstDocument,
    blankDocument: () => newDocument(locale.value),
    Workbench: () => (
      <div class="workbench">
        <WordsPanel />
        <crossword.Panels />
      </div>
    ),
  },
  sudoku,
  sokoban,
};

export const kind = computed(() => anyDoc.value.kind);

export function firstDocument(of: Kind): AnyDocument {
  return onLocalPaper(KINDS[of].firstDocument());
}

export function switchKind(to: Kind): void {
  if (to !== kind.value) openNewest(to, () => firstDocument(to));
  view.value = "make";
}

/** Starts another puzzle of the kind that is open. */
export function startNew(): void {
  const maker = KINDS[kind.value];
  open(onLocalPaper((maker.blankDocument ?? maker.firstDocument)()));
  view.value = "make";
}
