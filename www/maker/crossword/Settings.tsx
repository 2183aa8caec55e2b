import { useState } from "preact/hooks";
import { limits } from "#wasm/core";
import { plural, strings } from "../i18n.ts";
import { doc, edit, editOptions } from "../store.ts";
import { Button, Checkbox, Disclosure, NumberField } from "../ui/index.ts";
import { display, list, options } from "./derived.ts";
import { Keyword } from "./Keyword.tsx";
import { fixedOnBoard } from "./problem.ts";
import { ShapeEditor, shapeName } from "./ShapeEditor.tsx";

const t = strings({
  en: {
    rules: "Rules",
    japanese: "No touching black squares",
    japaneseHint: "And white corners, as in Japanese magazines.",
    symmetric: "Symmetric",
    symmetricHint: "The black squares look the same upside down.",
    minLength: "Shortest word",
    penalty: "Penalty for touching black squares",
    penaltyHint: "How many white squares to give up to part one pair.",
    changed: (count: number) => `${count} set`,
    shape: "Shape",
    shapeHint:
      "Cut the board to a shape, leave room for a photo, or fix black squares and letters.",
    paint: "Paint the board",
    cells: (count: number) => plural(count, "square"),
    skeleton: "Skeleton",
    skeletonField: "No clues: list the words by length",
    skeletonHint: "Gives away the fewest letters that leave just one solution.",
    on: "On",
    pins: "Pinned words",
    pinsHint: "They stay where they are in every new grid.",
    unpin: (word: string) => `Unpin ${word}`,
    banned: "Banned everyday words",
    allow: (word: string) => `Allow ${word} again`,
  },
  ja: {
    rules: "ルール",
    japanese: "黒マスを隣り合わせない",
    japaneseHint: "四隅も白マスにする、雑誌と同じ決まりです。",
    symmetric: "点対称にする",
    symmetricHint: "逆さにしても黒マスの並びが同じになります。",
    minLength: "最も短い言葉の文字数",
    penalty: "黒マスが隣り合うときの減点",
    penaltyHint: "大きいほど、白マスを減らしてでも黒マスを離します。",
    changed: (count) => `${count}件`,
    shape: "盤面の形",
    shapeHint: "ハート形にする、写真の場所を空ける、黒マスや文字を決めておく、などができます。",
    paint: "マスを塗る",
    cells: (count) => `${count}マス`,
    skeleton: "スケルトン",
    skeletonField: "カギなしで、言葉を文字数順に並べる",
    skeletonHint: "答えが一通りに決まる、最少のヒント文字を入れます。",
    on: "オン",
    pins: "固定した言葉",
    pinsHint: "作り直しても、この位置から動きません。",
    unpin: (word) => `「${word}」の固定をやめる`,
    banned: "禁止した言葉",
    allow: (word) => `「${word}」の禁止をやめる`,
  },
});

/** What unfolds on demand. Each section says what is set in it while it is folded. */
export function Settings() {
  const { skeleton, filler } = doc.value;
  return (
    <div class="settings">
      <Keyword />
      <Rules />
      <Shape />
      <Disclosure title={t().skeleton} summary={skeleton ? t().on : ""}>
        <Checkbox
          label={t().skeletonField}
          hint={t().skeletonHint}
          value={skeleton}
          onChange={(skeleton) => edit({ skeleton })}
        />
      </Disclosure>
      <Pins />
      {filler && <Banned />}
    </div>
  );
}

function Rules() {
  const { goal, rules, symmetric, minLength, penalty } = options.value;
  const { minSide, maxSide, maxPenalty, defaults } = limits();
  const strict = rules === "japanese";
  const penalised = !strict && (goal === "densest" || doc.value.filler);
  const changed = [
    strict,
    symmetric,
    penalised && penalty !== defaults.penalty,
    minLength !== defaults.minLength,
  ].filter(Boolean).length;
  return (
    <Disclosure title={t().rules} summary={changed > 0 ? t().changed(changed) : ""}>
      <Checkbox
        label={t().japanese}
        hint={t().japaneseHint}
        value={strict}
        onChange={(on) => editOptions({ rules: on ? "japanese" : "relaxed" })}
      />
      <Checkbox
        label={t().symmetric}
        hint={t().symmetricHint}
        value={symmetric}
        onChange={(symmetric) => editOptions({ symmetric })}
      />
      <NumberField
        label={t().minLength}
        min={minSide}
        max={maxSide}
        value={minLength}
        onChange={(minLength) => editOptions({ minLength }, "minLength")}
      />
      {penalised && (
        <NumberField
          label={t().penalty}
          hint={t().penaltyHint}
          min={0}
          max={maxPenalty}
          value={penalty}
          onChange={(penalty) => editOptions({ penalty }, "penalty")}
        />
      )}
    </Disclosure>
  );
}

function Shape() {
  const [painting, setPainting] = useState(false);
  const count = fixedOnBoard(options.value).length;
  const { shape } = options.value;
  const summary = [shape && shapeName(shape), count > 0 && t().cells(count)];
  return (
    <Disclosure title={t().shape} summary={summary.filter(Boolean).join(" + ")}>
      <p class="hint">{t().shapeHint}</p>
      <Button onClick={() => setPainting(true)}>{t().paint}</Button>
      {painting && <ShapeEditor onClose={() => setPainting(false)} />}
    </Disclosure>
  );
}

function Pins() {
  const { pinned } = options.value;
  if (pinned.length === 0) return null;
  return (
    <Disclosure title={t().pins} summary={String(pinned.length)}>
      <p class="hint">{t().pinsHint}</p>
      <Removable
        answers={pinned.map(({ answer }) => answer)}
        label={t().unpin}
        onRemove={(answer) =>
          editOptions({ pinned: pinned.filter((pin) => pin.answer !== answer) })
        }
      />
    </Disclosure>
  );
}

/** The author's own excluded words are marked in the list instead. */
function Banned() {
  const { excluded } = options.value;
  const own = new Set(excluded.length > 0 ? list.value.map(({ answer }) => answer) : []);
  const banned = excluded.filter((answer) => !own.has(answer));
  if (banned.length === 0) return null;
  return (
    <Disclosure title={t().banned} summary={String(banned.length)}>
      <Removable
        answers={banned}
        label={t().allow}
        onRemove={(answer) => editOptions({ excluded: excluded.filter((word) => word !== answer) })}
      />
    </Disclosure>
  );
}

interface RemovableProps {
  answers: string[];
  label: (word: string) => string;
  onRemove: (answer: string) => void;
}

function Removable({ answers, label, onRemove }: RemovableProps) {
  return (
    <div class="row">
      {answers.map((answer) => (
        <Button
          key={answer}
          small
          icon="close"
          label={label(display(answer))}
          onClick={() => onRemove(answer)}
        >
          {display(answer)}
        </Button>
      ))}
    </div>
  );
}
