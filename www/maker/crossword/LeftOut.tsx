import { plural, strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Button, Notice } from "../ui/index.ts";
import { view } from "../view.ts";
import { withAim } from "./aim.ts";
import { leftOut } from "./derived.ts";
import { hasLexicon } from "./lexicon.ts";
import { generate, running } from "./run.ts";

const t = strings({
  en: {
    left: (words: string[]) =>
      `The grid lacks ${plural(words.length, "word")}: ${words.join(", ")}. If you have added words, make it again. A word that shares too few letters with the rest, or is too long or short, cannot go in.`,
    cramped: "Rules, pins or a painted board may also leave too little room.",
    join: "Link them in with everyday words",
  },
  ja: {
    left: (words) =>
      `盤面に入っていない言葉が${words.length}語あります：${words.join("、")}。あとから足した言葉は、つくり直すと反映されます。ほかの言葉と交差できない言葉や、長さが合わない言葉は入りません。`,
    cramped: "ルール・固定・塗ったマスのために、場所が足りないのかもしれません。",
    join: "身近な言葉でつないで入れる",
  },
});

/** Where every word was asked for, none is dropped in silence. It may be newer than the grid. */
export function LeftOut() {
  if (running.value || leftOut.value.length === 0) return null;
  const { options, filler, language } = doc.value;
  const { rules, symmetric, fixed, pinned } = options;
  const cramped = rules === "japanese" || symmetric || fixed.length + pinned.length > 0;
  const action = !filler && hasLexicon(language) && (
    <Button small onClick={joinWithFiller}>
      {t().join}
    </Button>
  );
  return (
    <Notice tone="warning" actions={action}>
      {t().left(leftOut.value)} {cramped && t().cramped}
    </Notice>
  );
}

function joinWithFiller(): void {
  const [before, gesture] = [doc.value, Symbol()];
  const filled = { ...before, ...withAim(before, "filler") };
  edit({ ...filled, options: { ...filled.options, goal: before.options.goal } }, gesture);
  view.value = "make";
  generate(gesture);
}
