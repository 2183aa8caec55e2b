// A web site of the test's own on the loopback address, and a solver who visits it.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect, fixture, SITE } from "../fixture.ts";
import { snippet } from "./puzzles.ts";

const MANUAL = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");

/** The code blocks of one language under a heading of docs/embedding.md. */
export function documented(heading, language) {
  const section = MANUAL.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const blocks = section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\``, "gms"));
  return [...blocks].map(([, code]) => code);
}

export const policy = (heading, index = 0) =>
  documented(heading, "http")[index].replace(/^[\w-]+: /, "");

export const pageOf = (body) =>
  `<!doctype html><html lang="en"><title>Host</title>
  <meta name="viewport" content="width=device-width"><main><h1>Host</h1>${body}</main>`;

const TYPES = { js: "text/javascript", css: "text/css", html: "text/html" };

export const test = base.extend({
  /** `site(name, body, headers)` publishes a file and gives its address. */
  site: async ({ allowed }, use) => {
    const files = new Map();
    const server = createServer((request, response) => {
      const file = files.get(request.url.slice(1));
      response.writeHead(file ? 200 : 204, file?.headers).end(file?.body);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    const origin = `http://127.0.0.1:${server.address().port}`;
    allowed.origins.push(origin);
    const site = (name, body, headers) => {
      const type = `${TYPES[name.split(".").at(-1)]}; charset=utf-8`;
      files.set(name, { body, headers: { "Content-Type": type, ...headers } });
      return `${origin}/${name}`;
    };
    for (const kind of ["puzzle", "sudoku", "sokoban"]) {
      site(`masume-${kind}.js`, readFileSync(new URL(`pkg/masume-${kind}.js`, SITE)));
    }
    await use(site);
    server.closeAllConnections();
    server.close();
  },

  /** `play(document or markup)` opens it under the snippet's policy, and gives the first puzzle. */
  play: async ({ page, site }, use) => {
    await use(async (content) => {
      const body = typeof content === "string" ? content : snippet(content);
      await page.goto(site("page.html", pageOf(body), under(policy("A snippet in your page"))));
      const solver = new Solver(page);
      await expect(solver.root.locator(".puzzle, [role=alert]")).toBeVisible();
      return solver;
    });
  },
});

export const under = (policy) => ({ "Content-Security-Policy": policy });

/** From now on, `heard` in the page holds the detail of each completion. */
export const listen = (page) =>
  page.evaluate(() => {
    window.heard = [];
    document.addEventListener("masume-complete", ({ detail }) => window.heard.push(detail));
  });

/** Gives the site's pages the progress that a fixture holds. */
export const withProgress = (page, name) =>
  page.addInitScript(
    (stored) => location.host && Object.assign(localStorage, stored),
    JSON.parse(fixture(name)),
  );

/** Publishes the maker in masume/, under its documented policy. Gives its address. */
export function hostMaker(site) {
  const headers = under(policy("The maker in a frame"));
  const publish = (name) => site(`masume/${name}`, readFileSync(new URL(name, SITE)), headers);
  for (const name of readdirSync(new URL("pkg", SITE))) {
    if (/\.(js|css)$/.test(name)) publish(`pkg/${name}`);
  }
  return publish("index.html");
}

export class Solver {
  /** `scope` is a page or a frame. */
  constructor(scope, index = 0) {
    this.root = scope.locator("masume-puzzle").nth(index);
    this.keyboard = this.root.page().keyboard;
    this.field = this.root.getByRole("textbox");
    this.clue = this.root.locator(".clue");
    this.notice = this.root.getByRole("status");
  }

  cell(row, column) {
    return this.root.locator(`.cell[data-row="${row}"][data-column="${column}"]`);
  }

  button(name) {
    return this.root.getByRole("button", { name, exact: true });
  }

  async choose(menu, item) {
    await this.root.locator("summary", { hasText: menu }).click();
    await this.button(item).click();
  }

  /** The grid's rows, parted by `/`: `.` is empty, `#` black, and a draft is in brackets. */
  letters() {
    return this.root.locator(".cell").evaluateAll((cells) => {
      const rows = [];
      for (const cell of cells) {
        const letter = cell.querySelector(".letter")?.textContent ?? "#";
        const shown = cell.dataset.state === "draft" ? `(${letter})` : letter || ".";
        rows[cell.dataset.row] = (rows[cell.dataset.row] ?? "") + shown;
      }
      return rows.join("/");
    });
  }

  async expectLetters(rows) {
    await expect.poll(() => this.letters()).toBe(rows);
  }

  async expectTopRow(row) {
    await expect.poll(async () => (await this.letters()).split("/")[0]).toBe(row);
  }

  async expectCursor(row, column) {
    await expect(this.cell(row, column)).toHaveClass(/cursor/);
  }

  /** Types each word into the next entry, from the first. */
  async answer(...words) {
    await this.root.locator(".cell .letter").first().locator("..").click();
    for (const word of words) {
      await this.keyboard.insertText(word);
      await this.keyboard.press("Enter");
    }
  }
}
