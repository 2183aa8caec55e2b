import { strings } from "../i18n.ts";
import type { Trace } from "./run.ts";

const t = strings({
  en: {
    score: "Score",
    cells: "Cells",
    seconds: (seconds: string) => `${seconds} s`,
    summary: (name: string, first: number, last: number, time: string) =>
      `${name} against time: from ${first} to ${last} in ${time}`,
  },
  ja: {
    score: "得点",
    cells: "マス数",
    seconds: (seconds) => `${seconds}秒`,
    summary: (name, first, last, time) => `${name}の推移：${time}で${first}から${last}へ`,
  },
});

const [WIDTH, HEIGHT] = [100, 30];
/** The first crude grids would flatten all that follows, so the axis leaves out this share of the time. */
const IGNORED_START = 0.02;

/** The best score against time. When every word is to fit, the number of cells, which falls. */
export function ScorePlot({ trace: { points, seconds, fitAll } }: { trace: Trace }) {
  const values = points.map(({ value }) => value);
  const [first, last] = [values[0], values.at(-1)];
  if (first === undefined || last === undefined) return null;
  const from = points.findLastIndex((point) => point.seconds <= seconds * IGNORED_START);
  const shown = values.slice(Math.max(from, 0));
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const x = (time: number) => (WIDTH * time) / Math.max(seconds, 0.1);
  const y = (value: number) =>
    high > low ? HEIGHT * Math.min(1, Math.max(0, (high - value) / (high - low))) : HEIGHT / 2;
  const steps = points.map((point) => `H${x(point.seconds)}V${y(point.value)}`);
  const start = x(points[0]?.seconds ?? 0);
  const line = `M${start} ${y(first)}${steps.join("")}H${WIDTH}`;
  const [name, time] = [fitAll ? t().cells : t().score, t().seconds(seconds.toFixed(1))];
  return (
    <div class="score-plot" role="img" aria-label={t().summary(name, first, last, time)}>
      <span>
        {name} <b>{last}</b>
      </span>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d={`${line}V${HEIGHT + 3}H${start}z`} />
        <path class="line" d={line} />
      </svg>
      <span>{time}</span>
    </div>
  );
}
