// Small levels, and how a user brings them in, plays them and sees the position.

import { button } from "../user.ts";

export const ROUND = ["######", "#    #", "#.@$ #", "######"];
export const TWO_BOXES = ["#######", "#     #", "# $@$ #", "#     #", "# . . #", "#######"];

const KEYS = { l: "ArrowLeft", u: "ArrowUp", r: "ArrowRight", d: "ArrowDown" };

export async function press(page, moves) {
  for (const move of moves.toLowerCase()) await page.keyboard.press(KEYS[move]);
}

/** The boxes and then the player, each as its row and column. */
export const pieces = (root) =>
  root.locator(".box, .player").evaluateAll((shapes) => {
    const place = ({ style }) => style.transform.match(/\d+/g).map((length) => length / 40);
    return shapes.map((shape) => place(shape).reverse().join("")).join(" ");
  });

export async function importLevels(page, ...levels) {
  await button(page, "Import").click();
  await page.getByLabel("Levels in XSB").fill(levels.map((rows) => rows.join("\n")).join("\n\n"));
  await button(page, "Add").click();
}
