import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  /** A view has one `primary` button at most. */
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  /** The name and tooltip of a button whose children do not say it. */
  label?: string;
  small?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  type?: "button" | "submit";
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { kind = "plain", type, icon, label, small, pressed, disabled, onClick, children } = props;
  // A disabled button would drop the focus, so one that has it only says that it is disabled.
  const [focused, setFocused] = useState(false);
  const classes = ["button", kind, small && "small", !children && "icon-only"];
  return (
    <button
      type={type ?? "button"}
      class={classes.filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      disabled={disabled && !focused}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
