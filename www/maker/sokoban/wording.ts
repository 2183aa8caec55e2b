// The wording that the panels share.

import { rateSolution, type SokobanLevel } from "#wasm/core";
import { strings } from "../i18n.ts";

export const words = strings({
  en: {
    difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
    level: (number: number) => `Level ${number}`,
    pushes: (count: number): string => (count === 1 ? "1 push" : `${count} pushes`),
    undecided: "Undecided",
  },
  ja: {
    difficulties: { easy: "やさしい", medium: "ふつう", hard: "むずかしい" },
    level: (number) => `ステージ ${number}`,
    pushes: (count) => `${count} 回`,
    undecided: "解けるか不明",
  },
});

export function rating({ solution }: SokobanLevel): string {
  if (!solution) return words().undecided;
  const { difficulty, pushes } = rateSolution(solution);
  return `${words().difficulties[difficulty]} · ${words().pushes(pushes)}`;
}
