// Small levels, and a way to read a position off the player's picture.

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
