import { locale, strings } from "../i18n.ts";
import { canRedo, canUndo, redo, undo } from "../store.ts";
import { Button, Choice, LanguageSwitch } from "../ui/index.ts";
import { type View, view } from "../view.ts";
import { KINDS, kind, switchKind } from "./kinds.tsx";
import { LibraryMenu } from "./Library.tsx";

const t = strings({
  en: {
    kind: "Kind of puzzle",
    steps: "Steps",
    views: { make: "Make", print: "Print", share: "Share" },
    undo: "Undo",
    redo: "Redo",
  },
  ja: {
    kind: "パズルの種類",
    steps: "手順",
    views: { make: "つくる", print: "印刷する", share: "公開する" },
    undo: "元に戻す",
    redo: "やり直す",
  },
});

export function Header() {
  const names = Object.entries(KINDS).map(([key, { name }]) => [key, name[locale.value]]);
  return (
    <header class="header">
      <h1 class="brand">
        <svg viewBox="0 0 26 26" aria-hidden="true">
          <path d="M9 1h8v8H9zM17 17h8v8h-8z" fill="currentColor" />
          <path d="M1 9h8v8H1z" fill="#c2452d" />
          <path d="M1 1h24v24H1zM9 1v24M17 1v24M1 9h24M1 17h24" fill="none" stroke="currentColor" />
        </svg>
        <span class="brand-name" lang="ja">
          マス目
        </span>
        <span class="brand-latin" lang="en">
          Masume
        </span>
      </h1>
      <Choice
        label={t().kind}
        hideLabel
        options={Object.fromEntries(names)}
        value={kind.value}
        onChange={switchKind}
      />
      <nav class="steps" aria-label={t().steps}>
        {(Object.entries(t().views) as [View, string][]).map(([step, name]) => (
          <button
            key={step}
            type="button"
            aria-current={view.value === step ? "step" : undefined}
            onClick={() => {
              view.value = step;
            }}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="history">
        <Button
          kind="quiet"
          icon="undo"
          label={t().undo}
          disabled={!canUndo.value}
          onClick={undo}
        />
        <Button
          kind="quiet"
          icon="redo"
          label={t().redo}
          disabled={!canRedo.value}
          onClick={redo}
        />
      </div>
      <div class="header-tools">
        <LibraryMenu />
        <LanguageSwitch />
      </div>
    </header>
  );
}
