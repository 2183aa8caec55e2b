import { useMemo } from "preact/hooks";
import { type AnyDocument, embedData } from "#wasm/core";
import "../../player/crossword/index.ts";
import "../../player/sokoban/index.ts";
import "../../player/sudoku/index.ts";
import { locale } from "../i18n.ts";
import "./embed.css";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "masume-puzzle": Record<string, string | number | undefined>;
    }
  }
}

interface Props {
  document: AnyDocument;
  /** An author's trial leaves no progress behind for the finished puzzle to take up. */
  trial?: boolean;
}

/** The very element that sites embed, playing `document`. */
export function Player({ document, trial }: Props) {
  const data = useMemo(() => embedData(document), [document]);
  const hidden = document.sheet.prize ? "" : undefined;
  return (
    <masume-puzzle
      data-puzzle={data}
      lang={locale.value}
      heading-level={trial ? 3 : 1}
      no-check={hidden}
      no-reveal={hidden}
      no-save={trial ? "" : undefined}
    />
  );
}
