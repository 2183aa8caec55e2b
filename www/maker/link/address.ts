// Where the maker is hosted. Links and QR codes lead there, so from a file it has to be asked.

import { computed, signal } from "@preact/signals";
import { attempt } from "../attempt.ts";

const STORAGE_KEY = "masume.address";

/** A query may hold a visitor's own tokens, so it is left out. */
const own = /^https?:$/.test(location.protocol)
  ? `${location.protocol}//${location.host}${location.pathname}`
  : "";

/** As the user typed it. */
export const typedAddress = signal(attempt(() => localStorage.getItem(STORAGE_KEY)) || own);

/** Undefined until there is one that readers could reach. */
export const address = computed(() => {
  const typed = typedAddress.value.normalize("NFKC").trim();
  const isBare = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(typed);
  const url = attempt(() => new URL(isBare ? `https://${typed}` : typed));
  const isPublic = url && /^https?:$/.test(url.protocol) && !url.username && !url.password;
  return isPublic ? url.href.split("#")[0] : undefined;
});

export function setAddress(typed: string): void {
  typedAddress.value = typed;
  attempt(() => localStorage.setItem(STORAGE_KEY, typed));
}
