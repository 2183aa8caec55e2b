/** The inner cells of a drawn level, on each side. */
export const SIDE = 8;
export const HIDDEN = "?";

/** The rows of the model's canvas, with the border that every drawn level has. */
export function bordered(cells: string[]): string[] {
  const edge = "#".repeat(SIDE + 2);
  const row = (index: number) => `#${cells.slice(index * SIDE, (index + 1) * SIDE).join("")}#`;
  return [edge, ...Array.from({ length: SIDE }, (_, index) => row(index)), edge];
}

export function Picture({ svg, label = "" }: { svg: string; label?: string }) {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return <img class="sokoban-picture" src={source} alt={label} draggable={false} decoding="sync" />;
}
