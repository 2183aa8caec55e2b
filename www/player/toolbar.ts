/** A row of commands, some of them grouped in drop-down menus. */

import { button, html } from "./dom.ts";

interface Command {
  /** The element's class, by which the style sheet can hide it. */
  name?: string;
  label: string;
  run(): void;
}

export interface Menu {
  name: string;
  label: string;
  commands: Command[];
}

/** `resume` gives the focus back to the game, after a menu was worked from the keyboard. */
export function toolbar(
  items: (Command | Menu)[],
  resume: () => void,
  signal: AbortSignal,
): HTMLElement {
  const menus: HTMLDetailsElement[] = [];
  const closeMenus = (except: EventTarget[] = []): void => {
    for (const menu of menus) menu.open &&= except.includes(menu);
  };
  const command = ({ name = "", label, run }: Command): HTMLElement =>
    button(
      { class: name },
      ({ detail: clicks }) => {
        if (clicks === 0 && menus.some((menu) => menu.open)) resume();
        closeMenus();
        run();
      },
      label,
    );
  const menu = ({ name, label, commands }: Menu): HTMLElement => {
    const summary = html("summary", {}, label);
    const details = html(
      "details",
      { class: name },
      summary,
      html("div", {}, ...commands.map(command)),
    );
    details.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      summary.focus();
      closeMenus();
    });
    menus.push(details);
    return details;
  };

  const bar = html("div", { class: "toolbar", part: "toolbar" });
  bar.append(...items.map((item) => ("commands" in item ? menu(item) : command(item))));
  for (const type of ["pointerdown", "keyup"]) {
    addEventListener(type, (event) => closeMenus(event.composedPath()), { signal });
  }
  return bar;
}
