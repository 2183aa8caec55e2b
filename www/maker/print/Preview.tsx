import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "#wasm/core";
import { showSheet } from "./paper.ts";

const LEAST_SCALE = 0.55;
const AROUND_PAGE_PIXELS = 80;

interface Props {
  sheet: Sheet;
  /** Hears how many pages there are: 0 when they run over, and only the printer knows. */
  onCount: (pages: number) => void;
}

/** The very pages that will print, scaled as a picture so that no line breaks differently. */
export function Preview({ sheet, onCount }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, host.current];
    if (!outer?.parentElement || !inner) return;
    showSheet(inner, sheet);
    onCount(inner.shadowRoot?.querySelectorAll(".fitted .page").length ?? 0);
    const room = outer.parentElement;
    const fit = () => {
      const page = inner.shadowRoot?.querySelector(".fitted .page");
      const across = () => room.clientWidth / inner.offsetWidth;
      // Whole pages show at once, and side by side, as far as that leaves them legible.
      inner.style.setProperty("--page-flow", "column");
      if (!page || across() < LEAST_SCALE) inner.style.removeProperty("--page-flow");
      const down = page ? (innerHeight - AROUND_PAGE_PIXELS) / page.clientHeight : 1;
      const scale = Math.min(1, across(), Math.max(LEAST_SCALE, down));
      inner.style.scale = String(scale);
      outer.style.width = `${inner.offsetWidth * scale}px`;
      outer.style.height = `${inner.offsetHeight * scale}px`;
    };
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [sheet]);
  // It only pictures what the other steps let a screen reader read and change.
  return (
    <div ref={frame} class="preview" aria-hidden="true">
      <div ref={host} />
    </div>
  );
}
