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

// Weights for the lights under which the board differs from the goal, though no press changes their sum.
/** @param {Rules} rules @param {string} board */
export function proofOf({ game, checks }, board) {
  /** @param {string} weights @param {number[]} states */
  const weigh = (weights, states) => states.reduce((sum, n, i) => sum + +(weights[i] ?? 0) * n, 0) % game.states;
  const [now, goal] = [board, game.goal].map(statesOf);
  const weights = checks.find((check) => weigh(check, now) !== weigh(check, goal)) ?? "";
  return { weights: [...weights].map(Number), onBoard: weigh(weights, now), inGoal: weigh(weights, goal) };
}
