import { useEffect, useRef, useState } from "preact/hooks";
import { sokobanLimits } from "#wasm/core";
import type { Flaw } from "#wasm/solver";
import { plural, strings } from "../i18n.ts";
import { Button, Crashed, Dialog, Notice, notify, TextField } from "../ui/index.ts";
import { chooseFile } from "../ui/transfer.ts";
import { pool } from "../workers.ts";
import { addLevels, doc, roomLeft, selected } from "./store.ts";

const t = strings({
  en: {
    title: "Import levels",
    text: "Levels in XSB",
    about: "# wall, $ box, . ring, @ player, * box on a ring, + player on a ring.",
    choose: "Choose a file",
    add: "Add",
    solving: (done: number, all: number) => `Solving ${done + 1} of ${all}…`,
    added: (count: number) => `${plural(count, "level")} added.`,
    line: (line: number, what: string) => `Line ${line}: ${what}`,
    none: "No level was found. Each row of a level is a line of the symbols above.",
    tooLong: "This is too long to be a collection of levels.",
    unreadable: "That file could not be read.",
    full: "the set is full, so this level and those after it were left out.",
    repeated: "this level is in the set already.",
    unsolvable: "this level cannot be solved, and was left out.",
    undecided:
      "this level is too big for the solver, so it is undecided. It was added without a solution.",
    flaw(flaw: Flaw): string {
      switch (flaw.cause) {
        case "unknown-tile":
          return `${JSON.stringify(flaw.symbol)} is no tile.`;
        case "too-large":
          return `the level is larger than ${flaw.most} by ${flaw.most}.`;
        case "no-player":
          return "the level has no player (@).";
        case "second-player":
          return "the level has a second player.";
        case "no-box":
          return "the level has no box ($).";
        case "unequal":
          return `boxes and rings must be as many, but number ${flaw.boxes} and ${flaw.goals}.`;
        case "open":
          return "the outer wall has a gap.";
        case "already-solved":
          return "every box is on a ring already.";
      }
    },
  },
  ja: {
    title: "ステージを読み込む",
    text: "XSB 形式のステージ",
    about: "# 壁、$ 箱、. 丸印、@ 人、* 丸印の上の箱、+ 丸印の上の人",
    choose: "ファイルを選ぶ",
    add: "追加",
    solving: (done, all) => `解いています（${done + 1} / ${all}）…`,
    added: (count) => `${count} ステージを追加しました。`,
    line: (line, what) => `${line} 行目：${what}`,
    none: "ステージが見つかりません。上の記号を使い、盤面の1段を1行に書いてください。",
    tooLong: "ステージ集としては大きすぎます。",
    unreadable: "ファイルを読み込めませんでした。",
    full: "上限に達したため、ここから先は追加していません。",
    repeated: "同じステージがすでにあります。",
    unsolvable: "解けないステージなので、追加していません。",
    undecided: "大きすぎて、解けるかどうか判定できませんでした。解答なしで追加しています。",
    flaw(flaw) {
      switch (flaw.cause) {
        case "unknown-tile":
          return `${JSON.stringify(flaw.symbol)} は使えない記号です。`;
        case "too-large":
          return `${flaw.most}×${flaw.most} マスを超えています。`;
        case "no-player":
          return "人（@）がいません。";
        case "second-player":
          return "人が2人います。";
        case "no-box":
          return "箱（$）がありません。";
        case "unequal":
          return `箱（${flaw.boxes}）と丸印（${flaw.goals}）の数が合いません。`;
        case "open":
          return "外側の壁にすき間があります。";
        case "already-solved":
          return "最初からすべての箱が丸印の上にあります。";
      }
    },
  },
});

/** Solves and adds the sound levels, in one step of the history. Returns what to say of the rest. */
async function importLevels(
  text: string,
  onProgress: (done: number, all: number) => void,
  signal: AbortSignal,
): Promise<string[]> {
  if (text.length > sokobanLimits().xsbBytes) return [t().tooLong];
  const levels = await pool().call("readXsb", [text], signal);
  const remarks: string[] = [];
  const known = new Set(doc.value.levels.map(({ rows }) => `${rows}`));
  for (const [index, level] of levels.entries()) {
    const remark = (what: string) => remarks.push(t().line(level.line, what));
    if ("flaw" in level) {
      remark(t().flaw(level.flaw));
    } else if (known.has(`${level.rows}`)) {
      remark(t().repeated);
    } else if (roomLeft() <= 0) {
      remark(t().full);
      break;
    } else {
      onProgress(index, levels.length);
      known.add(`${level.rows}`);
      const result = await pool().call("solveLevel", [level.rows], signal);
      const solution = result.verdict === "solvable" ? result.solution : undefined;
      if (result.verdict !== "solvable") remark(t()[result.verdict]);
      if (result.verdict !== "unsolvable") addLevels([{ rows: level.rows, solution }], levels);
    }
  }
  return levels.length > 0 ? remarks : [t().none];
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [progress, setProgress] = useState<string>();
  const [remarks, setRemarks] = useState<string[]>([]);
  const [crashed, setCrashed] = useState(false);
  const open = useRef(new AbortController()).current;
  useEffect(() => () => open.abort(), [open]);

  const choose = async () => {
    const file = await chooseFile(".xsb,.sok,.txt");
    if (!file) return;
    if (file.size > sokobanLimits().xsbBytes) return setRemarks([t().tooLong]);
    setRemarks([]);
    await textOf(file).then(setText, () => setRemarks([t().unreadable]));
  };
  const add = async () => {
    const before = doc.value.levels.length;
    const report = (done: number, all: number) => setProgress(t().solving(done, all));
    setCrashed(false);
    const found = await importLevels(text, report, open.signal).catch(() => setCrashed(true));
    const added = doc.value.levels.length - before;
    if (added > 0) selected.value = before;
    setProgress(undefined);
    setRemarks([...(added > 0 ? [t().added(added)] : []), ...(found ?? [])]);
    if (found?.length !== 0) return;
    notify(t().added(added));
    onClose();
  };
  const actions = (
    <>
      <Button icon="folder" disabled={!!progress} onClick={choose}>
        {t().choose}
      </Button>
      <Button kind="primary" disabled={!!progress || !text.trim()} onClick={add}>
        {progress ?? t().add}
      </Button>
    </>
  );
  return (
    <Dialog title={t().title} onClose={onClose} actions={actions}>
      <div class="sokoban-xsb">
        <TextField
          label={t().text}
          hint={t().about}
          rows={12}
          autoFocus
          value={text}
          onChange={setText}
        />
      </div>
      {crashed && <Crashed onRetry={add} />}
      {remarks.length > 0 && (
        <Notice tone="warning">
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Notice>
      )}
    </Dialog>
  );
}

/** `FileReader`, unlike `File.text`, follows the mark that starts a UTF-16 file. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
