import { useMemo, useState } from "preact/hooks";
import {
  clearlyDifferent,
  type Grid,
  gridSvg,
  type Problem,
  type Solution,
  type Word,
} from "#wasm/core";
import { isRefusal, solve } from "../../engine/solve.ts";
import { plural, strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, Dialog } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { puzzle, trimmed } from "./derived.ts";
import { Trouble } from "./Failure.tsx";
import { GridPicture } from "./GridPicture.tsx";
import { pose, withSolution } from "./problem.ts";
import { stop } from "./run.ts";

const t = strings({
  en: {
    open: "Compare",
    title: "Choose among different grids",
    looking: "Making more. Pick one whenever you like.",
    done: "Each crosses its words differently. Pick one.",
    none: "No clearly different grid was found. More words or fewer demands give more variety.",
    size: (rows: number, columns: number) => `${rows} × ${columns}`,
    white: (white: number, words: number) => `${white} white, ${plural(words, "word")}`,
    pairs: (count: number) => plural(count, "touching black pair"),
  },
  ja: {
    open: "見くらべる",
    title: "いくつかの盤面から選ぶ",
    looking: "候補をつくっています。途中でも選べます。",
    done: "どれも言葉の組み方がちがいます。一つ選んでください。",
    none: "はっきりちがう盤面は見つかりませんでした。言葉を増やすか、条件をゆるめてください。",
    size: (rows, columns) => `${rows}×${columns}`,
    white: (white, words) => `白マス${white}・${words}語`,
    pairs: (count) => `黒マスの隣り合い${count}`,
  },
});

const WANTED = 6;
const MAX_ATTEMPTS = 12;
const SECONDS_EACH = 2;
/** Searches of a short list all end alike, but their last few steps differ and are nearly as good. */
const LAST_STEPS = 3;

/** A button that leads to several good grids, each clearly unlike the others and the present one. */
export function Alternatives() {
  const [shown, setShown] = useState(false);
  const show = () => {
    stop();
    setShown(true);
  };
  return (
    <>
      <Button kind="quiet" small icon="grids" onClick={show}>
        {t().open}
      </Button>
      {shown && <Gallery onClose={() => setShown(false)} />}
    </>
  );
}

function Gallery({ onClose }: { onClose: () => void }) {
  const [solutions, setSolutions] = useState<Solution[]>([]);
  const [filler, setFiller] = useState<Word[]>([]);
  const { pending, error, retry } = useResult(async (signal) => {
    const posed = await pose(doc.peek());
    setFiller(posed.filler);
    await findDifferent(posed.problem, puzzle.peek()?.grid, signal, setSolutions);
  }, []);
  const pick = (solution: Solution) => {
    onClose();
    edit(withSolution(doc.value, solution, filler));
  };
  return (
    <Dialog wide title={t().title} onClose={onClose}>
      {error ? (
        <Trouble error={error} onRetry={retry} />
      ) : (
        <p role="status">
          {pending && <span class="spinner" />}{" "}
          {pending ? t().looking : solutions.length > 0 ? t().done : t().none}
        </p>
      )}
      <div class="cards gallery">
        {solutions.map((solution, index) => (
          <Card key={index} solution={solution} onPick={pick} />
        ))}
      </div>
    </Dialog>
  );
}

function Card({ solution, onPick }: { solution: Solution; onPick: (solution: Solution) => void }) {
  const { grid, keyword, tally } = solution;
  const svg = useMemo(
    () =>
      gridSvg(
        { ...trimmed.value, puzzle: { grid, keyword, starters: [], optimal: false } },
        "shown",
      ),
    [solution],
  );
  const sized = doc.value.options.goal === "densest";
  return (
    <button type="button" class="card" onClick={() => onPick(solution)}>
      <GridPicture svg={svg ?? ""} />
      <b>{t().white(tally.white, tally.words)}</b>
      <span class="hint">
        {sized ? t().pairs(tally.blackPairs) : t().size(grid.length, grid[0]?.length ?? 0)}
      </span>
    </button>
  );
}

/** Each worker searches on its own, since sharing grids would make them all alike. */
async function findDifferent(
  problem: Problem,
  present: Grid | undefined,
  signal: AbortSignal,
  report: (found: Solution[]) => void,
): Promise<void> {
  const found: Solution[] = [];
  const isNew = ({ grid }: Solution) =>
    [present, ...found.map((kept) => kept.grid)].every(
      (other) => !other || clearlyDifferent(grid, other),
    );
  let attempts = 0;
  const work = async () => {
    while (!signal.aborted && found.length < WANTED && attempts++ < MAX_ATTEMPTS) {
      const steps: Solution[] = [];
      const onImproved = (solution: Solution) => steps.push(solution);
      await solve(pool(), problem, {
        engine: "search",
        workers: 1,
        seconds: SECONDS_EACH,
        signal,
        onImproved,
      }).catch((thrown) => {
        if (!isRefusal(thrown) || thrown.cause !== "not-found") throw thrown;
      });
      const fresh = steps.slice(-LAST_STEPS).findLast(isNew);
      if (fresh && found.length < WANTED) found.push(fresh);
      report([...found]);
    }
  };
  await Promise.all(Array.from({ length: Math.min(pool().size, WANTED) }, work));
}
