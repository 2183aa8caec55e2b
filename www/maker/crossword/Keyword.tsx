import { fold, withKeyword } from "#wasm/core";
import { isRefusal } from "../../engine/solve.ts";
import { strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Disclosure, Notice, TextField } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { display, filler, list, options, outdated, puzzle } from "./derived.ts";
import { pose } from "./problem.ts";
import { explain } from "./refusals.ts";
import { failure } from "./run.ts";

const t = strings({
  en: {
    title: "Keyword",
    field: "Hidden word",
    hint: "Its letters go in double boxes, for readers to collect. Good for prize draws.",
  },
  ja: {
    title: "キーワード（二重ワク）",
    field: "キーワード",
    hint: "二重ワクの文字を並べると、この言葉になります。懸賞やスタンプラリーに。",
  },
});

export function Keyword() {
  const { language, keepAccents } = doc.value;
  const keyword = display(options.value.keyword);
  const unmet = keyword && (!puzzle.value || outdated.value) && !failure.value;
  return (
    <Disclosure title={t().title} summary={keyword}>
      <TextField
        lazy
        label={t().field}
        hint={t().hint}
        lang={language}
        value={keyword}
        onChange={(text) => setKeyword(fold(text, { language, keepAccents }))}
      />
      {unmet && <MissingLetter />}
    </Disclosure>
  );
}

/** A grid that already has the keyword's letters is kept. */
function setKeyword(keyword: string): void {
  const marked = puzzle.value && withKeyword(puzzle.value, keyword);
  edit({ options: { ...options.value, keyword }, puzzle: marked ?? puzzle.value });
}

/** Names a letter that the words lack, before a grid is asked for. Other refusals wait for that. */
function MissingLetter() {
  const { error, pending } = useResult(
    async (signal) => {
      const { problem } = await pose(doc.peek());
      await pool().call(
        "plan",
        [problem, { engine: "search", seed: 0, keepGoing: false }, 1],
        signal,
      );
    },
    [list.value, options.value, filler.value],
  );
  const missing = !pending && isRefusal(error) && error.cause === "keyword-letter";
  return missing && <Notice tone="warning">{explain(error)}</Notice>;
}
