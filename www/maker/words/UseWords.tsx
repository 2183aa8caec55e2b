import { useMemo } from "preact/hooks";
import type { Folding, Word } from "#wasm/core";
import { isSample } from "../crossword/list.ts";
import { plural, strings } from "../i18n.ts";
import { doc } from "../store.ts";
import { Button, Notice, notify } from "../ui/index.ts";
import { addWords, cluesAtRisk, replaceWords } from "./editing.ts";
import { describeError } from "./wording.ts";

const t = strings({
  en: {
    use: (count: number) => (count ? `Use ${plural(count, "word")}` : "Use these words"),
    add: "Add to the list",
    replace: "Replace the list",
    atRisk: (count: number, words: string) =>
      `Replacing the list removes or overwrites ${plural(count, "clue")} (${words}). Adding keeps them all.`,
  },
  ja: {
    use: (count) => (count ? `この${count}語を使う` : "この言葉を使う"),
    add: "リストに追加",
    replace: "リストを置き換える",
    atRisk: (count, words) =>
      `置き換えると、今あるカギのうち${count}件（${words}）が消えるか上書きされます。追加ならすべて残ります。`,
  },
});

const NAMED_WORDS = 3;

interface UseProps {
  words: Word[];
  folding: Folding;
  /** The puzzle's title from now on. */
  title?: string;
  disabled?: boolean;
  onDone: (replaced: boolean) => void;
}

/** The foot of a dialog that brings words: they replace the list or join it. */
export function UseWords({ words, folding, title, disabled, onDone }: UseProps) {
  const fresh = doc.value.words.length === 0 || isSample(doc.value);
  const atRisk = useMemo(
    () => cluesAtRisk(words, folding),
    [words, folding.language, folding.keepAccents],
  );
  const named = atRisk.slice(0, NAMED_WORDS).map(({ spelling }) => spelling);
  if (atRisk.length > NAMED_WORDS) named.push("…");
  const apply = (action: typeof addWords) => () => {
    try {
      action(words, folding, title);
      onDone(action === replaceWords);
    } catch (thrown) {
      notify(describeError(thrown), "error");
    }
  };
  const unusable = disabled || words.length === 0;
  return (
    <>
      {words.length > 0 && atRisk.length > 0 && (
        <Notice tone="warning">{t().atRisk(atRisk.length, named.join(", "))}</Notice>
      )}
      {!fresh && (
        <Button disabled={unusable} onClick={apply(addWords)}>
          {t().add}
        </Button>
      )}
      <Button kind="primary" disabled={unusable} onClick={apply(replaceWords)}>
        {fresh ? t().use(words.length) : t().replace}
      </Button>
    </>
  );
}
