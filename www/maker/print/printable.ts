import { computed } from "@preact/signals";
import { trimmed } from "../crossword/derived.ts";
import { anyDoc } from "../store.ts";

/** As much of the open document as its sheet needs. */
export const printable = computed(() =>
  anyDoc.value.kind === "crossword" ? trimmed.value : anyDoc.value,
);
