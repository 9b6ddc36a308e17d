import { lightName } from "./board.js";
import { cellsOf, isSolved, proofOf } from "./lights.js";

/** @param {number} n */
export const pressCount = (n) => `${n} ${n === 1 ? "press" : "presses"}`;

/** @param {string[]} names @returns {Map<string, number>} */
export const tallyOf = (names) => names.reduce((tally, name) => tally.set(name, (tally.get(name) ?? 0) + 1), new Map());

/** @param {string[]} names */
const listed = (names) =>
  [...tallyOf(names)].map(([name, times]) => (times > 1 ? `${name}\u00a0×${times}` : name)).join(", ");

/** @param {Rules} rules @returns {string[]} */
const lightNames = (rules) =>
  cellsOf(rules.game.goal).flatMap((state, cell) => (state === "_" ? [] : [lightName(rules, cell)]));

/** @param {Rules} rules @param {string} board */
function whyUnsolvable(rules, board) {
  const { states, goal, any_state } = rules.game, { symbols } = rules.layout;
  if (states > 2) {
    const { weights, onBoard, inGoal } = proofOf(rules, board), names = lightNames(rules);
    const terms = weights.flatMap((weight, light) => (weight ? [`${weight}×${names[light]}`.replace(/^1×/, "")] : []));
    const sum = terms.length > 6 ? `${terms.slice(0, 4).join(" + ")} + … (all the marked lights)` : terms.join(" + ");
    const values = symbols.map((symbol, state) => `${symbol} as ${state}`).join(", ");
    return `${sum} is ${onBoard} on this board and ${inGoal} ${any_state ? "when all are alike" : "in the goal"}, ` +
      `counting modulo ${states}${values && ` with ${values}`}. No press changes it.`;
  }
  const areLit = `are ${symbols[1] ?? "lit"}`;
  const odd = any_state ? `${areLit}, an odd number are not` : goal.includes("1") ? "differ from the goal" : areLit;
  return `An odd number of the marked lights ${odd}, and every press changes an even number of them.`;
}

/** @param {Rules} rules @param {Position} position */
function howClose(rules, { closest, isSetting, showsSolution }) {
  if (!closest) return "";
  const { wrong, way } = closest, names = lightNames(rules);
  const text = ` At best ${wrong.length} ${wrong.length === 1 ? "light stays" : "lights stay"} wrong ` +
    `(${wrong.map((light) => names[light]).join(", ")})`;
  if (!way) return `${text}.`;
  if (way.presses.length === 0) return `${text}, as now.`;
  const presses = showsSolution || isSetting ? `: ${listed(way.presses)}` : "";
  return `${text}, after ${pressCount(way.presses.length)}${presses}.`;
}

/** @param {number} made @param {number | null | undefined} least */
function solvedIn(made, least) {
  if (made === least) return `Solved in ${pressCount(made)}: the minimum!`;
  return `Solved in ${pressCount(made)}${least ? `, ${made - least} over the minimum of ${least}` : ""}.`;
}

/** @param {Rules} rules @param {Position} position */
export function statusOf(rules, position) {
  const { now, first, rest, moves, isSetting, showsSolution, wantsHint } = position;
  const { game } = rules, made = moves.length;
  if (position.isAside) return "";
  if (isSolved(game, now)) {
    if (isSetting) return "This board is already solved. Tap its lights to set another.";
    return made ? solvedIn(made, first?.min_presses) : "This board is already solved.";
  }
  if (rest === null) {
    const subject = wantsHint ? "There is no hint, because this board" : "This board";
    return `${subject} is unsolvable. ${whyUnsolvable(rules, now)}${howClose(rules, position)}`;
  }
  if (!rest) return `${pressCount(made)} so far. Working out ${wantsHint ? "a hint" : "the best way on"}…`;
  const left = rest.presses.length, way = game.lit_only ? rest.presses.join(", ") : listed(rest.presses);
  const known = rest.min_presses === null ? "One way takes" : "The minimum is";
  if (isSetting) return `${known} ${pressCount(left)}: ${way}. Choose Play to follow it.`;
  let text = `${pressCount(made)} so far, and ${left} to go ${rest.min_presses === null ? "by one way" : "at best"}.`;
  if (first?.min_presses) text += ` The minimum is ${first.min_presses}.`;
  if (wantsHint) return `${text} Try ${rest.presses[0]}.`;
  return showsSolution ? `${text} Press, in ${game.lit_only ? "this" : "any"} order: ${way}.` : text;
}

/** @param {Rules} rules @param {number} button */
export function wiringOf(rules, button) {
  const { game, layout: { symbols } } = rules, names = lightNames(rules);
  const changed = game.toggles[button].map((light) => names[light]);
  const steps = symbols.map((symbol, state) => `${symbol} to ${symbols[(state + 1) % game.states]}`).join(", ");
  const effect = steps ? `turns ${steps} in` : game.states > 2 ? "adds 1 to" : "toggles";
  return `${game.buttons[button]} ${changed.length > 0 ? `${effect} ${listed(changed)}` : "changes nothing"}.`;
}

/** @param {Rules} rules @param {{hasLevers: boolean, hasCellButtons: boolean}} board */
export function helpOf({ game, layout }, { hasLevers, hasCellButtons }) {
  const light = `a ${game.lit_only ? "lit " : ""}${layout.kind === "graph" ? "vertex" : "cell"}`;
  const targets = [...(hasCellButtons ? [light] : []), ...(hasLevers ? ["a button under the board"] : [])];
  return [
    `Tap ${targets.join(" or ")}, or move with ${hasCellButtons ? "the arrow keys" : "Tab"} and press Space.`,
    "H gives a hint.",
    layout.kind === "graph" ? "Vertices are numbered from 0." : "R2C3 is row 2, column 3.",
    "This page’s address holds the board and your presses so far, but not the solution.",
  ].join(" ");
}
