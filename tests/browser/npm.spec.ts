import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { installFrom } from "../package.mjs";
import { expect } from "./fixture.ts";
import { english, snippet } from "./player/puzzles.ts";
import { pageOf, Solver, test, under } from "./player/site.ts";

const MANUAL = readFileSync(new URL("../../docs/npm.md", import.meta.url), "utf8");

test("the packed package works through a bundler, under the policy in its manual", async ({
  page,
  site,
}) => {
  const contents = `import { makeCrossword } from "masume"; import "masume/masume-puzzle.js";
    window.makeCrossword = makeCrossword;`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: installFrom("tarball") },
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "site",
    write: false,
  });
  for (const { path, text } of outputFiles) site(basename(path), text);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const [element] = snippet(english()).split("\n");
  const [, policy] = /Content-Security-Policy: (.*)/.exec(MANUAL);
  await page.goto(
    site(
      "page.html",
      pageOf(`${element}<script type="module" src="stdin.js"></script>`),
      under(policy),
    ),
  );
  await new Solver(page).expectTopRow("......");

  const { made, heard, aborted } = await page.evaluate(async () => {
    const heard = [];
    const words = ["planet", "comet", "moon", "star"];
    const made = await makeCrossword({
      words,
      size: 6,
      filler: "en",
      work: 300_000,
      onProgress: ({ best }) => heard.push(best),
    });
    const stop = new AbortController();
    const endless = {
      words,
      size: 15,
      filler: "en",
      seconds: 3600,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    };
    return { made, heard, aborted: await makeCrossword(endless).catch(({ name }) => name) };
  });
  expect(heard.at(-1).grid).toEqual(made.grid);
  expect(made.entries.some(({ filler, clue }) => filler && clue)).toBe(true);
  expect(aborted).toBe("AbortError");
  expect(fetched.join(" ")).not.toContain("lexicon-ja");
});
