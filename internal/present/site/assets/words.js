/** @param {number} n */
export const presses = (n) => `${n} ${n === 1 ? "press" : "presses"}`;

/** @param {string[]} names in which repeats stand together */
function listed(names) {
  return [...new Set(names)]
    .map((name) => {
      const times = names.lastIndexOf(name) - names.indexOf(name) + 1;
      return times > 1 ? `${name}\u00a0×${times}` : name;
    })
    .join(", ");
}

/** @param {Game} game */
function whyUnsolvable({ states, goal, any_state }) {
  if (states > 2) {
    return `Multiply each marked light by its mark, and add up: every press adds a multiple of ${states}, ` +
      `but the goal’s sum is not a multiple of ${states} away.`;
  }
  const odd = any_state ? "are lit, an odd number are not" : goal.includes("1") ? "differ from the goal" : "are lit";
  return `An odd number of the marked cells ${odd}, and every press changes an even number of them.`;
}

/** @param {Game} game @param {Position} position */
export function statusOf(game, { first, rest, moves, setting, marking, hinted }) {
  if (!first || !rest) return `This board is unsolvable. ${whyUnsolvable(game)}`;
  const [made, least, left] = [moves.length, first.min_presses, rest.min_presses];
  if (left === 0 && (made === 0 || setting)) return "This board is already solved.";
  if (setting) return `The minimum is ${presses(left)}: ${listed(rest.presses)}. Choose Play to follow it.`;
  if (left === 0 && made === least) return `Solved in ${presses(made)}: the minimum!`;
  if (left === 0) return `Solved in ${presses(made)}, ${made - least} over the minimum of ${least}.`;
  const progress = `${presses(made)} so far, and ${left} to go at best. The minimum is ${least}.`;
  if (hinted !== undefined) return `${progress} Try ${hinted}.`;
  return marking ? `${progress} Press, in any order: ${listed(rest.presses)}.` : progress;
}
