import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "#wasm/core";
import { updateSheet } from "./paper.ts";

const LEAST_SCALE = 0.55;
const AROUND_PAGE_PIXELS = 80;

/** The very pages that will print, scaled as a picture so that no line breaks differently. */
export function Preview({ sheet }: { sheet: Sheet }) {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [frame.current, host.current];
    if (!outer?.parentElement || !inner) return;
    const room = outer.parentElement;
    const fit = () => {
      const page = inner.shadowRoot?.querySelector(".fitted .page");
      // Whole pages show at once, and side by side, as far as that leaves them legible.
      const abreast =
        page && room.clientWidth >= LEAST_SCALE * page.clientWidth * sheet.pages.length;
      inner.classList.toggle("abreast", Boolean(abreast));
      const down = page ? (innerHeight - AROUND_PAGE_PIXELS) / page.clientHeight : 1;
      const scale = Math.min(1, room.clientWidth / inner.offsetWidth, Math.max(LEAST_SCALE, down));
      inner.style.scale = String(scale);
      outer.style.width = `${inner.offsetWidth * scale}px`;
      outer.style.height = `${inner.offsetHeight * scale}px`;
    };
    const stop = updateSheet(inner, sheet, fit);
    addEventListener("resize", fit);
    return () => {
      stop();
      removeEventListener("resize", fit);
    };
  }, [sheet]);
  // It only pictures what the other steps let a screen reader read and change.
  return (
    <div ref={frame} class="preview" aria-hidden="true">
      <div ref={host} />
    </div>
  );
}
