// Sudoku's maker.

import { useEffect } from "preact/hooks";
import { watchExplanation } from "./explanation.ts";
import { HandPanel } from "./HandPanel.tsx";
import { SetPanel } from "./SetPanel.tsx";
import { SheetPanel } from "./SheetPanel.tsx";
import { StepsPanel } from "./StepsPanel.tsx";
import { firstDocument, mode, watchSet } from "./store.ts";
import "./sudoku.css";

function Workbench() {
  useEffect(watchSet, []);
  useEffect(watchExplanation, []);
  return (
    <div class="workbench sudoku-bench">
      <SetPanel />
      <SheetPanel />
      {mode.value === "hand" ? <HandPanel /> : <StepsPanel />}
    </div>
  );
}

export const sudoku = { name: { en: "Sudoku", ja: "ナンプレ" }, firstDocument, Workbench };
