import { chooseLocale, locale } from "../i18n.ts";
import { Button } from "./Button.tsx";

/** Names the other language in that language, for whoever cannot read this one. */
export function LanguageSwitch() {
  const other = locale.value === "ja" ? "en" : "ja";
  return (
    <Button kind="quiet" onClick={() => chooseLocale(other)}>
      <span lang={other}>{{ ja: "日本語", en: "English" }[other]}</span>
    </Button>
  );
}
