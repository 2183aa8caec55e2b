import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

interface Labelled {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  hint?: ComponentChildren;
  disabled?: boolean;
}

interface Valued<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
}

interface Control {
  id: string;
  "aria-describedby": string | undefined;
  disabled: boolean | undefined;
}

function Field(props: Labelled & { children: (control: Control) => ComponentChildren }) {
  const { label, hideLabel, hint, disabled, children } = props;
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({ id, "aria-describedby": hintId, disabled })}
      {hint && (
        <p id={hintId} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Valued<string> {
  placeholder?: string;
  lang?: string;
  /** Makes it a text area of this height. */
  rows?: number;
  readOnly?: boolean;
  /** Takes the focus when its dialog opens. */
  autoFocus?: boolean;
  /** Reports the text on Enter or on leaving the field. For values that come back changed. */
  lazy?: boolean;
}

/** Text that an IME is still composing stays in the field, whatever else renders meanwhile. */
export function TextField(props: TextProps) {
  const { value, onChange, placeholder, lang, rows, readOnly, autoFocus, lazy, ...field } = props;
  const [draft, setDraft] = useState<string>();
  const text = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  const commit = (event: Event) => {
    setDraft(undefined);
    if (text(event) !== value) onChange(text(event));
  };
  const own = {
    value: draft ?? value,
    placeholder,
    lang,
    readOnly,
    autoFocus,
    autocomplete: "off",
    onInput: (event: InputEvent) =>
      lazy || event.isComposing ? setDraft(text(event)) : commit(event),
    onCompositionEnd: lazy ? undefined : commit,
    onChange: commit,
    onBlur: commit,
  };
  return (
    <Field {...field}>
      {(control) =>
        rows ? (
          <textarea {...control} {...own} rows={rows} />
        ) : (
          <input type="text" {...control} {...own} />
        )
      }
    </Field>
  );
}

/**
 * A whole number. `min` and `max` bound the arrows; a typed number beyond them is still reported,
 * so that the owner can say what is wrong with it.
 */
export function NumberField(props: Valued<number> & { min: number; max: number }) {
  const { value, onChange, min, max, ...field } = props;
  const [draft, setDraft] = useState<{ text: string; of: number }>();
  return (
    <Field {...field}>
      {(control) => (
        <input
          type="number"
          {...control}
          min={min}
          max={max}
          value={draft?.of === value ? draft.text : value}
          onInput={({ currentTarget }) => {
            const text = currentTarget.value;
            const number = /^\d{1,6}$/.test(text) ? Number(text) : value;
            setDraft({ text, of: number });
            if (number !== value) onChange(number);
          }}
          onBlur={() => setDraft(undefined)}
        />
      )}
    </Field>
  );
}

/** Each value with its name. */
type Choices<Value extends string> = Valued<Value> & { options: Partial<Record<Value, string>> };

function entriesOf<Value extends string>(options: Partial<Record<Value, string>>) {
  return Object.entries(options) as [Value, string][];
}

export function Select<Value extends string>(props: Choices<Value>) {
  const { value, onChange, options, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
        >
          {entriesOf(options).map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, as radio buttons. */
export function Choice<Value extends string>(props: Choices<Value>) {
  const { label, hideLabel, hint, disabled, value, onChange, options } = props;
  const group = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choice">
        {entriesOf(options).map(([option, name]) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

export function Checkbox({ label, hint, disabled, value, onChange }: Valued<boolean>) {
  const id = useId();
  return (
    <div class="checkbox">
      <input
        type="checkbox"
        id={id}
        aria-describedby={hint ? `${id}-hint` : undefined}
        disabled={disabled}
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <label for={id}>{label}</label>
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}
