// Every browser test imports `test` from here, and so fails on a network request or a console error.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { initSync } from "#wasm/core";

export { PAGE, SITE } from "../site.mjs";
export { expect };

// Tests call the core themselves, to make documents and to read what the page wrote.
initSync({ module: readFileSync(new URL("../../build/wasm/core_bg.wasm", import.meta.url)) });

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** Runs in each page. The same seeds and as many workers, whatever the run and the machine. */
function steady(seed) {
  let state = seed;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
}

export const test = base.extend({
  // A test that provokes an error, or serves pages of its own, adds to these lists.
  allowed: [
    async ({ context }, use) => {
      const allowed = { errors: [], origins: [] };
      const [errors, requests] = [[], []];
      await context.addInitScript(steady, Number(process.env.MASUME_SEED ?? 1));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (event) => errors.push(String(event.error().stack ?? event.error())));
      context.on("request", (request) => requests.push(request.url()));
      await use(allowed);
      const remote = requests.filter((url) => !/^(file|blob|data|about):/.test(url));
      const stray = remote.filter((url) => !allowed.origins.includes(new URL(url).origin));
      expect(stray, "network requests").toEqual([]);
      const unexpected = errors.filter((text) => !allowed.errors.some((rule) => rule.test(text)));
      expect(unexpected, "console errors").toEqual([]);
    },
    { auto: true },
  ],
});
