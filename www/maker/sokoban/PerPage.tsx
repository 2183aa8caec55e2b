import { strings } from "../i18n.ts";
import { Choice } from "../ui/index.ts";
import { doc, edit } from "./store.ts";

const t = strings({
  en: { label: "Levels on a page", about: "At most four in large print or on a small page." },
  ja: { label: "1ページのステージ数", about: "大きな文字や小さい紙面では、4つまでになります。" },
});

const COUNTS: Record<string, string> = { 1: "1", 2: "2", 4: "4", 6: "6" };

/** The one option of the sheet that is Sokoban's own. */
export function PerPage() {
  return (
    <Choice
      label={t().label}
      hint={t().about}
      options={COUNTS}
      value={`${doc.value.perPage}`}
      onChange={(count) => edit({ perPage: Number(count) })}
    />
  );
}
