// What the benchmarks share in reporting.

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * Prints a Markdown table.
 * @param {string[]} head
 * @param {unknown[][]} rows
 */
export function table(head, rows) {
  console.log();
  for (const cells of [head, head.map(() => "---"), ...rows]) row(cells);
}

/** Prints a row of a Markdown table. @param {unknown[]} cells */
export function row(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}
