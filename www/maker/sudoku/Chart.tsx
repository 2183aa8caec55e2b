import { useMemo } from "preact/hooks";
import { type Explanation, tellStep } from "#wasm/core";
import { plural, strings } from "../i18n.ts";
import { endOf, moment, show } from "./explanation.ts";
import { useInView } from "./scroll.ts";
import { voice } from "./store.ts";

const t = strings({
  en: {
    heading: (forks: number) => `Branch chart: ${plural(forks, "fork")}`,
    start: "Givens",
    ends: { fork: "fork", solved: "solution", contradiction: "contradiction" },
  },
  ja: {
    heading: (forks: number) => `分岐チャート（${forks}か所）`,
    start: "問題",
    ends: { fork: "分岐", solved: "解", contradiction: "矛盾" },
  },
});

const MARKS = { fork: "●", solved: "✓", contradiction: "×" };

/** Each branch has two nodes: its assumption, and its end. */
export function Chart({ explanation: { branches, assumptions } }: { explanation: Explanation }) {
  const [now, spoken] = [moment.value, voice.value];
  const box = useInView<HTMLUListElement>(now.branch);
  const names = useMemo(
    () =>
      branches.map(
        ({ steps: [first] }, index) => index && first && tellStep(first, spoken).outcome,
      ),
    [branches, spoken],
  );
  const under = (parent?: number) =>
    branches.map((branch, index) => {
      if (branch.parent !== parent) return null;
      const end = typeof branch.end === "string" ? branch.end : "contradiction";
      const name = names[index] || t().start;
      return (
        <li key={index}>
          <div class={`sudoku-node ${end}`} aria-current={index === now.branch}>
            <button type="button" onClick={() => show({ branch: index, step: 0 })}>
              {name}
            </button>
            <button
              type="button"
              aria-label={`${name}: ${t().ends[end]}`}
              title={t().ends[end]}
              onClick={() => show(endOf(index))}
            >
              {MARKS[end]}
            </button>
          </div>
          {end === "fork" && <ul>{under(index)}</ul>}
        </li>
      );
    });
  return (
    <>
      <h3>{t().heading(assumptions)}</h3>
      <ul ref={box} class="sudoku-chart">
        {under()}
      </ul>
    </>
  );
}
