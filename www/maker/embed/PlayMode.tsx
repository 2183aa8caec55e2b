import { useEffect } from "preact/hooks";
import type { AnyDocument } from "#wasm/core";
import { locale, strings } from "../i18n.ts";
import { Button, LanguageSwitch } from "../ui/index.ts";
import { Player } from "./Player.tsx";

const t = strings({
  en: { print: "Print", edit: "Edit a copy" },
  ja: { print: "印刷する", edit: "コピーして編集" },
});

/** The whole page for someone who has followed a link: the puzzle first, and the maker last. */
export function PlayMode({ document, onEdit }: { document: AnyDocument; onEdit: () => void }) {
  useEffect(() => {
    const makers = window.document.title;
    window.document.title = document.title || makers;
    return () => {
      window.document.title = makers;
    };
  }, [document, locale.value]);
  return (
    <main class="play-mode">
      <Player document={document} />
      <div class="row">
        <Button kind="quiet" icon="print" onClick={() => print()}>
          {t().print}
        </Button>
        {!document.sheet.prize && (
          <Button kind="quiet" icon="copy" onClick={onEdit}>
            {t().edit}
          </Button>
        )}
        <LanguageSwitch />
      </div>
    </main>
  );
}
