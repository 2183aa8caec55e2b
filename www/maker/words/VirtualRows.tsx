import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Rows drawn beyond each edge of the view, so that scrolling and the arrow keys find them ready. */
const OVERSCAN = 6;
const CONTROLS = "input, select, button";

interface Props {
  label: string;
  count: number;
  /** The cells of the header row. */
  head: ComponentChildren;
  /** The cells of a row. Every row must be as tall as the others. */
  children: (position: number) => ComponentChildren;
  /** Tells rows apart when they move. */
  keyOf: (position: number) => number;
  /** Scrolls to the end whenever this changes to a later value. */
  appended: number;
}

/**
 * A table that draws only the rows in view, and the one that has the focus, since removing that
 * would drop what is being typed. Tab stops in one row only, so that it can get past a long list.
 */
export function VirtualRows({ label, count, head, children, keyOf, appended }: Props) {
  const view = useRef<HTMLDivElement>(null);
  const [{ top, height, rowHeight }, setFrame] = useState({ top: 0, height: 0, rowHeight: 40 });
  const [focused, setFocused] = useState<number>();
  const measure = () => {
    const element = view.current;
    const row = element?.querySelector(".virtual-row")?.getBoundingClientRect().height;
    if (element && row)
      setFrame({ top: element.scrollTop, height: element.clientHeight, rowHeight: row });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(measure, [count]);
  const seen = useRef(appended);
  useLayoutEffect(() => {
    if (appended > seen.current) view.current?.scrollTo(0, (count + 1) * rowHeight);
    seen.current = appended;
  }, [appended]);

  const last = Math.min(count, Math.ceil((top + height) / rowHeight) + OVERSCAN);
  const first = Math.max(0, last - Math.ceil(height / rowHeight) - 2 * OVERSCAN);
  const positions = new Set(Array.from({ length: last - first }, (_, offset) => first + offset));
  const active = focused !== undefined && focused < count ? focused : first;
  if (count > 0) positions.add(active);
  useLayoutEffect(() => {
    for (const control of view.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? []) {
      control.tabIndex = control.closest("tr")?.classList.contains("active") ? 0 : -1;
    }
  });
  return (
    <div ref={view} class="virtual" onScroll={measure}>
      <table aria-label={label} aria-rowcount={count + 1}>
        <thead>
          <tr class="virtual-head" aria-rowindex={1}>
            {head}
          </tr>
        </thead>
        <tbody style={{ height: `${count * rowHeight}px` }}>
          {[...positions]
            .sort((a, b) => a - b)
            .map((position) => (
              <tr
                key={keyOf(position)}
                class={position === active ? "virtual-row active" : "virtual-row"}
                aria-rowindex={position + 2}
                style={{ top: `${position * rowHeight}px` }}
                onFocusIn={() => setFocused(position)}
                onKeyDown={changeRow}
              >
                {children(position)}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}

/** ↑ and ↓ keep to the column, as in a spreadsheet. A drop-down and an IME need them themselves. */
function changeRow(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest("td");
  const isTaken = event.isComposing || event.target instanceof HTMLSelectElement;
  if (!cell || isTaken || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  const row = cell.parentElement;
  const next = event.key === "ArrowUp" ? row?.previousElementSibling : row?.nextElementSibling;
  next?.children[cell.cellIndex]?.querySelector<HTMLElement>(CONTROLS)?.focus();
}
