// What a user does in the maker, whatever the kind of puzzle.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./fixture.ts";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const radio = (scope, name) => scope.getByRole("radio", { name, exact: true });
export const dialog = (page) => page.getByRole("dialog");
export const step = (page, name) => button(page.getByRole("navigation"), name);
export const titleField = (page) => page.getByLabel("Title", { exact: true });

export const goTo = (page, name) => step(page, name).click();

export async function fromMenu(page, item) {
  await page.locator(".header summary").click();
  await button(page.locator(".header .menu-items"), item).click();
}

/** Answers the file picker that `ask` opens. */
export async function upload(page, ask, name, content, mimeType = "text/plain") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), ask()]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
}

export async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...content]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The file that `ask` downloads. */
export async function downloaded(page, ask) {
  const folder = test.info().project.use.launchOptions.downloadsPath;
  if (folder) return arrivalIn(folder, ask);
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Firefox ESR gives a download no id, so Playwright never reports it. */
async function arrivalIn(folder, ask) {
  await ask();
  const finished = () => {
    const [name, ...parts] = existsSync(folder) ? readdirSync(folder) : [];
    const whole = name && !name.endsWith(".part") && parts.length === 0;
    return whole && statSync(join(folder, name)).size > 0 && name;
  };
  await expect.poll(finished).toBeTruthy();
  const name = finished();
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return { name, bytes };
}

/** The text of the file that a button downloads. */
export async function savedBy(page, name, scope = page) {
  return String((await downloaded(page, () => button(scope, name).click())).bytes);
}

export async function savedDocument(page) {
  return JSON.parse((await downloaded(page, () => fromMenu(page, "Save as a file"))).bytes);
}
