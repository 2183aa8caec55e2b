import { useState } from "preact/hooks";
import { loadTable } from "../../engine/assets.ts";
import { replaceList } from "../crossword/list.ts";
import { strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, Dialog, Notice } from "../ui/index.ts";
import { pool } from "../workers.ts";
import { changedTo, refolded } from "./editing.ts";
import { ReadingField, Table, useResult } from "./parts.tsx";
import { closeTask, statuses } from "./state.ts";
import { describeError } from "./wording.ts";

const t = strings({
  en: {
    title: "Check the readings",
    about:
      "A grid holds kana, so words in kanji need readings. These are a dictionary's guesses, and names in particular can be wrong. Correct any that are.",
    batch: (shown: number, all: number) => `The first ${shown} of ${all} words are shown.`,
    head: ["Word", "Reading"],
    later: "Later",
    confirm: "These readings are right",
  },
  ja: {
    title: "よみを確かめる",
    about:
      "マスにはかなが入るので、漢字の言葉にはよみが必要です。辞書から推測したもので、特に地名や人名は違うことがあります。違うものは直してください。",
    batch: (shown, all) => `${all}語のうち、はじめの${shown}語を表示しています。`,
    head: ["言葉", "よみ"],
    later: "あとで",
    confirm: "このよみで確定",
  },
});

/** No more readings are confirmed at once than a person will read. */
const BATCH = 200;

/** Suggests a reading for each word that needs one. None is used until the user confirms. */
export function ReadingsDialog({ regenerate }: { regenerate: boolean }) {
  const [{ unread, total }] = useState(() => {
    const all = [...doc.value.words.entries()].filter(
      ([at]) => statuses.value[at] === "needs-reading",
    );
    return { unread: all.slice(0, BATCH), total: all.length };
  });
  const { value, error, pending } = useResult(async () => {
    const spellings = unread.map(([, word]) => word.spelling);
    const found = await pool().call("suggestReadings", [await loadTable("readings"), spellings]);
    return found.map((readings) => readings.split(" ").filter(Boolean));
  }, []);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const readingAt = (row: number) => typed[row] ?? value?.[row]?.[0] ?? "";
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
        {t().confirm}
      </Button>
    </>
  );
  return (
    <Dialog title={t().title} onClose={closeTask} actions={actions}>
      <p class="hint">
        {t().about} {total > BATCH && t().batch(BATCH, total)}
      </p>
      {error !== undefined && <Notice tone="error">{describeError(error)}</Notice>}
      <Table head={t().head}>
        {unread.map(([index, { spelling }], row) => (
          <tr key={index}>
            <td lang="ja">{spelling}</td>
            <td>
              <ReadingField
                spelling={spelling}
                suggestions={value?.[row] ?? []}
                value={readingAt(row)}
                onChange={(reading) => setTyped({ ...typed, [row]: reading })}
              />
            </td>
          </tr>
        ))}
      </Table>
    </Dialog>
  );
}
