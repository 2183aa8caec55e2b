/**
 * A control often removes itself, as "Remove" and "Dismiss" do, and the browser then shows no focus
 * at all. While the keyboard is in use, this hands it to the next button. Call once.
 */
export function keepFocus(): void {
  let held: Element | null = null;
  const listen = (type: string, update: () => Element | null) =>
    addEventListener(type, () => (held = update()), { capture: true });
  listen("keydown", () => document.activeElement);
  listen("focusin", () => held && document.activeElement);
  listen("pointerdown", () => null);
  new MutationObserver((changes) => {
    if (!held || held.isConnected || document.activeElement !== document.body) return;
    const removal = changes.findLast(({ removedNodes }) =>
      [...removedNodes].some((node) => node.contains(held)),
    );
    if (removal) buttonAfter(removal)?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}

/** Within the same panel or dialog, and else its last. A field would do more than take the focus. */
function buttonAfter({ target, previousSibling }: MutationRecord): HTMLElement | undefined {
  const scope = (target as Element).closest("dialog, .panel, body");
  const all = scope?.querySelectorAll<HTMLElement>("button:enabled, summary") ?? [];
  const buttons = [...all].filter(
    (button) => button.offsetParent && !button.closest("details:not([open]) > div"),
  );
  const gap = new Range();
  if (previousSibling?.isConnected) gap.setStartAfter(previousSibling);
  else gap.setStart(target, 0);
  gap.collapse(true);
  return buttons.find((button) => gap.comparePoint(button, 0) > 0) ?? buttons.at(-1);
}
