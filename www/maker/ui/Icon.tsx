/** Strokes on a 20 × 20 square. */
const PATHS = {
  book: "M10 5.5C8 4 5.5 3.8 2.5 4v11.5c3-.2 5.5 0 7.5 1.5 2-1.5 4.5-1.7 7.5-1.5V4c-3-.2-5.5 0-7.5 1.5zM10 5.5V17",
  check: "M4 10.5l4 4 8-9",
  chevron: "M6 8l4 4 4-4",
  close: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 7V3H3v10h4",
  download: "M10 3v10M6 9l4 4 4-4M3 16.5h14",
  first: "M5 4.5v11M15 4.5L9 10l6 5.5",
  folder: "M2.5 4.5h5l2 2h8v9h-15z",
  grids: "M3 3h5.5v5.5H3zM11.5 3H17v5.5h-5.5zM3 11.5h5.5V17H3zM11.5 11.5H17V17h-5.5z",
  info: "M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15zM10 9.5v4M10 6.5v.1",
  last: "M15 4.5v11M5 4.5l6 5.5-6 5.5",
  left: "M16 10H4M9 5l-5 5 5 5",
  pin: "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5.5",
  play: "M6 4l10 6-10 6z",
  plus: "M10 4v12M4 10h12",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11h8v6H6z",
  redo: "M13 4l4 4-4 4M17 8H8a4 4 0 000 8h3",
  refresh: "M16.5 3.5v4h-4M16.2 7.5A6.5 6.5 0 1016.3 12",
  right: "M4 10h12M11 5l5 5-5 5",
  stop: "M5.5 5.5h9v9h-9z",
  swap: "M13 3l3.5 3.5L13 10M16.5 6.5H4M7 10l-3.5 3.5L7 17M3.5 13.5H16",
  trash: "M3.5 5.5h13M8 5.5V3h4v2.5M5.5 5.5l.7 11.5h7.6l.7-11.5",
  undo: "M7 4L3 8l4 4M3 8h9a4 4 0 010 8H9",
  upload: "M10 13V3M6 7l4-4 4 4M3 16.5h14",
  warning: "M10 3l8 14H2zM10 8.5v4M10 14.7v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
