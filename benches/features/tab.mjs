// The maker in a tab of Chromium, and the stopwatch for what is done in it.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch, SITE } from "../release.mjs";
import { median } from "../report.mjs";

/** @import { Browser, Locator, Page } from "@playwright/test" */
/** @typedef {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }} TraceEvent */

export const MAKER = pathToFileURL(join(SITE, "index.html")).href;
/** Long enough for a tab or its workers to start, or for autosave to follow an edit. */
const REST_MILLISECONDS = 400;
const BETWEEN_KEYS_MILLISECONDS = 80;

/** One browser, which is started when it is first needed. */
export class Tabs {
  /** @type {Browser | undefined} */
  #browser;

  /**
   * Lends a blank tab with empty storage.
   * @template Result
   * @param {(tab: Tab) => Promise<Result>} action
   */
  async use(action) {
    this.#browser ??= await launch();
    const viewport = { width: 1366, height: 820 };
    const page = await this.#browser.newPage({ locale: "en-US", viewport });
    await page.addInitScript(installStopwatch);
    try {
      return await action(new Tab(this.#browser, page));
    } finally {
      await page.close();
    }
  }

  async close() {
    await this.#browser?.close();
  }
}

export class Tab {
  /**
   * @param {Browser} browser
   * @param {Page} page
   */
  constructor(browser, page) {
    this.browser = browser;
    this.page = page;
  }

  /** Opens the maker, and a saved file in it, and lets the workers start. @param {string} [file] */
  async open(file) {
    await this.page.goto(MAKER);
    await this.page.locator("h1").hover();
    if (file) await this.drop(file, "main");
    await this.rest();
  }

  rest() {
    return this.page.waitForTimeout(REST_MILLISECONDS);
  }

  /**
   * Drops a file on the page, and gives the time until it shows `selector`.
   * @param {string} file
   * @param {string} selector
   */
  drop(file, selector) {
    const [name, text] = [basename(file), readFileSync(file, "utf8")];
    return this.page.evaluate(
      ({ name, text, selector }) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
        return stopwatch(selector);
      },
      { name, text, selector },
    );
  }

  /**
   * As `drop`, for pasted text.
   * @param {string} text
   * @param {string} selector
   */
  paste(text, selector) {
    return this.page.evaluate(
      ({ text, selector }) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
        return stopwatch(selector);
      },
      { text, selector },
    );
  }

  /** @param {string | RegExp} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** @param {string} selector */
  shows(selector) {
    return this.page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  }

  /**
   * The time from the user's last action to the frame that shows `selector`.
   * @param {string} selector
   */
  until(selector) {
    return this.page.evaluate((selector) => stopwatch(selector), selector);
  }

  /**
   * Times a click. Finding the element would itself be a long task, so that comes first.
   * @param {Locator} locator
   * @param {string} selector what the click leads to
   */
  async click(locator, selector) {
    const click = await this.clicker(locator);
    return this.record(() => click(selector));
  }

  /** A function that clicks and gives `until` of its selector. @param {Locator} locator */
  async clicker(locator) {
    const element = await locator.elementHandle();
    return async (/** @type {string} */ selector) =>
      element?.evaluate((/** @type {HTMLElement} */ element, selector) => {
        element.click();
        return stopwatch(selector);
      }, selector);
  }

  /** The median time from a key to its frame. @param {string[]} keys */
  async press(keys) {
    await this.rest();
    return this.record(async () => {
      const times = [];
      for (const key of keys) {
        await this.page.keyboard.press(key);
        times.push(await this.page.evaluate(() => keyFrame));
        await this.page.waitForTimeout(BETWEEN_KEYS_MILLISECONDS);
      }
      await this.rest();
      return median(times);
    });
  }

  /**
   * Adds the main thread's longest task to the time that `action` gives. It is read from a trace,
   * since a page hears only of tasks over 50 ms.
   * @param {() => Promise<number | undefined>} action
   */
  async record(action) {
    await this.browser.startTracing(this.page, { categories: ["toplevel"] });
    const time = await action();
    /** @type {TraceEvent[]} */
    const events = JSON.parse(String(await this.browser.stopTracing())).traceEvents;
    const thread = (/** @type {TraceEvent} */ { pid, tid }) => `${pid} ${tid}`;
    const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
    const tasks = events.filter((event) => main.has(thread(event)));
    const longest = (/** @type {"dur" | "tdur"} */ clock) =>
      tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;
    return { time, longestTask: longest("dur"), busiestTask: longest("tdur") };
  }
}

/** In the page, before its own scripts. */
function installStopwatch() {
  /** Until the user acts, it is the start of loading. */
  let acted = 0;
  // A task queued from a frame's callback runs once that frame is drawn.
  globalThis.stopwatch = (selector) =>
    new Promise((done) => {
      const from = acted;
      const look = () =>
        document.querySelector(selector)
          ? setTimeout(() => done(performance.now() - from))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  for (const type of ["click", "paste", "drop", "keydown"]) {
    const note = (/** @type {Event} */ { timeStamp }) => {
      acted = timeStamp;
      if (type === "keydown") globalThis.keyFrame = stopwatch("body");
    };
    addEventListener(type, note, { capture: true });
  }
  // A download leaves a mark to wait for, in place of a file.
  HTMLAnchorElement.prototype.click = () => document.body.toggleAttribute("data-downloaded", true);
}
