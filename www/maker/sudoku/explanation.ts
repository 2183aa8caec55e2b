// The current puzzle's explanation, and the moment of it that is shown.

import { batch, computed, effect, signal } from "@preact/signals";
import { type Branch, type Explanation, tellBranch } from "#wasm/core";
import { queue } from "../pacing.ts";
import { pool } from "../workers.ts";
import { givens, rules, voice } from "./store.ts";

/** `step` is the next to be taken. It is one past the last at the branch's end. */
export interface Moment {
  branch: number;
  step: number;
}

const found = signal<Explanation & { rules: string }>();
export const moment = signal<Moment>({ branch: 0, step: 0 });

/** Nothing while it is being worked out. */
export const explanation = computed(() =>
  found.value?.puzzle === givens.value && found.value?.rules === rules.value
    ? found.value
    : undefined,
);
const branchIndex = computed(() => moment.value.branch);
export const branch = computed(() => explanation.value?.branches[branchIndex.value]);
export const told = computed(() => branch.value && tellBranch(branch.value, voice.value));

/** The steps of the branches that lead to the one shown. */
export const earlier = computed(() => {
  const before = (own?: Branch): Branch["steps"] => {
    const parent = explanation.value?.branches[own?.parent ?? -1];
    return parent ? [...before(parent), ...parent.steps] : [];
  };
  return before(branch.value);
});

/** Whether the worker failed to explain the puzzle. Clearing it tries again. */
export const crashed = signal(false);
const inTurn = queue();

/** Explains each puzzle in a worker as it is shown. Returns how to stop. */
export function watchExplanation(): () => void {
  return effect(() => {
    const [grid, chosen] = [givens.value, rules.value];
    if (!grid || crashed.value || explanation.peek()) return;
    const stale = new AbortController();
    const explain = async () => {
      const result = await pool().call("explainSudoku", [grid, chosen]);
      stale.signal.throwIfAborted();
      batch(() => {
        found.value = { ...result, rules: chosen };
        moment.value = { branch: 0, step: 0 };
      });
    };
    inTurn(stale.signal, explain).catch(() => {
      if (!stale.signal.aborted) crashed.value = true;
    });
    return () => stale.abort();
  });
}

export function endOf(index: number): Moment {
  return { branch: index, step: explanation.value?.branches[index]?.steps.length ?? 0 };
}

/** The moment before or after the one shown, through the whole chart. */
export function neighbour(by: 1 | -1): Moment | undefined {
  const { branch: index, step } = moment.value;
  if (step + by >= 0 && step + by <= endOf(index).step) return { branch: index, step: step + by };
  if (!explanation.value?.branches[index + by]) return undefined;
  return by > 0 ? { branch: index + 1, step: 0 } : endOf(index - 1);
}

export function show(to: Moment | undefined): void {
  if (to) moment.value = to;
}
