// Documents to and from files on the user's disk.

import { documentJson, maxDocumentBytes, type OpenError, openDocument } from "#wasm/core";
import { strings } from "../i18n.ts";
import { anyDoc, open } from "../store.ts";
import { notify } from "../ui/index.ts";
import { download, fileName } from "../ui/transfer.ts";
import { currentId, nameOf, save } from "./autosave.ts";
import { describeOpenError } from "./errors.ts";
import { type Entry, markRescued, read } from "./storage.ts";

const t = strings({
  en: { cannotOpen: (name: string) => `${name} was not opened, and your work is unchanged.` },
  ja: { cannotOpen: (name: string) => `${name} を開けませんでした。作業中の内容はそのままです。` },
});

export function saveFile(): void {
  save();
  downloadDocument(currentId.value, nameOf(anyDoc.value), documentJson(anyDoc.value));
}

/** Saves the stored text as it is, so that even a puzzle that does not open can be rescued. */
export function saveEntryAsFile({ id, name }: Entry): void {
  save();
  downloadDocument(id, name, read(id) ?? "");
}

export async function openFile(file: File): Promise<void> {
  try {
    if (file.size > maxDocumentBytes()) throw { cause: "too-large" } satisfies OpenError;
    open(openDocument(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    notify(`${t().cannotOpen(file.name)} ${describeOpenError(error)}`, "error");
  }
}

function downloadDocument(id: string, name: string, json: string): void {
  download(fileName(name, "masume.json"), json, "application/json");
  markRescued(id);
}
