/** `<masume-puzzle>`: reads its data and hands it to the view for its kind of puzzle. */

import type { Embed } from "#wasm/core";
import crosswordStyles from "./crossword/crossword.css?bundle";
import { CrosswordView } from "./crossword/view.ts";
import { html } from "./dom.ts";
import type { Host } from "./host.ts";
import styles from "./player.css?bundle";
import { Progress } from "./progress.ts";
import { en, ja } from "./strings.ts";

/** The newest version of the data that this player knows. It plays every earlier one too. */
const VERSION = 1;

/** Puzzles open one at a time, so that copies take their storage keys in the page's order. */
let opening = Promise.resolve();

/** Undoes `Embed::encode`: JSON, deflated, in URL-safe base64. */
async function decode(data: string): Promise<Embed> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return JSON.parse(await new Response(stream).text());
}

const heading = (level: number, style: string, text: string): HTMLElement =>
  html("div", { role: "heading", "aria-level": level, class: style }, text);

export class PuzzleElement extends HTMLElement {
  static observedAttributes = ["data-puzzle", "lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  /** Present while the element is in a page. */
  #session: AbortController | undefined;

  constructor() {
    super();
    // Unlike `<style>`, a constructed sheet needs no `style-src`.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles + crosswordStyles);
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    this.#session?.abort();
    this.#session = new AbortController();
    this.#open(this.#session.signal);
  }

  disconnectedCallback(): void {
    this.#session?.abort();
    this.#session = undefined;
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (this.#session && before !== after) this.connectedCallback();
  }

  #open(signal: AbortSignal): void {
    const language = /^ja\b/i.test(this.closest("[lang]")?.getAttribute("lang") ?? "")
      ? "ja"
      : "en";
    const strings = { en, ja }[language];
    const show = (...content: Node[]): void => {
      const attributes = { class: "puzzle", part: "puzzle", lang: language };
      if (!signal.aborted) this.#root.replaceChildren(html("div", attributes, ...content));
    };
    const refuse = (reason: string): void => show(html("p", { role: "alert" }, reason));
    const level = Number(this.getAttribute("heading-level")) || 2;
    const host = (titled: boolean): Host => ({
      strings,
      signal,
      heading: (text) => heading(level + Number(titled), "heading", text),
      progress: (identity) =>
        this.hasAttribute("no-save") ? undefined : new Progress(identity, signal),
      complete: (detail) =>
        this.dispatchEvent(
          new CustomEvent("masume-complete", { detail, bubbles: true, composed: true }),
        ),
    });

    const turn = opening.then(async () => {
      const embed = await decode(this.dataset.puzzle ?? "");
      if (signal.aborted) return;
      const { version, title, header, footer, puzzle } = embed;
      if (version > VERSION || puzzle.kind !== "crossword") return refuse(strings.newer);
      const lines = (texts: string[]): HTMLElement[] => texts.map((text) => html("p", {}, text));
      const head = title ? [heading(level, "title", title)] : [];
      show(
        html("div", { class: "header", part: "header" }, ...head, ...lines(header)),
        new CrosswordView(puzzle, host(title !== "")).element,
        html("div", { class: "footer", part: "footer" }, ...lines(footer)),
      );
    });
    opening = turn.catch(() => refuse(strings.damaged));
  }
}
