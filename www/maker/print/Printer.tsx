import { useEffect, useRef } from "preact/hooks";
import { type AnyDocument, makeSheet } from "#wasm/core";
import { strings } from "../i18n.ts";
import { address } from "../share/address.ts";
import { view } from "../shell/view.ts";
import { notify } from "../ui/index.ts";
import { showSheet } from "./paper.ts";
import "./print.css";

const t = strings({
  en: { look: "This sheet has something to check. Open the Print step to see what." },
  ja: { look: "この紙面には確認したい点があります。「印刷する」の画面をご覧ください。" },
});

interface Props {
  document: AnyDocument;
  /** Whether the user is its author, and so can act on a warning. */
  isOwn: boolean;
}

/** Puts the sheet in the page's place whenever the browser prints, however that was asked for. */
export function Printer(props: Props) {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const pageRule = new CSSStyleSheet();
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, pageRule];
    let ownTitle: string | undefined;
    const before = () => {
      const sheet = makeSheet(latest.current.document, address.value);
      host.current?.toggleAttribute("data-ready", sheet !== undefined);
      if (!sheet || !host.current) return;
      showSheet(host.current, sheet);
      pageRule.replaceSync(sheet.pageRule);
      // Browsers name a PDF after the page's title.
      ownTitle ??= document.title;
      document.title = sheet.title;
      const unseen = latest.current.isOwn && view.value !== "print";
      if (unseen && sheet.warnings.length > 0) notify(t().look, "warning");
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
  const logo = props.document.sheet.logo;
  return (
    <div ref={host} class="printer">
      {logo && <img src={logo} alt="" />}
    </div>
  );
}
