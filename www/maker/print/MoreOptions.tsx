import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Disclosure } from "../ui/index.ts";

/** As in print.css. */
const BESIDE_PREVIEW = "(width >= 56rem)";

/** Starts folded where it would push the preview down the screen. */
export function MoreOptions({ title, children }: { title: string; children: ComponentChildren }) {
  const [open] = useState(matchMedia(BESIDE_PREVIEW).matches);
  return (
    <Disclosure title={title} open={open}>
      {children}
    </Disclosure>
  );
}
