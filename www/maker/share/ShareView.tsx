import { useMemo } from "preact/hooks";
import {
  type AnyDocument,
  type Document,
  type Exchange,
  type ExportError,
  exportFile,
  reviewClues,
  shareLink,
} from "#wasm/core";
import { Unapplied } from "../crossword/Unapplied.tsx";
import { EmbedPanel, Trial } from "../embed/EmbedPanel.tsx";
import { strings } from "../i18n.ts";
import { nameOf } from "../library/autosave.ts";
import { saveFile } from "../library/files.ts";
import { AddressField } from "../link/AddressField.tsx";
import { address } from "../link/address.ts";
import { Prize } from "../link/Prize.tsx";
import { NoPuzzle, Warnings } from "../print/Warnings.tsx";
import { anyDoc } from "../store.ts";
import { Button, Notice, notify, TextField } from "../ui/index.ts";
import { copyText, download, fileName } from "../ui/transfer.ts";
import "./share.css";

const t = strings({
  en: {
    link: "Share a link",
    aboutLink:
      "The link holds the puzzle itself, so nothing is uploaded. It stays as it is when you edit the puzzle later.",
    theLink: "Link to the puzzle",
    copy: "Copy the link",
    tryIt: "Try it",
    files: "Files",
    saveFile: "Save as a file",
    aboutFile: "Everything, to carry on later or on another computer.",
    exchange: "For other crossword programs",
    aboutExchange: "These hold the grid and the clues. A .puz file takes only Latin letters.",
    errors: {
      "no-grid": "Make a puzzle first.",
      "not-latin": "A .puz grid holds only Latin letters. Choose ipuz, which holds any.",
      "too-long-for-link": "The puzzle holds too much for a link. Shorten it, or send the file.",
    },
  },
  ja: {
    link: "リンクで配る",
    aboutLink:
      "パズルはリンクの中に入っているので、どこにもアップロードされません。あとでパズルを直しても、配ったリンクは変わりません。",
    theLink: "パズルへのリンク",
    copy: "リンクをコピー",
    tryIt: "開いてみる",
    files: "ファイル",
    saveFile: "ファイルに保存",
    aboutFile: "すべての内容を保存します。あとで、または別のパソコンで続きを作れます。",
    exchange: "ほかのクロスワードソフト用",
    aboutExchange: "盤面とカギを書き出します。.puz はアルファベットの盤面にだけ使えます。",
    errors: {
      "no-grid": "先にパズルを作ってください。",
      "not-latin": ".puz にはアルファベットの盤面しか保存できません。ipuz を選んでください。",
      "too-long-for-link": "内容が多すぎてリンクにできません。減らすか、ファイルで渡してください。",
    },
  },
});

const EXCHANGE_TYPES: Record<Exchange, string> = {
  ipuz: "application/x-ipuz",
  xd: "application/octet-stream",
  puz: "application/x-crossword",
};

export function ShareView() {
  const document = anyDoc.value;
  const link = useMemo(() => fragmentOf(document), [document]);
  const warnings = useMemo(
    () => (document.kind === "crossword" ? reviewClues(document) : []),
    [document],
  );
  if (typeof link !== "string" && link.cause === "no-grid") return <NoPuzzle />;
  return (
    <div class="share">
      <div class="stack">
        <Unapplied />
        <Warnings warnings={warnings} />
        <section class="panel stack" aria-labelledby="share-link">
          <h2 id="share-link">{t().link}</h2>
          {typeof link === "string" ? (
            <Link fragment={link} />
          ) : (
            <Notice tone="warning">{t().errors[link.cause]}</Notice>
          )}
          <Prize />
        </section>
        <EmbedPanel document={document} />
        <section class="panel stack" aria-labelledby="share-files">
          <h2 id="share-files">{t().files}</h2>
          <div class="row">
            <Button icon="download" onClick={saveFile}>
              {t().saveFile}
            </Button>
          </div>
          <p class="hint">{t().aboutFile}</p>
          {document.kind === "crossword" && <Exchanges document={document} />}
        </section>
      </div>
      <Trial document={document} />
    </div>
  );
}

function fragmentOf(document: AnyDocument): string | ExportError {
  try {
    return shareLink(document, "");
  } catch (error) {
    if (error instanceof Error) throw error;
    return error as ExportError;
  }
}

/** `fragment` starts with its `#`. */
function Link({ fragment }: { fragment: string }) {
  const link = address.value && address.value + fragment;
  return (
    <>
      <p class="hint">{t().aboutLink}</p>
      <AddressField />
      {link && <TextField label={t().theLink} readOnly value={link} onChange={() => {}} />}
      <div class="row">
        <Button kind="primary" icon="copy" disabled={!link} onClick={() => link && copyText(link)}>
          {t().copy}
        </Button>
        <a class="button plain" href={fragment} target="_blank" rel="noopener">
          {t().tryIt}
        </a>
      </div>
    </>
  );
}

function Exchanges({ document }: { document: Document }) {
  const write = (format: Exchange) => {
    try {
      const bytes = exportFile(document, format) as Uint8Array<ArrayBuffer>;
      download(fileName(nameOf(document), format), bytes, EXCHANGE_TYPES[format]);
    } catch (error) {
      if (error instanceof Error) throw error;
      notify(t().errors[(error as ExportError).cause], "warning");
    }
  };
  return (
    <>
      <h3>{t().exchange}</h3>
      <div class="row">
        {(Object.keys(EXCHANGE_TYPES) as Exchange[]).map((format) => (
          <Button key={format} icon="download" onClick={() => write(format)}>
            .{format}
          </Button>
        ))}
      </div>
      <p class="hint">{t().aboutExchange}</p>
    </>
  );
}
