/** What stands beside the grid: the clues or a skeleton's words, and the keyword's answer strip. */

import type { PlayableCrossword, PlayableEntry } from "#wasm/core";
import { button, html } from "../dom.ts";
import type { Host } from "../register.ts";
import { crossing, type Game, lettersAt, squareAt } from "./game.ts";
import type { Strings } from "./strings.ts";

export type Worded = Host & { strings: Strings };

export interface Part {
  element: HTMLElement;
  update(game: Game): void;
}

export const clueText = ({ clue, enumeration }: PlayableEntry): string =>
  enumeration ? `${clue} (${enumeration})` : clue;

/** An entry's letters so far, for a screen reader. */
export const spell = (game: Game, cells: number[], strings: Strings): string =>
  lettersAt(game, cells)
    .map((letter) => letter || strings.blank)
    .join(" ");

function groupBy<Key, Item>(items: Item[], key: (item: Item) => Key): [Key, Item[]][] {
  return [...new Set(items.map(key))].map((name) => [name, items.filter((i) => key(i) === name)]);
}

/** Scrolls the list alone: `scrollIntoView` would drag the page away from the grid. */
function bringIntoView(list: HTMLElement, item: HTMLElement): void {
  const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), item.offsetTop);
}

export function clueLists(
  { entries }: PlayableCrossword,
  { strings, heading }: Worded,
  onPick: (entry: PlayableEntry) => void,
): Part {
  const rows = new Map<
    PlayableEntry,
    { row: HTMLElement; letters: HTMLElement; list: HTMLElement }
  >();
  const sections = groupBy(entries, (entry) => entry.direction).map(([direction, group]) => {
    const name = strings[`${direction}Clues`];
    // One tab stop for a list. Within the grid, Tab already visits every clue.
    const list = html("ol", { tabindex: 0, "aria-label": name });
    for (const entry of group) {
      const letters = html("span", { class: "unseen" });
      const label = [
        html("b", {}, `${entry.number}`),
        " ",
        html("span", {}, clueText(entry)),
        letters,
      ];
      const row = button({ tabindex: -1 }, () => onPick(entry), ...label);
      list.append(html("li", {}, row));
      rows.set(entry, { row, letters, list });
    }
    return html("div", {}, heading(name), list);
  });
  return {
    element: html("div", { class: "clues" }, ...sections),
    update: (game) => {
      const crossed = crossing(game);
      for (const [entry, { row, letters }] of rows) {
        const [current, spelled] = [
          `${entry === game.entry}`,
          ` ${spell(game, entry.cells, strings)}`,
        ];
        // Writing even the same text again has the browser lay the list out again.
        if (row.getAttribute("aria-current") !== current) row.setAttribute("aria-current", current);
        if (letters.textContent !== spelled) letters.textContent = spelled;
        row.classList.toggle("crossing", entry === crossed);
        row.classList.toggle("done", lettersAt(game, entry.cells).every(Boolean));
      }
      for (const entry of [game.entry, crossed]) {
        const shown = entry && rows.get(entry);
        if (shown) bringIntoView(shown.list, shown.row);
      }
    },
  };
}

export function wordBank(
  { bank, entries }: PlayableCrossword,
  { strings, heading }: Worded,
  onPick: (letters: string[]) => void,
): Part {
  const chips = new Map<string[], HTMLElement>();
  const groups = groupBy(bank, (word) => word.length).map(([length, words]) => {
    const items = words.map((word) => {
      const chip = button({}, () => onPick(word), word.join(""));
      chips.set(word, chip);
      return html("li", {}, chip);
    });
    return html("div", {}, html("p", {}, strings.length(length)), html("ul", {}, ...items));
  });
  const list = html("div", { class: "groups" }, ...groups);
  return {
    element: html("div", { class: "bank" }, heading(strings.words), list),
    update: (game) => {
      const filled = entries
        .map(({ cells }) => lettersAt(game, cells))
        .filter((l) => l.every(Boolean));
      const placed = new Set(filled.map((letters) => letters.join("")));
      for (const [letters, chip] of chips) {
        const word = letters.join("");
        chip.classList.toggle("done", placed.has(word));
        chip.classList.toggle("fits", letters.length === game.entry.cells.length);
        chip.setAttribute("aria-label", placed.has(word) ? `${word}, ${strings.placed}` : word);
      }
    },
  };
}

export function keywordStrip(
  { keyword }: PlayableCrossword,
  { strings, heading }: Worded,
  onPick: (cell: number) => void,
): Part {
  const boxes = keyword.map(({ label, cell }) => {
    const letter = html("span");
    const box = button({ tabindex: -1 }, () => onPick(cell), html("small", {}, label), letter);
    return { label, cell, letter, box };
  });
  const strip = html("div", {}, ...boxes.map(({ box }) => box));
  return {
    element: html("div", { class: "strip" }, heading(strings.keyword), strip),
    update: (game) => {
      for (const { label, cell, letter, box } of boxes) {
        letter.textContent = squareAt(game, cell).letter;
        box.setAttribute("aria-label", `${label} ${spell(game, [cell], strings)}`);
        box.classList.toggle("cursor", cell === game.cell);
      }
    },
  };
}
