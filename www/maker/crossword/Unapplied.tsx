import { strings } from "../i18n.ts";
import { Button, Notice } from "../ui/index.ts";
import { view } from "../view.ts";
import { leftOut, outdated } from "./derived.ts";
import { LeftOut } from "./LeftOut.tsx";
import { generate } from "./run.ts";

const t = strings({
  en: {
    outdated:
      "This grid is older than your last change to the words or settings, and does not show it.",
    remake: "Make the grid again",
  },
  ja: {
    outdated: "この盤面をつくったあとで変えた言葉や設定が、まだ反映されていません。",
    remake: "盤面をつくり直す",
  },
});

/** Whether the grid that would go out falls short of the words and settings. */
export function hasUnapplied(): boolean {
  return outdated.value || leftOut.value.length > 0;
}

/** Says so, in the steps that do not show the words and settings. */
export function Unapplied() {
  if (!outdated.value) return <LeftOut />;
  const remake = () => {
    view.value = "make";
    generate();
  };
  return (
    <Notice
      tone="warning"
      actions={
        <Button small onClick={remake}>
          {t().remake}
        </Button>
      }
    >
      {t().outdated}
    </Notice>
  );
}
