import type { ComponentChildren } from "preact";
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

export function Button({ kind = "plain", icon, label, small, pressed, children, ...rest }: Props) {
  const classes = ["button", kind, small && "small", !children && "icon-only"];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
