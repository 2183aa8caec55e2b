import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { loadTable } from "../../engine/assets.ts";
import { replaceList } from "../crossword/list.ts";
import { plural, strings } from "../i18n.ts";
import { doc, edit, openings } from "../store.ts";
import { Button, Dialog } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { changedTo, refolded } from "./editing.ts";
import { Problem, ReadingField, Table } from "./parts.tsx";
import { closeTask, statuses } from "./state.ts";

const t = strings({
  en: {
    title: "Check the readings",
    about:
      "A grid holds kana, so words in kanji need readings. These are a dictionary's guesses, and names in particular can be wrong. Correct any that are.",
    batch: (shown: number, all: number) => `The first ${shown} of ${all} words are shown.`,
    head: ["Word", "Reading"],
    later: "Later",
    confirm: (count: number) => `Confirm ${plural(count, "reading")}`,
    unsure: "unsure",
  },
  ja: {
    title: "よみを確かめる",
    about:
      "マスにはかなが入るので、漢字の言葉にはよみが必要です。辞書から推測したもので、特に地名や人名は違うことがあります。違うものは直してください。",
    batch: (shown, all) => `${all}語のうち、はじめの${shown}語を表示しています。`,
    head: ["言葉", "よみ"],
    later: "あとで",
    confirm: (count) => `${count}語のよみを確定`,
    unsure: "要確認",
  },
});

/** No more readings are confirmed at once than a person will read. */
const BATCH = 200;

/** Readings typed but not confirmed, by document and spelling. They outlast the dialog. */
const drafts = signal(new Map<string, string>());

/** Suggests a reading for each word that needs one. None is used until the user confirms. */
export function ReadingsDialog({ regenerate }: { regenerate: boolean }) {
  const [{ unread, total }] = useState(() => {
    const all = [...doc.value.words.entries()].filter(
      ([at]) => statuses.value[at] === "needs-reading",
    );
    return { unread: all.slice(0, BATCH), total: all.length };
  });
  const { value, error, pending, retry } = useResult(async () => {
    const spellings = unread.map(([, word]) => word.spelling);
    return pool().call("suggestReadings", [await loadTable("readings"), spellings]);
  }, []);
  const draftKey = (row: number) => `${openings.value} ${unread[row]?.[1].spelling}`;
  const readingAt = (row: number) =>
    drafts.value.get(draftKey(row)) ?? value?.[row]?.readings[0] ?? "";
  const type = (row: number, reading: string) => {
    drafts.value = new Map(drafts.value).set(draftKey(row), reading);
  };
  // A guess that was pieced together is the least sure, and one of several comes next.
  const doubt = (row: number) =>
    value?.[row]?.listed === false ? 2 : Number((value?.[row]?.readings.length ?? 0) > 1);
  const unsureFirst = [...unread.entries()].sort(([a], [b]) => doubt(b) - doubt(a));
  const confirm = () => {
    const words = [...doc.value.words];
    for (const [row, [index, word]] of unread.entries())
      words[index] = refolded({ ...word, reading: readingAt(row).trim() });
    (regenerate || !doc.value.puzzle ? replaceList : edit)(changedTo(words));
    closeTask();
  };
  const actions = (
    <>
      <Button onClick={closeTask}>{t().later}</Button>
      <Button kind="primary" disabled={pending} onClick={confirm}>
        {t().confirm(unread.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={t().title} onClose={closeTask} actions={actions}>
      <p class="hint">
        {t().about} {total > BATCH && t().batch(BATCH, total)}
      </p>
      {!pending && <Problem error={error} onRetry={retry} />}
      <Table head={t().head}>
        {unsureFirst.map(([row, [index, { spelling }]]) => (
          <tr key={index}>
            <td>
              <span lang="ja">{spelling}</span>{" "}
              {doubt(row) > 0 && <span class="tag warning">{t().unsure}</span>}
            </td>
            <td>
              <ReadingField
                spelling={spelling}
                suggestions={value?.[row]?.readings ?? []}
                value={readingAt(row)}
                onChange={(reading) => type(row, reading)}
              />
            </td>
          </tr>
        ))}
      </Table>
    </Dialog>
  );
}
