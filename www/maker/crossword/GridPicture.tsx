import { useLayoutEffect, useRef } from "preact/hooks";
import { parse, patch } from "../markup.ts";

/** A grid as `gridSvg` drew it. Without a `label` it is only an ornament. */
export function GridPicture({ svg, label }: { svg: string; label?: string }) {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const shown = host.current?.firstChild;
    if (shown) patch(shown, parse(svg));
    else host.current?.append(parse(svg));
  }, [svg]);
  return (
    <span ref={host} class="grid-picture" role="img" aria-label={label} aria-hidden={!label} />
  );
}
