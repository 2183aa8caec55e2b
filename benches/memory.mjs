// Makes grid after grid in the page of pkg/, and prints what the page then holds.
//
//   node benches/memory.mjs

import { output } from "../tools/lib/shell.mjs";
import { FIRST_GRID, MAKE_OR_STOP, RUNNING, STOPPED } from "./features/page.mjs";
import { Tabs } from "./features/tab.mjs";
import { row, table } from "./report.mjs";

/** The first batch fills the undo history, which is meant to grow. */
const [BATCHES, RUNS] = [3, 200];
const SETTLING_MILLISECONDS = 2000;

const tabs = new Tabs();
await tabs.use(async (tab) => {
  await tab.open();
  const click = await tab.clicker(tab.page.locator(MAKE_OR_STOP));
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const browser = await tab.browser.newBrowserCDPSession();
  table(["Runs in a row", "JavaScript heap", "Whole process", "Workers"], []);
  for (let batch = 1; batch <= BATCHES; batch++) {
    for (let run = 0; run < RUNS; run++) {
      await click(FIRST_GRID);
      if (await tab.shows(RUNNING)) await click(STOPPED);
    }
    await tab.page.waitForTimeout(SETTLING_MILLISECONDS);
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    // The process holds the wasm memories too, which no heap counts.
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const kilobytes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => Number(output(["ps", "-o", "rss=", "-p", `${id}`])));
    const [heap, whole] = [usedSize / 2 ** 20, Math.max(...kilobytes) / 2 ** 10];
    row([
      batch * RUNS,
      `${heap.toFixed(1)} MB`,
      `${whole.toFixed(0)} MB`,
      tab.page.workers().length,
    ]);
  }
});
await tabs.close();
