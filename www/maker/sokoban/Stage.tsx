import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type SokobanLevel, tilesSvg } from "#wasm/core";
import type { DrawnLevel } from "#wasm/model";
import { Player } from "../embed/Player.tsx";
import { strings } from "../i18n.ts";
import { Button } from "../ui/index.ts";
import { bordered, HIDDEN, Picture, SIDE } from "./Picture.tsx";
import { appearing, doc, edit, firstDocument, selected, shownIndex } from "./store.ts";
import { rating, words } from "./wording.ts";

const CELL_MILLISECONDS = 20;

const t = strings({
  en: {
    empty: "No level yet",
    invitation:
      "Press “Make levels”. A small model draws a level one cell at a time, and a solver checks that it can be solved.",
    appearing: "The level, appearing in the order in which the model drew it",
    earlier: "Move earlier",
    later: "Move later",
    remove: "Remove this level",
  },
  ja: {
    empty: "まだステージがありません",
    invitation:
      "「ステージをつくる」を押すと、小さなモデルが1マスずつ盤面を描き、解けることを確かめてからお渡しします。",
    appearing: "モデルが描いた順に現れるステージ",
    earlier: "前へ移動",
    later: "後ろへ移動",
    remove: "このステージを削除",
  },
});

/** The level that is selected, to try out. */
export function Stage() {
  const { levels, painted } = doc.value;
  const index = shownIndex();
  const level = levels[index];
  const others = levels.filter((_, other) => other !== index);
  const move = (to: number) => {
    if (level) edit({ levels: [...others.slice(0, to), level, ...others.slice(to)] });
    selected.value = to;
  };
  const panel = useRef<HTMLElement>(null);
  // On a phone, a level that is made would appear off the screen.
  useEffect(() => {
    if (appearing.value) panel.current?.scrollIntoView({ block: "nearest" });
  }, [appearing.value]);
  return (
    <section ref={panel} class="panel stack sokoban-stage" aria-labelledby="sokoban-stage">
      <div class="panel-head">
        <h2 id="sokoban-stage">{level ? words().level(index + 1) : t().empty}</h2>
        {level && (
          <div class="row">
            <span class="tag">{rating(level)}</span>
            <Button
              kind="quiet"
              small
              icon="left"
              label={t().earlier}
              disabled={index === 0}
              onClick={() => move(index - 1)}
            />
            <Button
              kind="quiet"
              small
              icon="right"
              label={t().later}
              disabled={index === others.length}
              onClick={() => move(index + 1)}
            />
            <Button
              kind="quiet"
              small
              icon="trash"
              label={t().remove}
              onClick={() => edit({ levels: others })}
            />
          </div>
        )}
      </div>
      {!level ? (
        <>
          <p class="hint">{t().invitation}</p>
          <Picture svg={tilesSvg(bordered([...painted]))} />
        </>
      ) : appearing.value?.level === level ? (
        <Appearance drawn={appearing.value} />
      ) : (
        <Trial level={level} />
      )}
    </section>
  );
}

function Trial({ level }: { level: SokobanLevel }) {
  const alone = useMemo(() => ({ ...firstDocument(), levels: [level] }), [level]);
  return <Player document={alone} trial />;
}

/** The model is faster than the eye, so its steps are shown again at a pace that can be followed. */
function Appearance({ drawn }: { drawn: DrawnLevel }) {
  const { level, order } = drawn;
  const [shown, setShown] = useState(0);
  useEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const start = performance.now();
    const timer = setInterval(() => {
      const due = (performance.now() - start) / CELL_MILLISECONDS;
      if (still || due > order.length) appearing.value = undefined;
      else setShown(Math.floor(due));
    }, CELL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [order]);
  const cells = level.rows.slice(1, -1).flatMap((row) => [...row.slice(1, 1 + SIDE)]);
  for (const cell of order.slice(shown)) cells[cell] = HIDDEN;
  return <Picture svg={tilesSvg(bordered(cells))} label={t().appearing} />;
}
