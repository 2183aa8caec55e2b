import { useEffect, useRef } from "preact/hooks";
import { strings } from "../i18n.ts";
import { Button } from "../ui/index.ts";
import { Alternatives } from "./Alternatives.tsx";
import { Board } from "./Board.tsx";
import { outdated, puzzle } from "./derived.ts";
import { Failure } from "./Failure.tsx";
import { Figures } from "./Figures.tsx";
import { Goal } from "./Goal.tsx";
import { failure, generate, running, stop } from "./run.ts";
import { Settings } from "./Settings.tsx";
import "./grid-panel.css";

const t = strings({
  en: {
    heading: "Grid",
    make: "Make the grid",
    another: "Make another one",
    stop: "Stop",
    empty: "Add your words, then make the grid.",
  },
  ja: {
    heading: "盤面",
    make: "盤面をつくる",
    another: "別の盤面をつくる",
    stop: "ここで止める",
    empty: "言葉を入れて、盤面をつくりましょう。",
  },
});

export function GridPanel() {
  const fresh = puzzle.value && !outdated.value;
  const stage = useRef<HTMLDivElement>(null);
  const awaited = running.value && !puzzle.value;
  // On a phone, a new list's grid would appear below the screen.
  useEffect(() => {
    if (awaited) stage.current?.scrollIntoView({ block: "nearest" });
  }, [awaited]);
  return (
    <section class="panel grid-panel" aria-labelledby="grid-heading">
      <div class="grid-layout">
        <div class="basics stack">
          <div class="panel-head">
            <h2 id="grid-heading">{t().heading}</h2>
            <Alternatives />
          </div>
          <Goal />
          {/* One button throughout, so that the keyboard's focus stays on it. */}
          <Button
            kind={running.value ? "plain" : "primary"}
            icon={running.value ? "stop" : fresh ? "refresh" : "play"}
            onClick={() => (running.value ? stop() : generate())}
          >
            {running.value ? t().stop : fresh ? t().another : t().make}
          </Button>
        </div>
        <div ref={stage} class="stage stack">
          {failure.value && <Failure {...failure.value} />}
          {puzzle.value ? <Board /> : <p class="board-empty">{running.value ? "" : t().empty}</p>}
          <Figures />
        </div>
        <Settings />
      </div>
    </section>
  );
}
