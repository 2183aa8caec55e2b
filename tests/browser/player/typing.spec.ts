// Keyboards: the event sequences of desktop IMEs, flick keyboards and Android, sent through CDP.

import { expect } from "../fixture.ts";
import { crossword, english, japanese } from "./puzzles.ts";
import { test as base } from "./site.ts";

async function imeOf(page) {
  const cdp = await page.context().newCDPSession(page);
  const key = (key, commands) =>
    cdp.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      windowsVirtualKeyCode: 229,
      commands,
    });
  const show = (text) =>
    cdp.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  return {
    key,
    show,
    async compose(...texts) {
      for (const text of texts) {
        await key("Process");
        await show(text);
      }
    },
    commit: (text) => cdp.send("Input.insertText", { text }),
    /** As Android does it: the field changes, and the key has no name. */
    erase: () => key("Unidentified", ["deleteBackward"]),
  };
}

const test = base.extend({
  puzzle: [undefined, { option: true }],
  ime: async ({ page, solver: _opened }, use) => use(await imeOf(page)),
  solver: async ({ play, puzzle }, use) => {
    const solver = await play(puzzle);
    await solver.cell(0, 0).click();
    await use(solver);
  },
});

const SAPPORO = ["ｓ", "さ", "さｐ", "さっｐ", "さっぽ", "さっぽｒ", "さっぽろ"];

test.describe("in a grid of kana", () => {
  test.use({ puzzle: japanese() });

  test("a composed word lands once it is confirmed, and that Enter does nothing else", async ({
    page,
    solver,
    ime,
  }) => {
    for (const text of SAPPORO) {
      await ime.compose(text);
      await solver.expectCursor(0, 0);
    }
    await solver.expectTopRow("(サ)(ツ)(ポ)(ロ)");
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    await ime.key("Enter");
    await ime.commit("さっぽろ");
    // Safari sends that Enter after the composition has ended.
    await ime.key("Enter");
    await solver.expectLetters("サツポロ/.#.#/...#/#.#");
    await expect(solver.clue).toContainText("ヨコ1");

    await page.keyboard.press("Control+z");
    await solver.expectTopRow("....");
  });

  test("the IME keeps Space and the arrows, and cancelling leaves the grid alone", async ({
    solver,
    ime,
  }) => {
    await ime.commit("あ");
    await ime.compose("い", "いう");
    for (const key of [" ", "ArrowDown", "Escape"]) await ime.key(key);
    await ime.show("");
    await solver.expectTopRow("ア...");
    await solver.expectCursor(0, 1);
  });

  test("a word converted to kanji lands as its reading", async ({ solver, ime }) => {
    await ime.compose(...SAPPORO, "札幌");
    await solver.expectTopRow("(サ)(ツ)(ポ)(ロ)");
    await ime.commit("札幌");
    await solver.expectTopRow("サツポロ");
    await ime.erase();
    await solver.expectTopRow("サツポ.");
  });

  test("live conversion, which never shows the whole reading, lands from the keystrokes", async ({
    solver,
    ime,
  }) => {
    const shown = ["s", "さ", "差p", "さっp", "札歩", "札歩r", "札幌"];
    for (const [index, key] of [..."sapporo"].entries()) {
      await ime.key(key);
      await ime.show(shown[index]);
    }
    await ime.commit("札幌");
    await solver.expectTopRow("サツポロ");
  });

  test("the keys of a kana layout are not taken for romaji", async ({ solver, ime }) => {
    await ime.key("e");
    await ime.show("い");
    await ime.compose("胃");
    await ime.commit("胃");
    await solver.expectTopRow("イ...");
  });

  test("kanji with no reading are refused in words", async ({ solver, ime }) => {
    await ime.commit("札幌");
    await expect(solver.notice).toHaveText("漢字に変換せず、かなで入力してください。");
    await ime.commit("さ");
    await solver.expectTopRow("サ...");
  });

  test("flicking は, then ば, then ぱ fills one cell", async ({ solver, ime }) => {
    await ime.compose("は", "ば", "ぱ");
    await ime.commit("ぱ");
    await solver.expectTopRow("パ...");
    await solver.expectCursor(0, 1);
  });

  test("so does a keyboard that swaps the kana without composing, and spares the next cell", async ({
    solver,
    ime,
  }) => {
    await solver.cell(0, 1).click();
    await ime.commit("つ");
    await solver.cell(0, 0).click();
    await ime.commit("は");
    for (const kana of "ばぱ") {
      await ime.erase();
      await ime.commit(kana);
    }
    await solver.expectTopRow("パツ..");
  });

  test("a lone ゛ or ゜ joins the kana before it, in the last cell too", async ({
    solver,
    ime,
  }) => {
    for (const text of ["か", "゛", "ﾊ", "ﾟ", "っ", "ほ", "゜"]) await ime.commit(text);
    await solver.expectTopRow("ガパツポ");
  });

  test("a tap elsewhere confirms the draft where it stood", async ({ solver, ime }) => {
    await ime.compose("さ", "さつ");
    await solver.cell(2, 0).click();
    await ime.compose("ら");
    await ime.commit("ら");
    await solver.expectLetters("サツ../.#.#/ラ..#/#.#");
  });

  test("a whole word starts at its first cell, and a longer one stops at the last", async ({
    solver,
    ime,
  }) => {
    await solver.cell(0, 3).click();
    await ime.commit("さっぽろ");
    await solver.cell(2, 0).click();
    await ime.commit("らいちじゅーす");
    await solver.expectLetters("サツポロ/.#.#/ライチ#/#.#");
  });

  test("an unfinished ｎ is ン, and a dash is ー", async ({ solver, ime }) => {
    await ime.compose("ら", "ら－", "ら－め", "ら－めｎ");
    await ime.commit("ら－めｎ");
    await solver.expectTopRow("ラーメン");
  });

  test("romaji works with no IME", async ({ page, solver }) => {
    await page.keyboard.type("sapk");
    await solver.expectTopRow("サ(p)(k).");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("poro");
    await solver.expectTopRow("サツポロ");
    for (const [romaji, kana] of Object.entries({
      konna: "コンナ.",
      konnna: "コンナ.",
      "ten'in": "テンイン",
      kyouto: "キヨウト",
      matcha: "マツチヤ",
      shimbun: "シンブン",
      "fa-ya": "フアーヤ",
    })) {
      await solver.button("全消去").click();
      await page.keyboard.type(romaji);
      await solver.expectTopRow(kana);
    }
  });
});

test.describe("in a grid of Latin letters", () => {
  test.use({ puzzle: english() });

  test("six letters 20 ms apart all land, and three deletes with no key codes empty three cells", async ({
    page,
    solver,
    ime,
  }) => {
    await page.keyboard.type("planet", { delay: 20 });
    await solver.expectTopRow("PLANET");
    for (let count = 0; count < 3; count++) await ime.erase();
    await solver.expectTopRow("PLA...");
  });

  test("deletes with no key codes reach letters typed earlier, without end", async ({
    solver,
    ime,
  }) => {
    await ime.commit("planet");
    await solver.cell(2, 0).click();
    await solver.cell(0, 0).click();
    for (let count = 0; count < 40; count++) await ime.erase();
    await ime.commit("x");
    await solver.expectTopRow("XLANET");
    await solver.cell(0, 4).click();
    for (let count = 0; count < 3; count++) await ime.erase();
    await solver.expectTopRow("XL...T");
  });

  test("Android's composed words land letter by letter, with their corrections", async ({
    solver,
    ime,
  }) => {
    await ime.compose("p", "pl", "pla", "plam");
    await solver.expectTopRow("PLAM..");
    await ime.compose("pla");
    await solver.expectTopRow("PLA...");
    await ime.compose("plan", "plann");
    await ime.commit("planet ");
    await solver.expectTopRow("PLANET");
  });

  test("the site's own hotkeys take no letter", async ({ page, solver }) => {
    await page.evaluate(() => addEventListener("keydown", (event) => event.preventDefault()));
    await page.keyboard.type("s");
    await solver.expectTopRow("S.....");
  });

  test("a dead key waits for its letter", async ({ solver, ime }) => {
    await ime.compose("´");
    await ime.commit("é");
    await solver.expectTopRow("E.....");
  });

  test("kana are refused in words", async ({ solver, ime }) => {
    await ime.compose("あ");
    await ime.commit("あ");
    await expect(solver.notice).toContainText("Switch your keyboard");
    await solver.expectTopRow("......");
  });
});

for (const [language, typed, answer, keepAccents = false] of [
  ["ja", "ｳﾞｧｲｵﾘﾝ・ヶ", "ゔあいおりんけ"],
  ["ja", "ｔシャツ", "Tしやつ"],
  ["de", "Größe", "GROESSE"],
  ["de", "Größe", "GRÖẞE", true],
  ["fr", "cœur-à-cœur", "COEURACOEUR"],
  ["es", "piñón", "PIÑON"],
  ["en", "co2", "CO2"],
  ["en", "мир", "МИР"],
]) {
  test(`${typed} is written ${answer}`, async ({ play }) => {
    const solver = await play(crossword(language, [answer], {}, { keepAccents }));
    await solver.answer(typed);
    await solver.expectTopRow(answer);
  });
}
