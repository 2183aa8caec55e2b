import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type AnyDocument, embedSnippet, standalonePage } from "#wasm/core";
import { strings } from "../i18n.ts";
import { nameOf } from "../library/autosave.ts";
import { Button, Disclosure, TextField } from "../ui/index.ts";
import { copyText, download, fileName } from "../ui/transfer.ts";
import { Player } from "./Player.tsx";
import { SCRIPTS } from "./scripts.ts";

const t = strings({
  en: {
    trial: "Try it as readers will",
    embed: "Put it on a web site",
    page: "Download as a web page",
    aboutPage: "One file that plays by itself. Upload it and link to it, or show it in an iframe.",
    inPage: "Embed it in a page of yours",
    upload: "1. Upload this script to your site. One copy serves all your puzzles of this kind.",
    address: "2. Give the script’s address",
    aboutAddress: "Leave it empty if the script is in the same folder as the page.",
    snippet: "3. Paste this into the page’s HTML",
    aboutSnippet:
      "It makes no request and sets no cookie. A Content Security Policy need allow only that script.",
    copy: "Copy the snippet",
  },
  ja: {
    trial: "ためしに解いてみる",
    embed: "ウェブサイトに載せる",
    page: "ウェブページとして保存",
    aboutPage:
      "1つのファイルだけで遊べます。アップロードしてリンクするか、iframe で表示してください。",
    inPage: "自分のページに埋め込む",
    upload: "1. このスクリプトをサイトにアップロードします。同じ種類のパズルなら1つで足ります。",
    address: "2. スクリプトのアドレスを入力します",
    aboutAddress: "ページと同じフォルダーに置くときは、空欄のままで構いません。",
    snippet: "3. ページの HTML に貼り付けます",
    aboutSnippet:
      "通信も Cookie も使いません。CSP のあるサイトでも、このスクリプトを許可するだけで動きます。",
    copy: "コードをコピー",
  },
});

/** The folder or file as typed. It belongs to the user's site, so it outlasts the document. */
const address = signal("");

export function Trial({ document }: { document: AnyDocument }) {
  return (
    <section class="panel stack trial" aria-labelledby="embed-trial">
      <h2 id="embed-trial">{t().trial}</h2>
      <Player document={document} trial />
    </section>
  );
}

export function EmbedPanel({ document }: { document: AnyDocument }) {
  const script = SCRIPTS[document.kind];
  const typed = address.value.trim();
  const source = typed === "" || typed.endsWith("/") ? typed + script.name : typed;
  const snippet = useMemo(() => embedSnippet(document, source) ?? "", [document, source]);
  const savePage = () =>
    download(
      fileName(nameOf(document), "html"),
      standalonePage(document, script.text) ?? "",
      "text/html",
    );
  return (
    <section class="panel stack embed" aria-labelledby="embed-title">
      <h2 id="embed-title">{t().embed}</h2>
      <div class="row">
        <Button icon="download" onClick={savePage}>
          {t().page}
        </Button>
      </div>
      <p class="hint">{t().aboutPage}</p>
      <Disclosure title={t().inPage}>
        <p class="field-label">{t().upload}</p>
        <div class="row">
          <Button
            icon="download"
            onClick={() => download(script.name, script.text, "text/javascript")}
          >
            {script.name}
          </Button>
        </div>
        <TextField
          label={t().address}
          hint={t().aboutAddress}
          placeholder={script.name}
          value={address.value}
          onChange={(text) => {
            address.value = text;
          }}
        />
        <TextField
          label={t().snippet}
          hint={t().aboutSnippet}
          rows={4}
          readOnly
          value={snippet}
          onChange={() => {}}
        />
        <div class="row">
          <Button icon="copy" onClick={() => copyText(snippet)}>
            {t().copy}
          </Button>
        </div>
      </Disclosure>
    </section>
  );
}
