// Boards are texts such as 110/100/000. These functions work on their lights, which skip the holes.

/** @param {string} board */
export const statesOf = (board) => [...board.replace(/\D/g, "")].map(Number);

/** @param {Game} game @param {number[]} states @returns {string} */
export function boardOf(game, states) {
  let light = 0;
  return game.goal.replace(/\d/g, () => String(states[light++]));
}

// The board after some presses, whether or not they are legal.
/** @param {Game} game @param {string} board @param {number[]} buttons */
export function afterPresses(game, board, buttons) {
  const states = statesOf(board);
  for (const button of buttons) {
    for (const light of game.toggles[button]) states[light] = (states[light] + 1) % game.states;
  }
  return boardOf(game, states);
}

/** @param {Game} game @param {string} board */
export const isSolved = (game, board) => (game.any_state ? new Set(statesOf(board)).size === 1 : board === game.goal);

/** @param {string} board */
export const cellsOf = (board) => [...board.replaceAll("/", "")];

/** @param {Rules} rules @param {string} board @param {number} button */
export const mayPress = ({ game, cells }, board, button) =>
  button < game.buttons.length && (!game.lit_only || cellsOf(board)[cells[button]] === "1");

/** @param {Game} game @param {string} weights @param {string} board */
const weigh = (game, weights, board) =>
  statesOf(board).reduce((sum, state, light) => sum + +(weights[light] ?? 0) * state, 0) % game.states;

// Weights for the lights under which the board differs from the goal, though no press changes their sum.
/** @param {Rules} rules @param {string} board */
export function proofOf({ game, checks }, board) {
  const weights = checks.find((check) => weigh(game, check, board) !== weigh(game, check, game.goal)) ?? "";
  const [onBoard, inGoal] = [board, game.goal].map((text) => weigh(game, weights, text));
  return { weights: [...weights].map(Number), onBoard, inGoal };
}

// The fewest lights that must stay wrong on an unsolvable board, if the page holds that. The presses that solve the
// mended board leave just those wrong.
/** @param {Rules} rules @param {string} board */
export function closestOf({ game, checks, mends }, board) {
  /** @param {string} check */
  const excess = (check) => (game.states + weigh(game, check, board) - weigh(game, check, game.goal)) % game.states;
  const mend = mends?.[checks.map(excess).join("")];
  if (!mend) return undefined;
  const mended = boardOf(game, statesOf(board).map((state, light) => (state + (mend[light] ?? 0)) % game.states));
  return { wrong: Object.keys(mend).map(Number), mended };
}
