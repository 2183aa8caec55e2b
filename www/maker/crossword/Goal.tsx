import { useId } from "preact/hooks";
import { limits } from "#wasm/core";
import { strings } from "../i18n.ts";
import { doc, edit, editOptions } from "../store.ts";
import { Checkbox, NumberField } from "../ui/index.ts";
import { type Aim, aimOf, withAim } from "./aim.ts";
import { hasLexicon } from "./lexicon.ts";

const t = strings({
  en: {
    goal: "Goal",
    aims: {
      densest: ["Pack the grid", "Picks the words that fill it best."],
      "fit-all": ["Use all my words", "In the smallest grid that holds them."],
      filler: ["Add everyday words", "They fill the gaps, and come with clues."],
    },
    rows: "Rows",
    columns: "Columns",
    onPage: "Keep it nearly square, to suit a page",
    everyWord: "Use every word of mine, and choose the size for me",
    painted:
      "A painted board keeps its size. Clear it under Shape to have the size chosen for you.",
    easy: "Easy words only, for children",
    easyHint: "From the next grid on.",
  },
  ja: {
    goal: "つくり方",
    aims: {
      densest: ["ぎっしり詰める", "盤面がよく埋まる言葉を選びます。"],
      "fit-all": ["全部の言葉を使う", "なるべく小さな盤面に収めます。"],
      filler: ["身近な言葉で補う", "すき間をカギつきで埋めます。"],
    },
    rows: "タテ",
    columns: "ヨコ",
    onPage: "紙に収まりやすい、正方形に近い形にする",
    everyWord: "自分の言葉を全部使い、大きさはおまかせにする",
    painted:
      "マスを塗った盤面は、この大きさのままです。おまかせにするには「盤面の形」で消してください。",
    easy: "やさしい言葉だけで補う",
    easyHint: "子ども向け。次の盤面から。",
  },
});

/** The goal, and what it needs to know. */
export function Goal() {
  const { options, filler, language } = doc.value;
  const [aim, group] = [aimOf(doc.value), useId()];
  const [densest, painted] = [options.goal === "densest", options.fixed.length > 0];
  const aims: Aim[] = ["densest", "fit-all"];
  if (hasLexicon(language)) aims.push("filler");
  return (
    <>
      <fieldset class="aims">
        <legend class="visually-hidden">{t().goal}</legend>
        {aims.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === aim}
              onChange={() => edit(withAim(doc.value, choice))}
            />
            <b>{t().aims[choice][0]}</b>
            <span class="hint">{t().aims[choice][1]}</span>
          </label>
        ))}
      </fieldset>
      {(densest || painted) && <Size />}
      {!densest && painted && <p class="hint">{t().painted}</p>}
      {aim === "fit-all" && !painted && !options.shape && (
        <Checkbox
          label={t().onPage}
          value={options.goal === "fit-all-on-page"}
          onChange={(onPage) => editOptions({ goal: onPage ? "fit-all-on-page" : "fit-all" })}
        />
      )}
      {aim === "filler" && (
        <Checkbox
          label={t().everyWord}
          value={!densest}
          onChange={(all) => editOptions({ goal: all ? "fit-all-on-page" : "densest" })}
        />
      )}
      {aim === "filler" && filler && (
        <Checkbox
          label={t().easy}
          hint={t().easyHint}
          value={filler.easyOnly}
          onChange={(easyOnly) => edit({ filler: { ...filler, easyOnly } })}
        />
      )}
    </>
  );
}

function Size() {
  const { minSide, maxSide } = limits();
  const field = (side: "rows" | "columns") => (
    <NumberField
      label={t()[side]}
      min={minSide}
      max={maxSide}
      value={doc.value.options[side]}
      onChange={(length) => editOptions({ [side]: length }, side)}
    />
  );
  return (
    <div class="size">
      {field("rows")}
      <span aria-hidden="true">×</span>
      {field("columns")}
    </div>
  );
}
