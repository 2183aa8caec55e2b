import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { strings } from "../i18n.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

const t = strings({ en: { dismiss: "Dismiss" }, ja: { dismiss: "閉じる" } });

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

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map(({ text, tone }) => (
        <Notice key={text} tone={tone} onDismiss={() => dismiss(text)}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
