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
  const lines = [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}
