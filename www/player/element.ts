/**
 * `<masume-puzzle>`: reads its data and hands it to the player for its kind of puzzle.
 *
 * Each kind has a script of its own, and the first to load defines the element for all. Scripts of
 * different releases can meet on one page, so `Player`, `players` and `ARRIVAL` must never change.
 */

import type { Embed } from "#wasm/core";
import { html } from "./dom.ts";
import { COMMON, languageOf } from "./strings.ts";

const TAG = "masume-puzzle";
/** The event on `document` that tells of another player. */
const ARRIVAL = "masume-player";

export interface Player {
  kind: string;
  /** The newest version of the data that it plays. It plays every earlier one too. */
  version: number;
  /** Fills the element's shadow root. `signal` aborts when the puzzle leaves the page. */
  open(embed: Embed, root: ShadowRoot, signal: AbortSignal): void;
}

/** Puzzles open one at a time, so that copies take their storage keys in the page's order. */
let opening = Promise.resolve();

/** Undoes `Embed::encode`: JSON, deflated, in URL-safe base64. */
async function decode(data: string): Promise<Embed> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return JSON.parse(await new Response(stream).text());
}

class PuzzleElement extends HTMLElement {
  static observedAttributes = ["data-puzzle", "lang"];
  static players: Player[] = [];

  readonly #root = this.attachShadow({ mode: "open" });
  /** Present while the element is in a page. */
  #session: AbortController | undefined;

  connectedCallback(): void {
    this.#session?.abort();
    this.#session = new AbortController();
    const { signal } = this.#session;
    opening = opening.then(() => this.#open(signal)).catch(() => this.#refuse("damaged"));
  }

  disconnectedCallback(): void {
    this.#session?.abort();
    this.#session = undefined;
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (this.#session && before !== after) this.connectedCallback();
  }

  async #open(signal: AbortSignal): Promise<void> {
    const embed = await decode(this.dataset.puzzle ?? "");
    if (signal.aborted) return;
    const player = PuzzleElement.players.find(
      ({ kind, version }) => kind === embed.puzzle.kind && version >= embed.version,
    );
    if (player) return player.open(embed, this.#root, signal);

    // Its own script may still be on the way.
    document.addEventListener(ARRIVAL, () => this.connectedCallback(), { signal });
    if (document.readyState === "complete") this.#refuse("newer");
    else addEventListener("load", () => this.#refuse("newer"), { signal });
  }

  #refuse(reason: "damaged" | "newer"): void {
    this.#root.replaceChildren(html("p", { role: "alert" }, COMMON[languageOf(this)][reason]));
  }
}

export function addPlayer(player: Player): void {
  if (!customElements.get(TAG)) customElements.define(TAG, PuzzleElement);
  (customElements.get(TAG) as typeof PuzzleElement).players.push(player);
  document.dispatchEvent(new Event(ARRIVAL));
}
