import { signal } from "@preact/signals";

export type View = "make" | "print" | "share";

/** The step that the page shows. */
export const view = signal<View>("make");
