import type { Sheet } from "#wasm/core";

/**
 * Shows a sheet in `host`, in a shadow root so that neither the page's styles nor its dark mode reach
 * it. The markup is Rust's, which escapes all that users write.
 */
export function showSheet(host: HTMLElement, sheet: Sheet): void {
  const root = shadowOf(host);
  const style = new CSSStyleSheet();
  style.replaceSync(`.sheet { all: initial; display: block } ${sheet.style}`);
  root.adoptedStyleSheets = [style];
  root.innerHTML = sheet.markup;
}

export function shadowOf(host: HTMLElement): ShadowRoot {
  return host.shadowRoot ?? host.attachShadow({ mode: "open" });
}
