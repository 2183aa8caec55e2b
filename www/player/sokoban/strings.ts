import { COMMON } from "../strings.ts";

const en = {
  ...COMMON.en,
  level: "Level",
  board: "Sokoban board",
  hint: "Hint",
  replay: "Solution",
  restart: "Restart",
  next: "Next level",
  task: "Push every box onto a ring. Use the arrow keys, swipe, or tap a square. Z undoes, R restarts.",
  tally: (pushes: number, fewest: number): string =>
    `Pushes: ${pushes}${fewest ? ` (fewest possible: ${fewest})` : ""}`,
  rewound: (pushes: number): string =>
    `No way on was found, so ${pushes === 1 ? "1 push was" : `${pushes} pushes were`} taken back.`,
  noHint: "No solution is known for this level.",
  replaying: "This is a solution. Make any move to return to your own game.",
  restarted: "Back at the start. Undo returns to where you were.",
  place: (row: number, column: number): string => `row ${row} column ${column}`,
  boxes: "Boxes",
  goals: "Rings",
  walls: "Walls",
  sides: { l: "left", u: "above", r: "right", d: "below" },
};

export type Strings = typeof en;

const ja: Strings = {
  ...COMMON.ja,
  level: "ステージ",
  board: "倉庫番の盤面",
  hint: "ヒント",
  replay: "答えを再生",
  restart: "最初から",
  next: "次のステージ",
  task: "すべての箱を丸印まで押して運びます。矢印キー、スワイプ、マスのタップで動きます。Zキーで戻す、Rキーで最初から。",
  tally: (pushes, fewest) => `押した回数：${pushes}${fewest ? `（最少 ${fewest} 回）` : ""}`,
  rewound: (pushes) => `この先の解き方が見つからないので、${pushes} 回押す前まで戻しました。`,
  noHint: "このステージの解答は見つかっていません。",
  replaying: "解答の一例です。何か操作すると、自分の盤面に戻ります。",
  restarted: "最初に戻しました。「戻す」で元の盤面に戻れます。",
  place: (row, column) => `${row}行${column}列`,
  boxes: "箱",
  goals: "丸印",
  walls: "壁",
  sides: { l: "左", u: "上", r: "右", d: "下" },
};

export const STRINGS = { en, ja };
