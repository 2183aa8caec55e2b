import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../i18n.ts";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { Toasts } from "./notices.tsx";

const t = strings({ en: { close: "Close" }, ja: { close: "閉じる" } });

const ENDS = ":is(.dialog-head, .dialog-actions) button:enabled";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** The buttons at its foot. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it before it is removed returns the focus to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onKeyDown={wrapFocus}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label={t().close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      <Toasts inDialog />
      {actions && <div class="dialog-actions row">{actions}</div>}
    </dialog>
  );
}

/** Tab goes round, so that the buttons at the foot of a long table are one step back from its head. */
function wrapFocus(event: KeyboardEvent): void {
  const dialog = event.currentTarget as Element;
  const ends = [...dialog.querySelectorAll<HTMLElement>(ENDS)];
  const [from, to] = event.shiftKey ? [ends[0], ends.at(-1)] : [ends.at(-1), ends[0]];
  if (event.key !== "Tab" || event.target !== from || from === to) return;
  event.preventDefault();
  to?.focus();
}

interface DisclosureProps {
  title: string;
  /** What is set inside, shown while it is folded too. */
  summary?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A section that unfolds on demand. */
export function Disclosure({ title, summary, open, children }: DisclosureProps) {
  return (
    <details class="disclosure" open={open}>
      <summary>
        <Icon name="chevron" />
        <span class="disclosure-title">{title}</span>
        {summary && <span class="disclosure-summary">{summary}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** A button that drops a list of `Button`s, and closes when one is used or the focus leaves. */
export function Menu(props: { label: string; icon?: IconName; children: ComponentChildren }) {
  const element = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    const dismiss = (event: Event) => {
      const menu = element.current;
      if (!menu?.open) return;
      const summary = menu.querySelector("summary");
      const stays =
        event instanceof KeyboardEvent
          ? event.key !== "Escape"
          : (event.type === "click" ? summary : menu)?.contains(event.target as Node);
      if (stays) return;
      if (menu.contains(document.activeElement)) summary?.focus();
      menu.open = false;
    };
    const listening = new AbortController();
    for (const type of ["click", "keydown", "focusin"])
      addEventListener(type, dismiss, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);
  return (
    <details ref={element} class="menu">
      <summary class="button quiet">
        {props.icon && <Icon name={props.icon} />}
        {props.label}
        <Icon name="chevron" />
      </summary>
      <div class="menu-items">{props.children}</div>
    </details>
  );
}
