// A sheet in a shadow root, where neither the page's styles nor its dark mode reach it.

import type { Sheet } from "#wasm/core";
import { parse, patch } from "../markup.ts";
import { inSlices } from "../pacing.ts";

/** Pages that are yet to come keep their room, and those out of sight are not laid out. */
const OWN_STYLE = `.sheet { all: initial; display: block }
@media screen {
  .sheet.fitted { grid-auto-columns: 1fr; grid-auto-rows: 1fr }
  :host(.abreast) .sheet { grid-auto-flow: column }
  .fitted .leaf { content-visibility: auto }
}`;

const styles = new WeakMap<ShadowRoot, string>();

export function shadowOf(host: HTMLElement): ShadowRoot {
  return host.shadowRoot ?? host.attachShadow({ mode: "open" });
}

/** Shows a whole sheet at once. */
export function showSheet(host: HTMLElement, sheet: Sheet): void {
  styled(host, sheet).innerHTML = sheet.root + sheet.pages.join("");
}

/**
 * Turns what `host` shows into `sheet`, a few pages to a frame, and calls `onChange` after each few.
 * Returns how to stop.
 */
export function updateSheet(host: HTMLElement, sheet: Sheet, onChange: () => void): () => void {
  const [root, empty] = [styled(host, sheet), parse(sheet.root)];
  if (!root.firstChild?.cloneNode().isEqualNode(empty)) root.replaceChildren(empty);
  const holder = root.firstChild as Element;
  while (holder.childElementCount > sheet.pages.length) holder.lastChild?.remove();
  while (holder.childElementCount < sheet.pages.length) holder.append(parse("<section>"));
  const shown = [...holder.children];
  return inSlices(shown, (page, index) => patch(page, parse(sheet.pages[index] ?? "")), onChange);
}

function styled(host: HTMLElement, { style }: Sheet): ShadowRoot {
  const root = shadowOf(host);
  if (styles.get(root) !== style) {
    const rules = new CSSStyleSheet();
    rules.replaceSync(OWN_STYLE + style);
    root.adoptedStyleSheets = [rules];
    styles.set(root, style);
  }
  return root;
}
