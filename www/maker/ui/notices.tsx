import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { strings } from "../i18n.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

const t = strings({
  en: {
    dismiss: "Dismiss",
    crashed:
      "That did not finish: memory ran out, or a file could not be read. Your work is safe. If it happens again, check that the pkg folder is complete.",
    retry: "Try again",
  },
  ja: {
    dismiss: "閉じる",
    crashed:
      "途中で止まりました（メモリ不足か、ファイルを読めなかったようです）。作業中の内容は残っています。続くときは、pkg フォルダーがそろっているか確かめてください。",
    retry: "もう一度試す",
  },
});

const ICONS = { info: "info", success: "check", warning: "warning", error: "warning" } as const;
const TOAST_MILLISECONDS = 5000;

type Tone = keyof typeof ICONS;

interface Props {
  tone?: Tone;
  /** Buttons that offer the way out. */
  actions?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
}

/** A message that stands beside what it is about. */
export function Notice({ tone = "info", actions, onDismiss, children }: Props) {
  return (
    <div class={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={ICONS[tone]} />
      <div class="notice-body">
        <div>{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {onDismiss && (
        <Button kind="quiet" small icon="close" label={t().dismiss} onClick={onDismiss} />
      )}
    </div>
  );
}

/** What to say when a worker has crashed, or a script has not loaded. */
export const describeCrash = () => t().crashed;

export function Crashed({ onRetry }: { onRetry: () => void }) {
  const action = (
    <Button small icon="refresh" onClick={onRetry}>
      {t().retry}
    </Button>
  );
  return (
    <Notice tone="error" actions={action}>
      {describeCrash()}
    </Notice>
  );
}

const toasts = signal<{ text: string; tone: Tone }[]>([]);

/** A message over the page. Warnings and errors stay until they are dismissed. */
export function notify(text: string, tone: Tone = "success"): void {
  dismiss(text);
  toasts.value = [...toasts.value, { text, tone }];
  if (tone === "success" || tone === "info") setTimeout(dismiss, TOAST_MILLISECONDS, text);
}

function dismiss(text: string): void {
  toasts.value = toasts.value.filter((toast) => toast.text !== text);
}

/** A modal dialog shuts out the page's toasts, so it shows those that come while it is open. */
export function Toasts({ inDialog }: { inDialog?: boolean }) {
  const [earlier] = useState(inDialog ? toasts.peek() : []);
  const shown = toasts.value.filter((toast) => !earlier.includes(toast));
  return (
    <div class={inDialog ? "dialog-toasts" : "toasts"} aria-live="polite">
      {shown.map(({ text, tone }) => (
        <Notice key={text} tone={tone} onDismiss={() => dismiss(text)}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
