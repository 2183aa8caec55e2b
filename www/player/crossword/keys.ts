/** The keys that are commands. Letters come through the field's text instead. */

import { arrow, blank, edit, enter, type Game, skip, turn, undo } from "./game.ts";

export type Move = (game: Game) => Game;

const MOVES: Record<string, Move> = {
  ArrowLeft: (game) => arrow(game, "across", -1),
  ArrowRight: (game) => arrow(game, "across", 1),
  ArrowUp: (game) => arrow(game, "down", -1),
  ArrowDown: (game) => arrow(game, "down", 1),
  Home: (game) => enter(game, game.entry),
  End: (game) => enter(game, game.entry, game.entry.cells.at(-1)),
  Backspace: (game) => edit(game, 1, []),
  Delete: blank,
  " ": turn,
};

export function moveFor(event: KeyboardEvent, { puzzle, entry }: Game): Move | undefined {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey)
    return key.toLowerCase() === "z" && !shiftKey ? undo : undefined;
  if (event.altKey) return undefined;
  const step = shiftKey ? -1 : 1;
  // Past the last clue, Tab leaves the grid as it does any other control.
  const stays = key === "Tab" && puzzle.entries.indexOf(entry) + step in puzzle.entries;
  return key === "Enter" || stays ? (game) => skip(game, step) : MOVES[key];
}
