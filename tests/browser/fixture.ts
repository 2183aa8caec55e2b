// Every browser test imports `test` from here, and so fails on a network request or a console error.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { PAGE, SITE } from "../site.mjs";
export { expect };

export const test = base.extend({
  // A test that provokes an error, or serves pages of its own, adds to these lists.
  allowed: [
    async ({ context }, use) => {
      const allowed = { errors: [], origins: [] };
      const [errors, requests] = [[], []];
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

/** Fails on whatever axe-core finds in the page as it stands. */
export async function expectAccessible(page) {
  await page.evaluate(readFileSync(fileURLToPath(import.meta.resolve("axe-core")), "utf8"));
  const { violations } = await page.evaluate(() => axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found).toEqual([]);
}
