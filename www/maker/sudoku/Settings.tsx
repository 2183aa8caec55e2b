import { strings } from "../i18n.ts";
import { Select } from "../ui/index.ts";
import { doc, edit } from "./store.ts";

const t = strings({
  en: {
    rules: "Techniques",
    sets: { seven: "The seven rules", all: "All" },
    notation: "Cell names",
  },
  ja: {
    rules: "使う手筋",
    sets: { seven: "7つの法則", all: "すべて" },
    notation: "枡の呼び方",
  },
});

const NOTATIONS = { mgrw: "M23, G, R, W", rc: "r2c3" };

/** How steps and hints are found and told. */
export function Settings() {
  const { rules, notation } = doc.value;
  return (
    <div class="sudoku-pair">
      <Select
        label={t().rules}
        options={t().sets}
        value={rules}
        onChange={(rules) => edit({ rules })}
      />
      <Select
        label={t().notation}
        options={NOTATIONS}
        value={notation}
        onChange={(notation) => edit({ notation })}
      />
    </div>
  );
}
