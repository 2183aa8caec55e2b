import { useEffect } from "preact/hooks";
import { StorageWarning } from "../library/Library.tsx";
import { PrintView } from "../print/PrintView.tsx";
import { Settled } from "../print/Settled.tsx";
import { ShareView } from "../share/ShareView.tsx";
import { redo, undo } from "../store.ts";
import { Toasts } from "../ui/index.ts";
import { warmOnApproach } from "../workers.ts";
import { Header } from "./Header.tsx";
import { KINDS, kind } from "./kinds.ts";
import { view } from "./view.ts";
import "./shell.css";

export function App() {
  useEffect(() => {
    warmOnApproach();
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  const { Workbench } = KINDS[kind.value];
  return (
    <div class="app">
      <Header />
      <main class={`view view-${view.value}`}>
        <StorageWarning />
        {view.value === "print" && (
          <Settled>
            <PrintView />
          </Settled>
        )}
        {view.value === "share" && (
          <Settled>
            <ShareView />
          </Settled>
        )}
        {view.value === "make" && <Workbench />}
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
