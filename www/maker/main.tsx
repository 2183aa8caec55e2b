import "./styles/tokens.css";
import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { setScriptRunner } from "../engine/assets.ts";
import { loadCore } from "../engine/wasm.ts";
import { watchCrossword } from "./crossword/index.tsx";
import { locale, strings } from "./i18n.ts";
import { startLibrary } from "./library/autosave.ts";
import { addScript } from "./scripts.ts";
import { App } from "./shell/App.tsx";
import { Entrance } from "./shell/Entrance.tsx";
import { firstDocument } from "./shell/kinds.tsx";
import { keepFocus } from "./ui/focus.ts";
import { Notice } from "./ui/index.ts";

const t = strings({
  en: {
    title: "Masume: puzzle maker",
    cannotStart:
      "Masume could not start. Keep index.html beside its pkg folder (unpack the ZIP first), and use a current Chrome, Edge, Firefox or Safari.",
  },
  ja: {
    title: "マス目 Masume｜パズル作成",
    cannotStart:
      "起動できませんでした。index.html と pkg フォルダーを同じ場所に置き（ZIP は展開してから）、最新の Chrome・Edge・Firefox・Safari で開いてください。",
  },
});

async function start(): Promise<void> {
  setScriptRunner(addScript);
  await loadCore();
  startLibrary(() => firstDocument("crossword"));
  watchCrossword();
  keepFocus();
  render(
    <Entrance>
      <App />
    </Entrance>,
    document.body,
  );
}

effect(() => {
  document.documentElement.lang = locale.value;
  document.title = t().title;
});

start().catch((error) => {
  console.error(error);
  render(<Notice tone="error">{t().cannotStart}</Notice>, document.body);
});
