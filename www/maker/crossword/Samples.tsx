import { useState } from "preact/hooks";
import { type Document, gridSvg, newDocument, type Theme } from "#wasm/core";
import { type Locale, locale, plural, strings } from "../i18n.ts";
import { onLocalPaper } from "../localPaper.ts";
import { open } from "../store.ts";
import { Button, Checkbox, Choice, Dialog, Notice } from "../ui/index.ts";
import { withAim } from "./aim.ts";
import { GridPicture } from "./GridPicture.tsx";
import { lexicon } from "./lexicon.ts";
import { generate } from "./run.ts";
import { SAMPLES, sampleDocument } from "./samples.ts";

const t = strings({
  en: {
    open: "Samples",
    title: "Start from a sample or a theme",
    samples: "Samples",
    words: (count: number) => plural(count, "word"),
    themes: "Themes",
    about: "Pick a theme, and get a puzzle with its clues, ready to print.",
    language: "Language of the puzzle",
    easy: "Easy words only, for children",
    failed: "The word list could not be loaded. Check that the pkg folder is complete.",
  },
  ja: {
    open: "見本",
    title: "見本やテーマから始める",
    samples: "見本",
    words: (count) => `${count}語`,
    themes: "テーマ",
    about: "テーマを選ぶだけで、カギつきの、すぐ印刷できるパズルができます。",
    language: "パズルの言語",
    easy: "子ども向けのやさしい言葉だけ",
    failed: "言葉のリストを読み込めませんでした。pkg フォルダーがそろっているか確かめてください。",
  },
});

const THEMES: Record<Theme, Record<Locale, string>> = {
  animals: { en: "Animals", ja: "生きもの" },
  plants: { en: "Plants", ja: "植物" },
  food: { en: "Food", ja: "食べもの" },
  school: { en: "School", ja: "学校" },
  travel: { en: "Travel", ja: "旅と乗りもの" },
  seasons: { en: "Seasons", ja: "季節" },
  nature: { en: "Nature", ja: "自然" },
  home: { en: "Home", ja: "家とくらし" },
  body: { en: "The body", ja: "からだ" },
  sports: { en: "Sports", ja: "スポーツ" },
  arts: { en: "The arts", ja: "音楽と美術" },
  jobs: { en: "Jobs", ja: "しごと" },
  town: { en: "In town", ja: "まち" },
  clothes: { en: "Clothes", ja: "服" },
  science: { en: "Science", ja: "理科" },
};

/** A button that leads to the samples and the themes. Each opens as a puzzle of its own. */
export function Samples() {
  const [shown, setShown] = useState(false);
  const start = (document: Document) => {
    setShown(false);
    open(onLocalPaper(document));
    if (!document.puzzle) generate();
  };
  return (
    <>
      <Button kind="quiet" small icon="book" onClick={() => setShown(true)}>
        {t().open}
      </Button>
      {shown && (
        <Dialog wide title={t().title} onClose={() => setShown(false)}>
          <h3>{t().samples}</h3>
          <SampleCards onPick={start} />
          <h3>{t().themes}</h3>
          <Themes onPick={start} />
        </Dialog>
      )}
    </>
  );
}

interface Props {
  onPick: (document: Document) => void;
}

function SampleCards({ onPick }: Props) {
  return (
    <div class="cards">
      {SAMPLES.map(sampleDocument).map((sample) => (
        <button key={sample.title} type="button" class="card" onClick={() => onPick(sample)}>
          <GridPicture svg={gridSvg(sample, "shown") ?? ""} />
          <b lang={sample.language}>{sample.title}</b>
          <span class="hint">{t().words(sample.words.length)}</span>
        </button>
      ))}
    </div>
  );
}

function Themes({ onPick }: Props) {
  const [language, setLanguage] = useState(locale.value);
  const [easyOnly, setEasyOnly] = useState(false);
  const [failed, setFailed] = useState(false);
  const pick = async (theme: Theme) => {
    const filler = { language, easyOnly };
    const words = await lexicon(filler, theme);
    const blank = newDocument(language);
    onPick({
      ...blank,
      ...withAim(blank, "filler"),
      title: THEMES[theme][language],
      words,
      filler,
    });
  };
  return (
    <>
      <p class="hint">{t().about}</p>
      <div class="row spaced">
        <Choice
          label={t().language}
          hideLabel
          options={{ ja: "日本語", en: "English" }}
          value={language}
          onChange={setLanguage}
        />
        <Checkbox label={t().easy} value={easyOnly} onChange={setEasyOnly} />
      </div>
      <div class="row">
        {(Object.keys(THEMES) as Theme[]).map((theme) => (
          <Button key={theme} onClick={() => pick(theme).catch(() => setFailed(true))}>
            {THEMES[theme][locale.value]}
          </Button>
        ))}
      </div>
      {failed && <Notice tone="error">{t().failed}</Notice>}
    </>
  );
}
