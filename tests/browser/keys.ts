// A user who has only a keyboard, and must see where the focus is at every stop on the way.

import { expect } from "./fixture.ts";

/** More than a person would bear, and so also the sign of a trap. */
const MOST_PRESSES = 45;

/** Runs in the page. What is wrong with the focus, or else which key leads towards `target`. */
async function lookAround(target, hasMoved) {
  // Browsers scroll to the focus by the next frame.
  await new Promise(requestAnimationFrame);
  let focus = document.activeElement;
  while (focus.shadowRoot?.activeElement) focus = focus.shadowRoot.activeElement;
  if (focus === document.body) return { fault: "nothing has the focus" };

  // A radio button may lend its ring to its label, and the crossword's field shows it as the cursor.
  const ringed = [focus, focus.closest("label"), focus.nextElementSibling].some(
    (element) => element && getComputedStyle(element).outlineStyle !== "none",
  );
  const { left, right, top, bottom } = focus.getBoundingClientRect();
  const inView = (from, to, size) => (Math.max(from, 0) + Math.min(to, size)) / 2;
  const onTop = focus
    .getRootNode()
    .elementFromPoint(inView(left, right, innerWidth), inView(top, bottom, innerHeight));
  const name = focus.outerHTML.slice(0, 150);
  if (!ringed) return { fault: `no ring on ${name}` };
  // The page may scroll away from a focus that is at rest, to show a result.
  if (hasMoved && !focus.parentElement.contains(onTop)) return { fault: `out of sight: ${name}` };

  const grouped = target.type === "radio" && target.name === focus.name;
  if (focus === target || grouped) return {};
  const hosts = focus.getRootNode() === target.getRootNode() ? [] : [focus, target];
  const [from = focus, to = target] = hosts.map((node) => node.getRootNode().host ?? node);
  const isBehind = from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_PRECEDING;
  // A dialog's focus goes round, and its foot may be far down.
  return { key: isBehind || target.closest(".dialog-actions") ? "Shift+Tab" : "Tab" };
}

/** Tabs to `target`, or to its group of radio buttons. */
export async function reach(target) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { fault, key } = await target.evaluate(lookAround, presses > 0);
    if (fault) throw new Error(`On the way to ${target}: ${fault}`);
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${MOST_PRESSES} presses of Tab do not reach ${target}`);
}

export async function press(target, key = "Enter") {
  await expect(target).toBeEnabled();
  await reach(target);
  await target.page().keyboard.press(key);
}

export const tick = (checkbox) => press(checkbox, "Space");

/** Types over a field's text. */
export async function write(field, text) {
  await press(field, "ControlOrMeta+a");
  await field.page().keyboard.type(text);
}

export async function choose(radio) {
  await reach(radio);
  for (let presses = 0; presses < MOST_PRESSES && !(await radio.isChecked()); presses++) {
    await radio.page().keyboard.press("ArrowRight");
  }
  await expect(radio).toBeChecked();
}
