import type { SheetOptions } from "#wasm/core";
import { anyDoc, editAny } from "../store.ts";

export function editSheet(fields: Partial<SheetOptions>, gesture?: unknown): void {
  editAny({ sheet: { ...anyDoc.value.sheet, ...fields } }, gesture);
}

/** The props that tie a control to one option. What is typed into a field is undone as one step. */
export function option<Key extends keyof SheetOptions>(key: Key) {
  return {
    value: anyDoc.value.sheet[key],
    onChange: (value: SheetOptions[Key]) =>
      editSheet({ [key]: value }, key === "subtitle" || key === "instructions" ? key : undefined),
  };
}
