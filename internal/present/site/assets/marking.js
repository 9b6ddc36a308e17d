import { part } from "./board.js";
import { proofOf } from "./lights.js";
import { tallyOf } from "./words.js";

// Past this many cells a side, one badge is too small to find.
const MOST_WITHOUT_GUIDES = 12;

// Marks what a position calls for: the proof that it is unsolvable, or the presses that were asked for.
/** @param {Rules} rules @param {ReturnType<typeof import("./board.js").buildBoard>} board @param {Position} at */
export function markBoard(rules, board, { now, rest, isSetting, showsSolution, wantsHint, isAside }) {
  const { game, layout } = rules;
  // Nothing is marked to be pressed while a tap would change a light.
  const way = isSetting || isAside ? [] : (rest?.presses ?? []), tally = tallyOf(way);
  const hinted = wantsHint && way.length > 0 ? board.controlOf(way[0]) : undefined;
  board.showGuides(Math.max(layout.width, layout.height) > MOST_WITHOUT_GUIDES ? hinted : undefined);
  if (wantsHint) part("status").scrollIntoView({ block: "nearest" });
  if (rest === null && !isAside) {
    return board.mark("proof", new Map(proofOf(rules, now).weights.flatMap((weight, light) =>
      (weight ? [[board.lights[light], weight > 1 ? `${weight}×` : ""]] : []))));
  }
  /** @param {string} name */
  const label = (name) => {
    if (game.lit_only) return showsSolution ? way.flatMap((other, i) => (other === name ? [i + 1] : [])).join() : "";
    return tally.get(name) === 1 ? "" : `×${tally.get(name)}`;
  };
  const names = showsSolution ? [...tally.keys()] : way.slice(0, wantsHint ? 1 : 0);
  board.mark("hint", new Map(names.map((name) => [board.controlOf(name), label(name)])));
  hinted?.focus({ preventScroll: true });
  hinted?.scrollIntoView({ block: "nearest" });
}
