/** An SVG that the core drew from digits alone. What it shows is said in text nearby. */
export function Picture({ svg }: { svg: string }) {
  return (
    <div class="sudoku-picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
  );
}
