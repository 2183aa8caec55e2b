import { tally } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Icon } from "../ui/index.ts";
import { entries, list, options, outdated, puzzle } from "./derived.ts";
import { LeftOut } from "./LeftOut.tsx";
import { failure, keepGoing, running, trace } from "./run.ts";
import { ScorePlot } from "./ScorePlot.tsx";
import { findingStarters } from "./starters.ts";

const t = strings({
  en: {
    white: "White squares",
    pairs: "Touching black pairs",
    size: "Size",
    used: "Words used",
    filler: (count: number) => `+ ${count} everyday`,
    running: "Looking for a better grid…",
    searching: "Looking for a grid…",
    starters: "Choosing the letters to give away…",
    proved: "Proved best: no better grid exists for these words and settings.",
    unproved: "The best found so far. A better one may exist.",
    keepGoing: "Keep going",
    outdated: "The words or settings have changed. Make the grid again to apply them.",
  },
  ja: {
    white: "白マス",
    pairs: "黒マスの隣り合い",
    size: "大きさ",
    used: "使った言葉",
    filler: (count) => `＋補充${count}`,
    running: "もっと良い盤面を探しています…",
    searching: "盤面を探しています…",
    starters: "ヒント文字を選んでいます…",
    proved: "最良と証明済み。この言葉と設定で、これより良い盤面はありません。",
    unproved: "いまのところ最良です（未証明）。",
    keepGoing: "さらに探す",
    outdated: "言葉や設定が変わりました。反映するには、盤面をつくり直してください。",
  },
});

/** How good the grid is, and how the run is going. */
export function Figures() {
  return (
    <>
      <Counts />
      {trace.value && <ScorePlot trace={trace.value} />}
      <div class="verdict" role="status">
        <Verdict />
      </div>
      <LeftOut />
    </>
  );
}

function Counts() {
  const grid = puzzle.value?.grid;
  if (!grid) return null;
  const { white, blackPairs } = tally(grid, options.value.penalty);
  const own = entries.value.filter(({ filler }) => !filler).length;
  const filler = entries.value.length - own;
  const cells = grid.flat().filter((cell) => cell !== "_").length;
  const figure = (name: string, value: number | string, rest?: string) => (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{value}</b> {rest}
      </dd>
    </div>
  );
  return (
    <dl class="figures">
      {figure(t().white, white, `/ ${cells}`)}
      {options.value.goal === "densest"
        ? figure(t().pairs, blackPairs)
        : figure(t().size, `${grid.length}×${grid[0]?.length}`)}
      {figure(t().used, own, filler > 0 ? t().filler(filler) : `/ ${list.value.length}`)}
    </dl>
  );
}

function Verdict() {
  if (running.value) {
    return (
      <p>
        <span class="spinner" />
        {trace.value?.points.length ? t().running : t().searching}
      </p>
    );
  }
  if (findingStarters.value) {
    return (
      <p>
        <span class="spinner" />
        {t().starters}
      </p>
    );
  }
  if (!puzzle.value || failure.value) return null;
  if (outdated.value) {
    return (
      <p class="outdated">
        <Icon name="warning" />
        {t().outdated}
      </p>
    );
  }
  if (puzzle.value.optimal) {
    return (
      <p class="proved">
        <Icon name="check" />
        {t().proved}
      </p>
    );
  }
  return (
    <>
      <p>{t().unproved}</p>
      <Button small onClick={keepGoing}>
        {t().keepGoing}
      </Button>
    </>
  );
}
