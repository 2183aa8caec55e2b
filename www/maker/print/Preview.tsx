import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "#wasm/core";
import { showSheet } from "./paper.ts";

const LEAST_SCALE = 0.6;
const AROUND_PAGE_PIXELS = 80;

/** The very pages that will print, scaled as a picture so that no line breaks differently. */
export function Preview({ sheet }: { sheet: Sheet }) {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, host.current];
    if (!outer?.parentElement || !inner) return;
    showSheet(inner, sheet);
    const room = outer.parentElement;
    const fit = () => {
      // A whole page shows at once, where the window is tall enough for that to be legible.
      const page = inner.shadowRoot?.querySelector(".fitted .page")?.clientHeight ?? 0;
      const tall = Math.max(LEAST_SCALE, (innerHeight - AROUND_PAGE_PIXELS) / page);
      const scale = Math.min(1, tall, room.clientWidth / inner.offsetWidth);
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
