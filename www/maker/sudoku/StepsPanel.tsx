import { useLayoutEffect } from "preact/hooks";
import { tellConclusion } from "#wasm/core";
import { strings } from "../i18n.ts";
import { Button, Crashed } from "../ui/index.ts";
import { view } from "../view.ts";
import { Chart } from "./Chart.tsx";
import {
  crashed,
  earlier,
  endOf,
  explanation,
  moment,
  neighbour,
  show,
  told,
} from "./explanation.ts";
import { Settings } from "./Settings.tsx";
import { useInView } from "./scroll.ts";
import { edit, givens, voice } from "./store.ts";

const t = strings({
  en: {
    heading: "Steps",
    print: "Print the solution",
    first: "To the start",
    back: "Back",
    next: "Next",
    last: "To the solution",
    working: "Working it out…",
    end: "End of this branch",
  },
  ja: {
    heading: "手順",
    print: "解説を印刷",
    first: "最初へ",
    back: "戻る",
    next: "進む",
    last: "解答へ",
    working: "考えています…",
    end: "この枝の終わり",
  },
});

export function StepsPanel() {
  useLayoutEffect(() => {
    addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  }, []);
  const print = () => {
    edit({ layout: "worked" });
    view.value = "print";
  };
  return (
    <section class="panel stack sudoku-side" aria-labelledby="sudoku-steps">
      <div class="panel-head">
        <h2 id="sudoku-steps">{t().heading}</h2>
        <Button small icon="print" disabled={!givens.value} onClick={print}>
          {t().print}
        </Button>
      </div>
      <Settings />
      {explanation.value ? <Steps /> : givens.value && <Waiting />}
    </section>
  );
}

function Waiting() {
  const retry = () => {
    crashed.value = false;
  };
  return crashed.value ? <Crashed onRetry={retry} /> : <p class="hint">{t().working}</p>;
}

function stepByKey(event: KeyboardEvent): void {
  const by = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
  const taken = (event.target as Element).closest("input, select, textarea, dialog");
  if (by && !taken && !event.altKey && !event.metaKey) show(neighbour(by));
}

function Steps() {
  const [whole, branch, now] = [explanation.value, told.value, moment.value];
  const list = useInView<HTMLOListElement>(now);
  if (!whole || !branch) return null;
  const [step, before] = [branch.steps[now.step], earlier.value.length];
  const [back, next] = [neighbour(-1), neighbour(1)];
  return (
    <>
      <div class="sudoku-transport">
        <Button
          icon="first"
          label={t().first}
          disabled={!back}
          onClick={() => show({ branch: 0, step: 0 })}
        />
        <Button disabled={!back} onClick={() => show(back)}>
          {t().back}
        </Button>
        <Button disabled={!next} onClick={() => show(next)}>
          {t().next}
        </Button>
        <Button
          icon="last"
          label={t().last}
          disabled={!next}
          onClick={() => show(endOf(whole.branches.length - 1))}
        />
      </div>
      <div class="sudoku-told" aria-live="polite">
        <b>{step ? `${before + now.step + 1}. ${step.technique}` : branch.end}</b>
        <p>{step ? step.text : !next && tellConclusion(whole.assumptions, voice.value)}</p>
      </div>
      {whole.assumptions > 0 && <Chart explanation={whole} />}
      <h3>{branch.heading}</h3>
      <ol ref={list} class="sudoku-steps">
        {[...branch.steps, undefined].map((own, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index === now.step}
              onClick={() => show({ ...now, step: index })}
            >
              <span>{own && before + index + 1}</span>
              <span>{own?.technique ?? t().end}</span>
              <b>{own?.outcome}</b>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
