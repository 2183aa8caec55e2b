// The kinds of puzzle, each with its maker.

import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { AnyDocument } from "#wasm/core";
import * as crossword from "../crossword/index.tsx";
import type { Locale } from "../i18n.ts";
import { openNewest } from "../library/autosave.ts";
import { sokoban } from "../sokoban/index.tsx";
import { anyDoc } from "../store.ts";
import { sudoku } from "../sudoku/index.tsx";

export type Kind = AnyDocument["kind"];

interface Maker {
  name: Record<Locale, string>;
  /** What it opens on when the user has no puzzle of this kind. */
  firstDocument: () => AnyDocument;
  /** The view "make". */
  Workbench: FunctionComponent;
}

export const KINDS: Record<Kind, Maker> = {
  crossword: {
    name: { en: "Crossword", ja: "クロスワード" },
    firstDocument: crossword.firstDocument,
    Workbench: crossword.Workbench,
  },
  sudoku,
  sokoban,
};

export const kind = computed(() => anyDoc.value.kind);

export function switchKind(to: Kind): void {
  openNewest(to, KINDS[to].firstDocument);
}
