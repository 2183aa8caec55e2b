import type { Clue, Replacement } from "#wasm/core";
import { strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, Dialog } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { display } from "./derived.ts";
import { removeWord, replacementsFor } from "./editing.ts";
import { Trouble } from "./Failure.tsx";
import { pose, withSolution } from "./problem.ts";

const t = strings({
  en: {
    title: (word: string) => `Replace ${word}`,
    looking: "Looking for words that fit…",
    some: "These fit in its place, with nothing else changed.",
    none: "No other word fits in its place. The words around it can be moved instead.",
    required: "It is marked “Must use”, so no word can take its place.",
    remove: "Remove it and repair the grid",
  },
  ja: {
    title: (word) => `「${word}」を入れかえる`,
    looking: "入る言葉を探しています…",
    some: "ほかのマスを変えずに入る言葉です。",
    none: "そのまま入る言葉はありません。まわりの言葉を動かして組み直せます。",
    required: "「必ず使う」言葉なので、入れかえられません。",
    remove: "外して組み直す",
  },
});

/** The words that fit where `clue`'s word stands. */
export function Replacements({ clue, onClose }: { clue: Clue; onClose: () => void }) {
  const { puzzle, words, options, language } = doc.value;
  const { value, error, pending, retry } = useResult(async (signal) => {
    const { problem, filler } = await pose(doc.peek());
    return { fitting: puzzle && (await replacementsFor(clue, problem, puzzle, signal)), filler };
  }, []);
  const { fitting = [], filler = [] } = value ?? {};
  const wordOf = (answer: string) =>
    [words, filler].map((list) => list.find((word) => word.answer === answer)).find(Boolean);
  const none = options.required.includes(clue.answer) ? t().required : t().none;
  const remove = () => {
    onClose();
    removeWord(clue);
  };
  const pick = ({ solution }: Replacement) => {
    onClose();
    edit(withSolution(doc.value, solution, filler));
  };
  return (
    <Dialog
      title={t().title(display(clue.answer))}
      onClose={onClose}
      actions={<Button onClick={remove}>{t().remove}</Button>}
    >
      {error ? (
        <Trouble error={error} onRetry={retry} />
      ) : (
        <p role="status">{pending ? t().looking : fitting.length > 0 ? t().some : none}</p>
      )}
      <div class="replacements" lang={language}>
        {fitting.map((replacement) => (
          <button
            key={replacement.answer}
            type="button"
            class="card"
            onClick={() => pick(replacement)}
          >
            <b>{display(replacement.answer)}</b>
            <span class="hint">{wordOf(replacement.answer)?.clue}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
