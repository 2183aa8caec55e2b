import { strings } from "../i18n.ts";
import { doc, edit } from "../store.ts";
import { Checkbox } from "../ui/index.ts";

const t = strings({
  en: {
    label: "Prize or test: do not offer the answers",
    hint: "Takes Check, Reveal and “Edit a copy” out of the link, QR code and web page. A programmer could still dig the answers out.",
  },
  ja: {
    label: "懸賞・テスト用（答えを見せない）",
    hint: "リンク・QRコード・ウェブページから「チェック」「答え」「コピーして編集」を外します。詳しい人がデータから答えを取り出すことまでは防げません。",
  },
});

/** The switch that keeps a crossword's answers from those who play it on screen. */
export function Prize() {
  const { puzzle, sheet } = doc.value;
  if (!puzzle) return null;
  return (
    <Checkbox
      {...t()}
      value={sheet.prize ?? false}
      onChange={(prize) => edit({ sheet: { ...sheet, prize } })}
    />
  );
}
