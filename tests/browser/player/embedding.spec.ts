// Each way in docs/embedding.md, served under the very policy that it gives.

import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, fixture } from "../fixture.ts";
import { data, english, japanese, MARKUP, SCRIPT, snippet, standalone } from "./puzzles.ts";
import { documented, pageOf, policy, Solver, test, under, withProgress } from "./site.ts";

const decode = (document) => JSON.parse(inflateSync(Buffer.from(data(document), "base64url")));

/** The snippet of a document whose data someone has edited. */
function altered(document, change) {
  const embed = decode(document);
  change(embed);
  return snippet(document).replace(
    data(document),
    deflateSync(JSON.stringify(embed)).toString("base64url"),
  );
}

test("an embed of version 1 still plays, with its stored progress @main", async ({
  page,
  play,
}) => {
  await withProgress(page, "embed-v1-progress.json");
  const solver = await play(String(fixture("embed-v1.html")));
  await solver.expectTopRow("サツポロ");
  await solver.answer("さっぽろ", "らいち", "さくら", "ぽーち", "いか");
  await expect(solver.clue).toContainText("キーワード: サカ");

  const second = new Solver(page, 1);
  await second.expectLetters("....../.#N##./...##.");
  await second.answer("planet", "apt", "pea", "ant", "tea");
  await expect(second.clue).toHaveText("Solved. Well done!");
});

test("a snippet plays in a Shift_JIS page, and under Trusted Types", async ({ page, site }) => {
  const script = site("player.js", SCRIPT, { "Content-Type": "text/javascript" });
  const headers = {
    ...under(policy("A snippet in your page", 1)),
    "Content-Type": "text/html; charset=shift_jis",
  };
  await page.goto(
    site(
      "page.html",
      pageOf(snippet(japanese()).replace("masume-puzzle.js", script).repeat(2)),
      headers,
    ),
  );
  const solver = new Solver(page, 1);
  await solver.answer("さっぽろ");
  await solver.expectTopRow("サツポロ");
  await expect(solver.clue).toHaveText("ヨコ3 楊貴妃が好んだという果物");
});

test("the single file plays from disk @main", async ({ page }) => {
  const file = test.info().outputPath("puzzle.html");
  await writeFile(file, standalone(japanese()));
  await page.goto(pathToFileURL(file).href);
  await expect(page).toHaveTitle("北海道クロスワード");
  const solver = new Solver(page);
  await solver.answer("さっぽろ");
  await solver.expectTopRow("サツポロ");
});

test("the single file plays in a sandboxed frame, under the policy that it names @main", async ({
  page,
  site,
}) => {
  const file = standalone(english());
  const [, named] = /Runs under: (.*) -->/.exec(file);
  expect(named.replace(/sha256-[^']+/, "sha256-…")).toBe(policy("A single file"));
  site("puzzle.html", file, under(named));
  const [frame] = documented("A single file in a frame", "html");
  await page.goto(site("page.html", pageOf(frame), under(policy("A single file in a frame"))));
  const solver = new Solver(page.frameLocator("iframe[sandbox=allow-scripts]"));
  await solver.answer("planet", "apt", "pea", "ant", "tea");
  await expect(solver.clue).toHaveText("Solved. Well done!");
});

for (const [way, make] of [
  ["snippet", (document) => pageOf(snippet(document))],
  ["single file", standalone],
]) {
  test(`users' text stays text in the ${way}, with no policy to help`, async ({ page, site }) => {
    const document = english({
      title: MARKUP,
      author: MARKUP,
      sheet: { subtitle: MARKUP, instructions: MARKUP, wordBank: true },
    });
    Object.assign(document.words[0], { spelling: MARKUP, clue: MARKUP });
    document.puzzle.grid[2] = [...'<&"##>'];
    await page.goto(site("page.html", make(document)));
    const solver = new Solver(page);
    await expect(solver.root.locator(".title, .header p, .footer p")).toHaveText(
      Array(4).fill(MARKUP),
    );
    await expect(solver.clue).toContainText(MARKUP);
    await expect(solver.button('<&"')).toBeVisible();
    await expect(page).toHaveTitle(way === "snippet" ? "Host" : MARKUP);
    await expect(page.locator("img")).toHaveCount(0);
    await expect(page.locator("script")).toHaveCount(1);
  });
}

test("nothing in an embed's picture becomes active markup @main", async ({ page, site }) => {
  const active = `<script>window.ran=1</script><style>*{color:red}</style><image href="x.png"/>
    <a href="javascript:window.ran=1"><rect/></a><use href="x.svg#y"/><set attributeName="x"/>
    <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="x.png" onerror="window.ran=1"/></foreignObject>
    <rect class="added" onclick="window.ran=1" style="fill:red" id="help" fill="url(x.svg#y)" stroke="\\75rl(x.svg#y)"/>
    <text class="added"><a href="x.html">x</a></text></svg>`;
  const markup = altered(english(), ({ puzzle }) => {
    puzzle.svg = puzzle.svg
      .replace("<svg ", '<svg onload="window.ran=1" ')
      .replace("</svg>", active);
  });
  await page.goto(site("page.html", pageOf(markup)));
  const solver = new Solver(page);
  await solver.answer("planet");
  const picture = solver.root.locator("svg");
  await expect(picture).not.toHaveAttribute("onload");
  const added = await picture
    .locator("> :not(.cell, .frame)")
    .evaluateAll((nodes) => nodes.map((node) => node.outerHTML));
  expect(added).toEqual(['<rect class="added"></rect>', '<text class="added">x</text>']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("an embed holds no unused word, and a skeleton no clue", () => {
  const document = english({ skeleton: true });
  document.words.push({ spelling: "secret", reading: "", answer: "SECRET", clue: "Secret" });
  expect(JSON.stringify(decode(document))).not.toMatch(/secret|Mars/i);
});

for (const [fault, markup, message] of [
  ["cut short", () => snippet(english()).replace(/.{40}"><\//, '"></'), "Paste the whole snippet"],
  ["missing", () => snippet(english()).replace("data-puzzle", "data-x"), "Paste the whole snippet"],
  ["of a later version", () => altered(english(), (embed) => embed.version++), "needs a newer"],
  [
    "of a later kind",
    () => altered(english(), (embed) => Object.assign(embed, { puzzle: { kind: "maze" } })),
    "needs a newer",
  ],
]) {
  test(`data that is ${fault} says so, and the next puzzle plays`, async ({ page, play }) => {
    const solver = await play(markup() + snippet(english()));
    await expect(solver.root.getByRole("alert")).toContainText(message);
    await new Solver(page, 1).expectTopRow("......");
  });
}
