import { useEffect, useLayoutEffect } from "preact/hooks";
import { PrintView } from "../print/PrintView.tsx";
import { Settled } from "../print/Settled.tsx";
import { ShareView } from "../share/ShareView.tsx";
import { redo, undo } from "../store.ts";
import { Toasts } from "../ui/index.ts";
import { view } from "../view.ts";
import { warmOnApproach } from "../workers.ts";
import { Header } from "./Header.tsx";
import { KINDS, kind } from "./kinds.tsx";
import { StorageWarning } from "./Library.tsx";
import "./shell.css";

export function App() {
  useLayoutEffect(() => {
    warmOnApproach();
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  // On a phone the steps stay in reach, so one may be chosen from far down the page.
  useEffect(() => void scrollTo(0, 0), [view.value]);
  const { Workbench } = KINDS[kind.value];
  return (
    <div class="app">
      <Header />
      <main class="view">
        <StorageWarning />
        {view.value === "make" ? (
          <Workbench />
        ) : (
          <Settled>{view.value === "print" ? <PrintView /> : <ShareView />}</Settled>
        )}
      </main>
      <Toasts />
    </div>
  );
}

/** Text fields and dialogs keep the keys for their own undo. */
function undoByKey(event: KeyboardEvent): void {
  const typing = (event.target as Element).closest("input[type=text], textarea, dialog");
  if (typing || event.defaultPrevented || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}
