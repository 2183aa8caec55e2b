import { type Diagnosis, limits, type Options, type Problem, type Refusal } from "#wasm/core";
import { isRefusal } from "../../engine/solve.ts";
import { strings } from "../i18n.ts";
import { editOptions } from "../store.ts";
import { Button, Crashed, Notice } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { display, options } from "./derived.ts";
import { explain } from "./refusals.ts";
import { type failure, generate, keepGoing } from "./run.ts";

const t = strings({
  en: {
    diagnosing: "Looking for the cause…",
    clash: (words: string[]) =>
      words.length > 1
        ? `These must-use words do not fit together: ${words.join(", ")}.`
        : `The must-use word ${words[0]} has no place.`,
    resize: (rows: number, columns: number) => `Make it ${rows} × ${columns}`,
    works: (rows: number, columns: number, proved: boolean) =>
      `The smallest size ${proved ? "that works" : "found to work"} is ${rows} × ${columns}.`,
    release: (word: string) => `Do not insist on ${word}`,
    unpin: "Unpin every word",
    relax: "Let black squares touch",
    longer: "Try for longer",
  },
  ja: {
    diagnosing: "原因を調べています…",
    clash: (words) =>
      words.length > 1
        ? `必ず使う言葉の「${words.join("」「")}」は、同時には入りません。`
        : `必ず使う言葉の「${words[0]}」を置ける場所がありません。`,
    resize: (rows, columns) => `${rows}×${columns}でつくる`,
    works: (rows, columns, proved) =>
      `${proved ? "つくれる" : "つくれると分かった"}最小の大きさは${rows}×${columns}です。`,
    release: (word) => `「${word}」はなくてもよい`,
    unpin: "言葉の固定をすべてやめる",
    relax: "黒マスの隣り合いを許す",
    longer: "さらに探す",
  },
});

/** Why a run made no grid, with a button for each way out. */
export function Failure({ problem, reason, retry }: NonNullable<typeof failure.value>) {
  return isRefusal(reason) ? (
    <Refused problem={problem} refusal={reason} />
  ) : (
    <Crashed onRetry={retry} />
  );
}

/** Whatever the solver threw, in the user's language. */
export function Trouble({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (isRefusal(error)) return <Notice tone="error">{explain(error)}</Notice>;
  return <Crashed onRetry={onRetry} />;
}

function Refused({ problem, refusal }: { problem?: Problem; refusal: Refusal }) {
  const open = ["impossible", "not-found", "required-too-long"].includes(refusal.cause);
  // The refusal stands by itself, should the diagnosis fail.
  const { value, pending } = useResult(
    async (signal) => (open && problem ? pool().call("diagnose", [problem], signal) : undefined),
    [refusal],
  );
  const known = pending ? undefined : value;
  // The diagnosis may bring the proof that the run lacked.
  const cause: Refusal =
    refusal.cause === "not-found" && known?.impossible ? { cause: "impossible" } : refusal;
  const buttons = Object.entries(remedies(cause, known)).map(([name, change]) => (
    <Button key={name} small onClick={() => remake(change)}>
      {name}
    </Button>
  ));
  if (cause.cause === "not-found") {
    buttons.unshift(
      <Button small onClick={keepGoing}>
        {t().longer}
      </Button>,
    );
  }
  return (
    <Notice tone="error" actions={buttons.length > 0 && buttons}>
      <p>{explain(cause)}</p>
      {open && pending && (
        <p>
          <span class="spinner" /> {t().diagnosing}
        </p>
      )}
      {known && known.clash.length > 0 && !("word" in cause) && (
        <p>{t().clash(known.clash.map(display))}</p>
      )}
      {known?.size && <p>{t().works(...known.size, known.smallest)}</p>}
    </Notice>
  );
}

/** Each change that may help, by the name of its button. */
function remedies(refusal: Refusal, diagnosis?: Diagnosis): Record<string, Partial<Options>> {
  const { goal, rows, columns, required, fixed, pinned, rules } = options.value;
  const changes: Record<string, Partial<Options>> = {};
  const resize = (rows: number, columns: number) => {
    if (goal === "densest" || fixed.length > 0)
      changes[t().resize(rows, columns)] = { rows, columns };
  };
  const resizeTo = (side: number) => resize(Math.max(rows, side), Math.max(columns, side));
  if (diagnosis?.size) resize(...diagnosis.size);
  if (refusal.cause === "no-word-fits" && refusal.shortest <= limits().maxSide) {
    resizeTo(refusal.shortest);
  }
  if (refusal.cause === "too-small-for-shape") resizeTo(refusal.side);
  for (const word of "word" in refusal ? [refusal.word] : (diagnosis?.clash ?? [])) {
    changes[t().release(display(word))] = {
      required: required.filter((answer) => answer !== word),
      pinned: pinned.filter(({ answer }) => answer !== word),
    };
  }
  if (["impossible", "not-found", "fixed-cell"].includes(refusal.cause)) {
    if (pinned.length > 0) changes[t().unpin] = { pinned: [] };
    if (rules === "japanese") changes[t().relax] = { rules: "relaxed" };
  }
  return changes;
}

function remake(change: Partial<Options>): void {
  const gesture = Symbol();
  editOptions(change, gesture);
  generate(gesture);
}
