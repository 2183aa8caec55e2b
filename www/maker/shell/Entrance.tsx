// A share link opens in play mode, and leaves the user's own puzzles alone.

import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type AnyDocument, openLink } from "#wasm/core";
import { PlayMode } from "../embed/PlayMode.tsx";
import { strings } from "../i18n.ts";
import { describeOpenError } from "../library/errors.ts";
import { Printer } from "../print/Printer.tsx";
import { open } from "../store.ts";
import { Button, Notice } from "../ui/index.ts";
import "./shell.css";

const t = strings({
  en: {
    cannotOpen: "This link’s puzzle could not be opened",
    toMaker: "Make a puzzle",
  },
  ja: {
    cannotOpen: "このリンクのパズルを開けませんでした",
    toMaker: "パズルをつくる",
  },
});

const url = signal(location.href);
const linked = computed((): { document?: AnyDocument; error?: unknown } => {
  try {
    return { document: openLink(url.value) };
  } catch (error) {
    return { error };
  }
});

addEventListener("hashchange", () => {
  url.value = location.href;
});

/** Shows the puzzle that the address holds, or else the maker, which is `children`. */
export function Entrance({ children }: { children: ComponentChildren }) {
  const { document, error } = linked.value;
  if (error) {
    return (
      <main class="broken-link stack">
        <h1>{t().cannotOpen}</h1>
        <Notice tone="error" actions={<Button onClick={leave}>{t().toMaker}</Button>}>
          {describeOpenError(error)}
        </Notice>
      </main>
    );
  }
  const edit = (copy: AnyDocument) => {
    open({ ...copy, sheet: { ...copy.sheet, answerKey: true } });
    leave();
  };
  return (
    <>
      {document ? <PlayMode document={document} onEdit={() => edit(document)} /> : children}
      <Printer linked={document} />
    </>
  );
}

/** Back returns to the link. */
function leave(): void {
  location.hash = "";
  url.value = location.href;
}
