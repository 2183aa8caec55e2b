import { LevelsPanel } from "./LevelsPanel.tsx";
import { MakePanel } from "./MakePanel.tsx";
import { Stage } from "./Stage.tsx";
import { firstDocument } from "./store.ts";
import "./sokoban.css";

function Workbench() {
  return (
    <div class="workbench">
      <MakePanel />
      <Stage />
      <LevelsPanel />
    </div>
  );
}

export const sokoban = { name: { en: "Sokoban", ja: "倉庫番" }, firstDocument, Workbench };
