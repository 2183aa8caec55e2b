import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a scrolling box, which keeps its current item in view without moving the page. */
export function useInView<Box extends HTMLElement>(current: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const item = box.current?.querySelector("[aria-current=true]")?.getBoundingClientRect();
    const room = box.current?.getBoundingClientRect();
    if (!item || !room) return;
    const needed = (start: number, end: number) => Math.min(start, 0) || Math.max(end, 0);
    box.current?.scrollBy(
      needed(item.left - room.left, item.right - room.right),
      needed(item.top - room.top, item.bottom - room.bottom),
    );
  }, [current]);
  return box;
}
