/** What surrounds every kind of puzzle: styles, title, notes, saving and the completion event. */

import type { Embed, Playable } from "#wasm/core";
import { html } from "./dom.ts";
import { addPlayer } from "./element.ts";
import commonStyles from "./player.css?bundle";
import { Progress } from "./progress.ts";
import { type Language, languageOf } from "./strings.ts";

/** The newest version of the data that this release plays: `VERSION` in src/embed/mod.rs. */
const VERSION = 1;

/** What a kind's view is given. */
export interface Host {
  language: Language;
  /** Aborts when the puzzle leaves the page. */
  signal: AbortSignal;
  /** A heading at the level below the puzzle's title. */
  heading(text: string): HTMLElement;
  /** Nothing when the page has turned saving off. */
  progress(identity: string): Progress | undefined;
  /** Fires `masume-complete`. `assisted` is whether the solver used Check or Reveal. */
  complete(detail: { assisted: boolean; [more: string]: unknown }): void;
}

const heading = (level: number, style: string, text: string): HTMLElement =>
  html("div", { role: "heading", "aria-level": level, class: style }, text);

const lines = (texts: string[]): HTMLElement[] => texts.map((text) => html("p", {}, text));

/** Teaches `<masume-puzzle>` to play puzzles of one kind. */
export function register<Kind extends Playable["kind"]>(
  kind: Kind,
  styles: string,
  view: (puzzle: Extract<Playable, { kind: Kind }>, host: Host) => HTMLElement,
): void {
  // Unlike `<style>`, a constructed sheet needs no `style-src`.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(commonStyles + styles);

  const open = (
    { title, header, footer, puzzle }: Embed,
    root: ShadowRoot,
    signal: AbortSignal,
  ): void => {
    const element = root.host;
    const level = Number(element.getAttribute("heading-level")) || 2;
    const host: Host = {
      language: languageOf(element),
      signal,
      heading: (text) => heading(title ? level + 1 : level, "heading", text),
      progress: (identity) =>
        element.hasAttribute("no-save") ? undefined : new Progress(identity, signal),
      complete: (detail) => {
        const init = { detail: { kind, ...detail }, bubbles: true, composed: true };
        element.dispatchEvent(new CustomEvent("masume-complete", init));
      },
    };
    const head = title ? [heading(level, "title", title)] : [];
    const parts = [
      html("div", { class: "header", part: "header" }, ...head, ...lines(header)),
      view(puzzle as Extract<Playable, { kind: Kind }>, host),
      html("div", { class: "footer", part: "footer" }, ...lines(footer)),
    ];
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(
      html("div", { class: "puzzle", part: "puzzle", lang: host.language }, ...parts),
    );
  };
  addPlayer({ kind, version: VERSION, open });
}
