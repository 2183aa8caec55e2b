import { useState } from "preact/hooks";
import { loadTable } from "../../engine/assets.ts";
import { list } from "../crossword/derived.ts";
import { hasLexicon } from "../crossword/lexicon.ts";
import { plural, strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, Checkbox, Dialog } from "../ui/index.ts";
import { useResult } from "../useResult.ts";
import { pool } from "../workers.ts";
import { Table } from "./parts.tsx";

const t = strings({
  en: {
    offer: (count: number) => `Ready-made clues for ${plural(count, "word")}`,
    title: "Ready-made clues",
    about:
      "These words have no clue yet, and the built-in word list has one. Untick any that mean something else here.",
    head: ["Word", "Clue"],
    use: (count: number) => `Use ${plural(count, "clue")}`,
  },
  ja: {
    offer: (count) => `${count}語にカギの候補があります`,
    title: "カギの候補",
    about:
      "カギのない言葉のうち、内蔵の辞書にあるものです。意味が違うものは、チェックを外してください。",
    head: ["言葉", "カギ"],
    use: (count) => `${count}件のカギを使う`,
  },
});

/** The most that the dialog shows at once. */
const BATCH = 200;

/** Offers the lexicon's clues for the author's words that have none. */
export function ClueOffer() {
  const { words, language } = doc.value;
  const [open, setOpen] = useState(false);
  const [refused, setRefused] = useState<number[]>([]);
  const wanted = hasLexicon(language) && words.some(({ clue }) => !clue);
  const { value, pending } = useResult(async () => {
    if (!wanted) return [];
    return pool().call("lexiconClues", [await loadTable(`lexicon-${language}`), list.peek()]);
  }, [wanted, language, list.value]);
  const clues = pending ? [] : (value ?? []);
  const offered = clues.flatMap((clue, index) => (clue && !words[index]?.clue ? [index] : []));
  if (offered.length === 0) return null;

  const shown = offered.slice(0, BATCH);
  const taken = new Set(shown.filter((index) => !refused.includes(index)));
  const close = () => {
    setOpen(false);
    setRefused([]);
  };
  const use = () => {
    edit({
      words: words.map((word, at) => (taken.has(at) ? { ...word, clue: clues[at] ?? "" } : word)),
    });
    close();
  };
  const action = (
    <Button kind="primary" disabled={taken.size === 0} onClick={use}>
      {t().use(taken.size)}
    </Button>
  );
  return (
    <>
      <Button small icon="book" onClick={() => setOpen(true)}>
        {t().offer(offered.length)}
      </Button>
      {open && (
        <Dialog title={t().title} onClose={close} actions={action}>
          <p class="hint">{t().about}</p>
          <Table head={t().head}>
            {shown.map((index) => (
              <tr key={index}>
                <td>
                  <Checkbox
                    label={words[index]?.spelling ?? ""}
                    value={taken.has(index)}
                    onChange={(ticked) =>
                      setRefused(
                        ticked ? refused.filter((at) => at !== index) : [...refused, index],
                      )
                    }
                  />
                </td>
                <td>{clues[index]}</td>
              </tr>
            ))}
          </Table>
        </Dialog>
      )}
    </>
  );
}
