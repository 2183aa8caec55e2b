/**
 * The invisible text field that takes every keyboard's input.
 *
 * Key events cannot be relied on: an IME owns them while it composes, and Android sends no key
 * codes. So the field is left to behave as any other, and after each change its text is read as
 * letters and compared with the letters entered so far. The difference is the edit. A flick
 * keyboard that swaps は for ば, a lone ゛ and a delete with no key are then all the same case.
 *
 *     ␣␣␣␣札幌 おたる
 *     └settled┘└ run ┘      `entered` is the run as last sent to the grid: オ, タ, ル
 *
 * The text is never rewritten while the solver types, since that breaks an IME's next composition.
 */

import { html } from "../dom.ts";
import type { Alphabet } from "./alphabet.ts";

/** Gives a delete something to remove. In an empty field, Android reports none. */
const PADDING = " ".repeat(32);
/** The `keyCode` of a key that the IME took. Safari sends the confirming Enter after the end. */
const IME_KEY = 229;

interface Listener {
  edit(erased: number, letters: string[]): void;
  /** Letters to show from the cursor on, which are not confirmed yet. */
  draft(letters: string[]): void;
  /** Confirmed text that the grid cannot take. */
  refuse(): void;
  /** A key that no IME took. Returns whether it was a command. */
  command(event: KeyboardEvent): boolean;
}

function commonLength(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export class Field {
  readonly input = html("input", {
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "next",
  });
  readonly #alphabet: Alphabet;
  readonly #listener: Listener;
  #settled = "";
  #entered: string[] = [];
  #composing = false;
  /** The run when it was last all kana. It stands in for the kanji that the IME converts it to. */
  #reading: string[] = [];
  /** This composition's keystrokes, or nothing once one of them was a correction. */
  #keys: string | undefined = "";

  constructor(alphabet: Alphabet, listener: Listener) {
    this.#alphabet = alphabet;
    this.#listener = listener;
    const { input } = this;
    input.addEventListener("keydown", (event) => this.#onKey(event));
    input.addEventListener("input", () => this.#read());
    input.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    // The last `input` event comes before this one in some browsers, and after it in others.
    input.addEventListener("compositionend", () => this.#confirm());
    input.addEventListener("focus", () => this.#reset());
    input.addEventListener("blur", () => this.finish());
  }

  get focused(): boolean {
    return this.input.matches(":focus");
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  /** Ends the run, entering what is still being composed. Call it before the cursor moves. */
  finish(): void {
    if (this.#composing && this.focused) {
      // Only a change of focus makes every IME let go of its text.
      this.input.blur();
      this.focus();
    }
    if (this.#composing) this.#confirm();
    this.#reset();
  }

  #reset(): void {
    this.input.value = PADDING;
    this.input.setSelectionRange(PADDING.length, PADDING.length);
    this.#settle(PADDING);
    this.#listener.draft([]);
  }

  #settle(text: string): void {
    this.#settled = text;
    this.#entered = [];
    this.#reading = [];
  }

  #confirm(): void {
    this.#composing = false;
    this.#read();
    this.#keys = "";
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    // From outside the shadow root this is no text field, so a site's hotkeys would take the letter.
    if (key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.isComposing || event.keyCode === IME_KEY) {
      if (key === "Backspace" || key === "Escape") this.#keys = this.#composing ? undefined : "";
      else if (key.length === 1 && this.#keys !== undefined) this.#keys += key;
      if (this.#composing) this.#read();
    } else if (key === "Backspace" && this.#alphabet.read(this.#run()).pending) {
      // The field deletes the waiting consonant itself.
    } else if (this.#listener.command(event)) {
      event.preventDefault();
    }
  }

  #run(): string {
    return this.input.value.slice(this.#settled.length);
  }

  #read(): void {
    const { value } = this.input;
    if (!value.startsWith(this.#settled)) {
      const kept = value.slice(0, commonLength(value, this.#settled));
      const erased = kept === value ? Math.max(1, this.#entered.length) : 0;
      this.#settle(kept);
      if (erased) this.#listener.edit(erased, []);
      if (!value && !this.#composing) this.#reset();
    }

    const typed = this.#alphabet.read(this.#run());
    const converted = typed.foreign && this.#alphabet.kana;
    const letters = converted ? this.#unconverted() : typed.letters;
    const kept = commonLength(letters, this.#entered);
    const [erased, added] = [this.#entered.length - kept, letters.slice(kept)];
    this.#reading = letters;

    // Android composes plain Latin words too. Only kana wait to be confirmed.
    const waiting = this.#composing && this.#alphabet.kana;
    this.#listener.draft([...(waiting ? added : []), ...typed.pending]);
    if (waiting) return;
    this.#entered = letters;
    if (erased || added.length) this.#listener.edit(erased, added);
    else if (typed.foreign) this.#listener.refuse();
    if (typed.foreign && !this.#composing) this.#settle(value);
  }

  /** macOS converts as one types, and may never show the whole reading. Its keystrokes hold it. */
  #unconverted(): string[] {
    const reading = this.#reading;
    const keyed = [...this.#entered, ...this.#alphabet.read(this.#keys ?? "").letters];
    // A last ん may have become a な since. Keys that spell anything else are no romaji.
    const stem = reading.length - Number(["ん", "ン"].includes(reading.at(-1) ?? ""));
    const continues = keyed.length >= reading.length && commonLength(keyed, reading) >= stem;
    return continues ? keyed : reading;
  }
}
