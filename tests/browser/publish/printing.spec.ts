import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { clues, shareLink } from "#wasm/core";
import { rust } from "../../../tools/lib/setup.mjs";
import { expect, PAGE, test } from "../fixture.ts";
import { printed, share } from "../pdf.ts";
import { button, downloaded, goTo, titleField, upload } from "../user.ts";
import { filled, sample, start } from "./documents.ts";

/** 10×10, with 24 entries. */
const TEN = [
  ".....#....",
  ".####..#.#",
  "....#.....",
  "#.#...#.#.",
  ".#.#.#....",
  ".#....#.#.",
  "...#.#....",
  ".#....#.#.",
  ".#.#.##.#.",
  "....#.....",
];
const TWO_LINES = {
  en: (index) => `Clue ${index} is long enough to need a second line in any column of the page`,
  ja: (index) => `カギ${index}番は、どの段に組んでも二行目にかかるくらいの長さがある文章です。`,
};
const tenByTen = (language) => filled(language, TEN, TWO_LINES[language]);

const choose = (page, label) => page.getByLabel(label, { exact: true }).check();
const preview = (page, selector) => page.locator(".preview .puzzle").first().locator(selector);

for (const language of ["en", "ja"]) {
  test(`10×10 with 24 long clues in ${language} is one page on any paper, and the key another @main`, async ({
    page,
  }) => {
    const document = tenByTen(language);
    expect(clues(document)).toHaveLength(24);
    await start(page, document, "Print");
    const papers = { A4: [210, 297], Letter: [216, 279], "B5 (JIS)": [182, 257], A5: [148, 210] };
    for (const [paper, size] of Object.entries(papers)) {
      await choose(page, paper);
      const sheet = await printed(page);
      expect([sheet.pages.length, sheet.size], paper).toEqual([2, size]);
      for (const { clue, answer } of clues(document)) {
        expect(sheet.pages[0]).toContain(clue.replace(/\s/g, ""));
        expect(sheet.pages[1]).toContain(answer);
      }
    }
    await expect(page.getByText("does not fit")).toHaveCount(0);
  });
}

test("the command line's sheet is one page too", async ({ page }) => {
  test.slow(true, "it may have to be compiled");
  rust();
  const command = "run --locked --quiet -- render - --format html --paper letter".split(" ");
  const input = JSON.stringify(tenByTen("en"));
  await page.setContent(execFileSync("cargo", command, { input, encoding: "utf8" }));
  const sheet = await printed(page);
  expect([sheet.pages.length, sheet.size]).toEqual([2, [216, 279]]);
  expect(sheet.pages[0]).toContain(TWO_LINES.en(23).replace(/\s/g, ""));
});

test("the browser's own Print gives black on white, in dark mode with a word selected", async ({
  page,
}) => {
  await start(page, sample(), "Print");
  const plain = (await printed(page)).pixels();
  await page.emulateMedia({ colorScheme: "dark" });
  await goTo(page, "Make");
  await page.locator(".clue textarea").first().focus();
  await expect(page.locator(".clue.selected")).toBeVisible();

  const sheet = await printed(page);
  const pixels = sheet.pixels();
  expect(pixels.equals(plain)).toBe(true);
  expect(
    pixels.every((value, at) => value === pixels[at - (at % 3)]),
    "no colour",
  ).toBe(true);
  expect(share(pixels, 255)).toBeGreaterThan(0.9);
  // Five black squares of 16 mm.
  expect(share(pixels, 0)).toBeGreaterThan((5 * 15 * 15) / (210 * 297));
  expect(sheet.pages[0]).toMatch(/^北の町クロスワード12A3B/);
  expect(sheet.pages[0]).toContain("大きい字で書きます");
  expect(sheet.pages[0]).not.toMatch(/さつぽろ|札幌|Masume/);
  expect(sheet.pages[1]).toContain("札幌（さっぽろ）");
  expect(sheet.pages[0]).toContain("二重ワクの文字");
  expect(sheet.pages[1]).toContain("まAすB");
});

test("what the author writes reaches the paper", async ({ page }) => {
  await start(page, sample(), "Print");
  const texts = {
    Title: "雪の号",
    Subtitle: "第三回",
    Instructions: "窓口へどうぞ",
    "Made by": "広報課",
  };
  for (const [label, text] of Object.entries(texts)) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await expect(page.locator(".preview .puzzle")).toContainText(text);
  }
  for (const label of ["Line for a name", "Line for the date", "Word bank"])
    await choose(page, label);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="console.error('ran')"><rect width="40" height="20" fill="teal"/></svg>`;
  await upload(
    page,
    () => button(page, "Add a logo or picture").click(),
    "logo.svg",
    svg,
    "image/svg+xml",
  );
  await expect(preview(page, "img")).toHaveAttribute("src", /^data:image\/png;base64,/);
  await page.getByLabel("Answer key").uncheck();

  await page.reload();
  await expect(titleField(page)).toHaveValue("雪の号");
  const sheet = await printed(page);
  expect([sheet.pages.length, sheet.pictures]).toEqual([1, 1]);
  for (const text of [
    ...Object.values(texts),
    "名前日付",
    "使う言葉札幌（さっぽろ）サンマポール留守（るす）",
  ]) {
    expect(sheet.pages[0]).toContain(text);
  }
});

test("the sheet can be printed from the moment that the page appears", async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const printer = document.querySelector(".printer");
      if (!printer) return;
      observer.disconnect();
      dispatchEvent(new Event("beforeprint"));
      document.body.dataset.printable = String(printer.hasAttribute("data-ready"));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(PAGE);
  await expect(page.locator("body")).toHaveAttribute("data-printable", "true");
});

test("a file that is no picture is refused", async ({ page }) => {
  await start(page, sample(), "Print");
  await upload(
    page,
    () => button(page, "Add a logo or picture").click(),
    "a.png",
    "text",
    "image/png",
  );
  await expect(page.getByRole("alert")).toContainText("could not be read");
});

test("script, order, numbering, ink and large print", async ({ page }) => {
  await start(page, sample(), "Print");
  const key = page.locator(".preview .key");
  await expect(preview(page, "h2")).toHaveText(["タテのカギ", "ヨコのカギ"]);
  await choose(page, "Across");
  await expect(preview(page, "h2")).toHaveText(["ヨコのカギ", "タテのカギ"]);
  await choose(page, "Katakana");
  await expect(key.locator(".letter").first()).toHaveText("サ");
  await expect(key.locator(".letter", { hasText: "ー" })).toHaveAttribute(
    "transform",
    "rotate(90)",
  );
  await expect(key.locator(".cell")).toHaveCount(15);

  const black = share((await printed(page)).pixels(), 0);
  await choose(page, "Grey, to save ink");
  const grey = (await printed(page)).pixels();
  expect(share(grey, 0)).toBeLessThan(black / 2);
  expect(share(grey, 0xc4)).toBeGreaterThan(0.015);

  await choose(page, "Large print");
  const pixels = await preview(page, ".line")
    .first()
    .evaluate((line) => getComputedStyle(line).fontSize);
  expect(Number.parseFloat(pixels) * 0.75).toBeGreaterThanOrEqual(14);

  await start(
    page,
    filled("en", ["...", ".#.", "..."], () => "Clue"),
    "Print",
  );
  await expect(preview(page, ".number")).toHaveText(["1", "2", "3"]);
  await choose(page, "Column by column");
  await expect(preview(page, ".number")).toHaveText(["1", "3", "2"]);
  await expect(preview(page, ".line b")).toHaveText(["1", "2", "1", "3"]);
});

test("black squares can be left out, but for those that would pass for white cells", async ({
  page,
}) => {
  await start(
    page,
    filled("en", ["....", ".#.#", "...#"], () => "Clue"),
    "Print",
  );
  await expect(preview(page, ".black")).toHaveCount(3);
  await choose(page, "Left out");
  await expect(preview(page, ".black")).toHaveCount(1);
  await expect(preview(page, ".black")).toHaveAttribute("data-column", "1");
});

test("two copies lie side by side", async ({ page }) => {
  await start(page, tenByTen("ja"), "Print");
  await choose(page, "Two");
  const sheet = await printed(page);
  expect([sheet.pages.length, sheet.size]).toEqual([2, [297, 210]]);
  expect(sheet.pages[0].split(TWO_LINES.ja(23))).toHaveLength(3);
});

test("a sheet that cannot fit says so beforehand, and loses nothing", async ({ page }) => {
  const document = tenByTen("ja");
  await start(page, document, "Print");
  await choose(page, "A5");
  await choose(page, "Large print");
  await expect(page.getByText("does not fit one page")).toBeVisible();
  const { pages } = await printed(page);
  expect(pages.length).toBeGreaterThan(2);
  for (const { clue } of document.words) expect(pages.join("")).toContain(clue);
  expect(pages.find((text) => text.includes("解答"))).toMatch(/^Test解答/);
});

test("missing and give-away clues are flagged", async ({ page }) => {
  const document = sample();
  document.words[0].clue = "札幌ラーメンの街";
  document.words[1].clue = " ";
  await start(page, document);
  await printed(page);
  await expect(page.getByText("Open the Print step")).toBeVisible();
  await goTo(page, "Print");
  await expect(page.getByText("1 clue gives its answer away: 1 Across (札幌)")).toBeVisible();
  await expect(page.getByText("1 word has no clue: 1 Down (サンマ)")).toBeVisible();
});

test("a skeleton lists its words by length, and gives its starter letters", async ({ page }) => {
  // The grid is the same turned about its diagonal, so one letter has to be given.
  await start(
    page,
    { ...filled("en", ["...", ".#.", "..."], () => "Clue"), skeleton: true },
    "Print",
  );
  await expect(preview(page, ".starter .letter")).toHaveText([/^[A-Z]$/]);
  await expect(preview(page, "h2")).toHaveText(["3 letters"]);
  await expect(preview(page, ".line")).toHaveCount(4);
  expect((await printed(page)).pages[0]).not.toContain("Clue");
});

test("the QR code asks for an address, and scans to the link @main", async ({ page }) => {
  const lexicon = readFileSync("data/lexicon-ja.tsv", "utf8").split("\n");
  const document = {
    ...filled("ja", TEN, (index) => lexicon[1 + index * 97].split("\t")[2]),
    title: "QR",
  };
  await start(page, document, "Print");
  await page.getByLabel("QR code").check();
  await expect(page.getByText("QR code is left out")).toBeVisible();
  await page.getByLabel("Address where").fill("example.org/masume/");
  await expect(page.getByText("QR code is left out")).toHaveCount(0);

  const wasmBinary = readFileSync(
    new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")),
  );
  prepareZXingModule({ overrides: { wasmBinary } });
  const sheet = await printed(page);
  const [code] = await readBarcodes(sheet.png(300), { formats: ["QRCode"] });
  expect(code.text).toBe(shareLink(document, "https://example.org/masume/"));
  expect(sheet.pages).toHaveLength(2);
});

test("the grid and the clues download for a page of one's own", async ({ page }) => {
  await start(page, sample({ title: "a/b: c" }), "Print");
  const get = (name) => downloaded(page, () => button(page, name).click());
  const [blank, answers] = [await get("Grid SVG"), await get("Answers SVG")];
  expect(blank.name).toBe("a b c Grid.svg");
  expect([blank, answers].map(({ bytes }) => bytes.includes("ぽ"))).toEqual([false, true]);
  expect(String(blank.bytes)).not.toContain("style");
  expect(String((await get("Clues as text")).bytes)).toContain(
    "タテのカギ\n1\t根室で多くとれる秋の魚\n",
  );

  const { bytes } = await get("Grid PNG");
  const dotsPerMetre = bytes.readUInt32BE(bytes.indexOf("pHYs") + 4);
  expect(Math.round(dotsPerMetre * 0.0254)).toBe(300);
  const drawn = await page.evaluate(
    async (data) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(data)]));
      const context = new OffscreenCanvas(4, 4).getContext("2d");
      context.drawImage(image, 0, 0, 4, 4);
      const red = (x, y) => context.getImageData(x, y, 1, 1).data[0];
      return [image.width, red(1, 0), red(1, 1)];
    },
    [...bytes],
  );
  expect(drawn).toEqual([1800, 255, 0]);
});
