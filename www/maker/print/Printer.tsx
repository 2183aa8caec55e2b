import { useLayoutEffect, useRef } from "preact/hooks";
import { type AnyDocument, makeSheet, type Sheet } from "#wasm/core";
import { hasUnapplied } from "../crossword/Unapplied.tsx";
import { strings } from "../i18n.ts";
import { address } from "../link/address.ts";
import { anyDoc } from "../store.ts";
import { notify } from "../ui/index.ts";
import { view } from "../view.ts";
import { shadowOf, showSheet } from "./paper.ts";
import { printable } from "./printable.ts";
import { settle } from "./Settled.tsx";
import "./print.css";

const t = strings({
  en: { look: "This sheet has something to check. Open the Print step to see what." },
  ja: { look: "この紙面には確認したい点があります。「印刷する」の画面をご覧ください。" },
});

/**
 * Puts the sheet in the page's place whenever the browser prints, however that was asked for.
 * It is that of `linked`, which the user is only playing, or else of the open document.
 */
export function Printer({ linked }: { linked?: AnyDocument }) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(linked);
  latest.current = linked;
  // A plain effect would wait for a frame, and miss an event in between.
  useLayoutEffect(() => {
    const pageRule = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageRule];
    let ownTitle: string | undefined;
    // A browser may announce one printing in both ways, and a large sheet is slow to make.
    let shown: { of: AnyDocument; at?: string; sheet?: Sheet } | undefined;
    const before = () => {
      const unsettled = latest.current ? undefined : settle();
      if (unsettled && host.current) {
        host.current.toggleAttribute("data-ready", true);
        shadowOf(host.current).replaceChildren(unsettled);
        shown = undefined;
        return;
      }
      const [of, at] = [latest.current ?? printable.value, address.value];
      if (shown?.of !== of || shown.at !== at) {
        shown = { of, at, sheet: makeSheet(of, at) };
        if (shown.sheet && host.current) showSheet(host.current, shown.sheet);
      }
      const { sheet } = shown;
      host.current?.toggleAttribute("data-ready", sheet !== undefined);
      if (!sheet) return;
      pageRule.replaceSync(sheet.pageRule);
      // Browsers name a PDF after the page's title.
      ownTitle ??= document.title;
      document.title = sheet.title;
      const unseen = !latest.current && view.value !== "print";
      if (unseen && (sheet.warnings.length > 0 || hasUnapplied())) notify(t().look, "warning");
    };
    const after = () => {
      document.title = ownTitle ?? document.title;
      ownTitle = undefined;
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("beforeprint", before, options);
    addEventListener("afterprint", after, options);
    matchMedia("print").addEventListener(
      "change",
      (query) => (query.matches ? before() : after()),
      options,
    );
    return () => {
      listening.abort();
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((own) => own !== pageRule);
    };
  }, []);
  // Printing does not wait for pictures, so the logo is kept loaded.
  const logo = (linked ?? anyDoc.value).sheet.logo;
  return (
    <div ref={host} class="printer">
      {logo && <img src={logo} alt="" />}
    </div>
  );
}
