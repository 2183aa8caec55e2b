// Files and text on their way into and out of the page.

import { strings } from "../i18n.ts";
import { notify } from "./notices.tsx";

const t = strings({
  en: {
    copied: "Copied.",
    notCopied: "The browser would not copy it. Select the text and copy it yourself.",
  },
  ja: {
    copied: "コピーしました。",
    notCopied: "コピーできませんでした。文字を選択してコピーしてください。",
  },
});

/** Long enough for a browser that asks where to save. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function download(name: string, data: BlobPart, type: string): void {
  const url = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MILLISECONDS);
}

/** A name that every file system takes. */
export function fileName(title: string, extension: string): string {
  const safe = title.replace(/[\\/:*?"<>|\p{C}\s]+/gu, " ").replace(/^[. ]+/, "");
  return `${[...safe].slice(0, 60).join("").trim() || "puzzle"}.${extension}`;
}

/** Resolves with nothing if the user cancels. */
export function chooseFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  // Safari forgets an input that is not in the document while its picker is open.
  input.hidden = true;
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.click();
  });
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(t().copied);
  } catch {
    notify(t().notCopied, "warning");
  }
}
