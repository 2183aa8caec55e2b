// Whatever breaks under a job, the user is told, keeps their work, and can try again.

import { finish, openMaker, setSize } from "./crossword/maker.ts";
import { expect, fixture, PAGE, test } from "./fixture.ts";
import { importLevels, ROUND } from "./sokoban/levels.ts";
import { button, dialog, goTo, radio, titleField, upload } from "./user.ts";
import { confirm, offer } from "./words/panel.ts";

const SUDOKU = "..343412214343.1";

/** Runs in a worker, before its own script. Rust traps when memory runs out, and is then unsound. */
function failOnDemand() {
  let fate = null;
  addEventListener("message", (event) => {
    fate ??= event.data.fate;
    if (fate !== "dies") return;
    event.stopImmediatePropagation();
    throw new Error("the worker died");
  });
  const { Instance } = WebAssembly;
  WebAssembly.Instance = class {
    constructor(...args) {
      this.exports = new Proxy(
        { ...new Instance(...args).exports },
        {
          get(exports, name) {
            if (fate && exports[name]?.call) throw new WebAssembly.RuntimeError("unreachable");
            return exports[name];
          },
        },
      );
    }
  };
}

/** Runs in the page. While `doom` is set, a worker that is given that job meets that fate. */
function wrapWorkers(prelude) {
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [`(${prelude})();`, ...parts] : parts, options);
    }
  };
  window.Worker = class extends Worker {
    postMessage(request, ...rest) {
      const { type, name, effort } = request.job ?? {};
      const doomed = window.doom && [type, name, effort?.engine].includes(doom.job);
      super.postMessage(doomed ? { ...request, fate: doom.fate } : request, ...rest);
    }
  };
}

const click = (name) => (page) => button(page, name).click();
const makeGrid = (page) => page.getByRole("button", { name: /^Make (the grid|another)/ }).click();
const pick = (opener, name, content) => (page) =>
  upload(page, () => button(page, opener).click(), name, content);
const sees = (text) => (page) => expect(page.getByText(text).first()).toBeVisible();

/**
 * Each job, with the worker's `job` and the `script` that it needs. `prepare` is done beforehand,
 * `start` meets the fault, `again` is the next try, and `done` sees that succeed.
 */
const JOBS = {
  "the search": { job: "search", script: "solver", start: makeGrid, done: finish },
  SAT: {
    // The worker that goes on from the search to a proof.
    job: "auto",
    prepare: (page) => setSize(page, 3),
    start: makeGrid,
    done: sees("Proved best"),
  },
  "filling with everyday words": {
    script: "lexicon-en",
    prepare: (page) => page.getByLabel("Add everyday words").check(),
    start: makeGrid,
    done: finish,
  },
  "reading a workbook": {
    job: "readBytes",
    script: "files",
    start: pick("From a file", "list.xlsx", fixture("two-sheets.xlsx")),
    done: sees("運河の町"),
  },
  "suggesting readings": {
    job: "suggestReadings",
    script: "readings",
    prepare: (page) => offer(page, "札幌"),
    start: click("Add to the list"),
    done: (page) => expect(page.getByLabel("Reading of 札幌")).toHaveValue("さっぽろ"),
  },
  "finding key terms": {
    job: "keyTerms",
    async start(page) {
      await button(page, "From a text").click();
      await dialog(page)
        .getByRole("textbox")
        .fill(String(fixture("lesson-en.txt")));
      await confirm(page);
    },
    done: sees("Tick the terms"),
  },
  "the preview": {
    job: "makeSheet",
    start: (page) => goTo(page, "Print"),
    async done(page) {
      await sees("2 pages")(page);
      await goTo(page, "Make");
    },
  },
  "making Sudoku": {
    kind: "Sudoku",
    job: "makeSudoku",
    start: click("Make puzzles"),
    again: click("Make puzzles"),
    done: sees("4 puzzles"),
  },
  "explaining Sudoku": {
    job: "explainSudoku",
    start: (page) => radio(page, "Sudoku").check(),
    done: sees("Rule 2"),
  },
  "reading Sudoku": {
    kind: "Sudoku",
    job: "readSudoku",
    prepare: click("Enter or import"),
    start: (page) => dialog(page).getByRole("textbox").fill(SUDOKU),
    done: sees("Add 1 puzzle"),
  },
  "opening a file of Sudoku": {
    kind: "Sudoku",
    script: "files",
    prepare: click("Enter or import"),
    start: pick("Choose a file", "one.txt", SUDOKU),
    again: pick("Choose a file", "one.txt", SUDOKU),
    done: sees("Add 1 puzzle"),
  },
  "making Sokoban": {
    kind: "Sokoban",
    job: "drawLevel",
    script: "model",
    start: click("Make levels"),
    done: sees("Level 1"),
  },
  "solving Sokoban": {
    kind: "Sokoban",
    job: "solveLevel",
    start: (page) => importLevels(page, ROUND),
    done: sees("1 level added"),
  },
};

/** The page has just opened with a fault, which `mend` ends. */
async function survive(page, { kind, prepare, start, again = click("Try again"), done }, mend) {
  await titleField(page).fill("My work");
  await page.getByLabel("Clue of apple").fill("My clue");
  if (kind) await radio(page, kind).check();
  await prepare?.(page);
  await start(page);
  const message = page.getByRole("alert").filter({ hasText: "did not finish" });
  await expect(message).toBeVisible();

  await mend();
  await again(page);
  await done(page);
  await page.keyboard.press("Escape");
  await radio(page, "Crossword").check();
  await expect(titleField(page)).toHaveValue("My work");
  await expect(page.getByLabel("Clue of apple")).toHaveValue("My clue");
}

async function surviveWorker(page, steps, fate) {
  await page.addInitScript(wrapWorkers, String(failOnDemand));
  await openMaker(page);
  const setDoom = (doom) => page.evaluate((doom) => void Object.assign(window, { doom }), doom);
  await setDoom({ job: steps.job, fate });
  await survive(page, steps, () => setDoom(undefined));
}

for (const [name, steps] of Object.entries(JOBS)) {
  if (steps.job)
    test(`${name} runs out of memory`, ({ page }) => surviveWorker(page, steps, "traps"));
  if (steps.script) {
    test(`${name} cannot load ${steps.script}.js`, async ({ page, allowed }) => {
      allowed.errors.push(/ERR_FAILED/);
      await page.route(`**/${steps.script}.js`, (route) => route.abort());
      await openMaker(page);
      await survive(page, steps, () => page.unrouteAll());
    });
  }
}

test("a worker dies outright", ({ page, allowed }) => {
  allowed.errors.push(/the worker died/);
  return surviveWorker(page, JOBS["the search"], "dies");
});

test("without core.js, the page says what is wrong", async ({ page, allowed }) => {
  allowed.errors.push(/ERR_FAILED|could not be loaded/);
  await page.route("**/core.js", (route) => route.abort());
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toContainText("Keep index.html beside its pkg folder");
});
