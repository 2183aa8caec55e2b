import type { AnyDocument } from "#wasm/core";

/** Where CLDR gives US Letter as the paper size. */
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;
/** Browsers are set to en-US all over the world, so the clock has a say too. */
const A4_ZONES = /^(Africa|Asia(?!\/Manila)|Australia|Europe|Pacific\/Auckland)/;

/** A new puzzle, on the paper that the user's printer most likely holds. */
export function onLocalPaper<Own extends AnyDocument>(document: Own): Own {
  const isLetter =
    LETTER_REGIONS.test(navigator.language) &&
    !A4_ZONES.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
  return isLetter ? { ...document, sheet: { ...document.sheet, paper: "letter" } } : document;
}
