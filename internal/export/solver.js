import game from "./game.js";

const K = game.states;

/** @param {string} board @returns {number[]} the state of each light */
function read(board) {
  const rows = board.replace(/[ \t,]/g, "").split(/[/|;\r\n]+/).filter(Boolean);
  const shape = game.goal.split("/").filter(Boolean);
  const cells = [...rows.join("").replace(/[x#*●]/gi, "1").replace(/[-.·○]/g, "0")];
  const goal = shape.join("");
  const rowsFit = rows.length === 1 || rows.every((row) => row.length === shape[0].length);
  const fits = cells.length === goal.length && rowsFit;
  if (!fits || !cells.every((cell, i) => (goal[i] === "_" ? cell === "_" || cell === "0" : +cell < K))) {
    throw new Error(`write a board like ${game.goal}, in digits below ${K}`);
  }
  return cells.filter((_, i) => goal[i] !== "_").map(Number);
}

// The fewest presses, or null if there is no solution.
/** @param {string} board @returns {{min_presses: number, presses: string[]} | null} */
export function solve(board) {
  const goal = read(game.goal);
  /** @param {number[]} need @returns {number[]} less light 0's need, if any one state will do */
  const settle = (need) => (game.any_state ? need.map((amount) => (amount + K - need[0]) % K) : need);
  let need = settle(read(board).map((state, i) => (goal[i] + K - state) % K));
  const now = new Uint8Array(game.buttons.length);
  game.step_lights.forEach((light, step) => {
    const times = Math.floor(need[light] / game.step_divisors[step]);
    const digits = times ? game.step_presses[step] : "";
    for (let button = 0; button < digits.length; button++) {
      const digit = digits.charCodeAt(button) - 48;
      if (!digit) continue;
      now[button] = (now[button] + times * digit) % K;
      for (const i of game.toggles[button]) need[i] = (need[i] + (K - times) * digit) % K;
    }
    need = settle(need);
  });
  if (need.some(Boolean)) return null;

  // A Gray code reaches every solution by one quiet pattern at a time. Each is pairs of a button and a digit.
  const quiet = game.quiet_patterns.map((digits) => [...digits].flatMap((digit, i) => (+digit ? [i, +digit] : [])));
  let size = now.reduce((a, b) => a + b), least = size, best = now.slice();
  /** @param {number} level */
  const walk = (level) => {
    if (level < 0) {
      let i = now.length - 1;
      while (size === least && i > 0 && now[i] === best[i]) i--;
      if (size < least || (size === least && now[i] < best[i])) [least, best] = [size, now.slice()];
      return;
    }
    const pattern = quiet[level];
    walk(level - 1);
    for (let n = 1; n < game.quiet_orders[level]; n++) {
      for (let i = 0; i < pattern.length; i += 2) {
        const was = now[pattern[i]];
        const sum = was + pattern[i + 1];
        size += (now[pattern[i]] = sum - (K & ((K - 1 - sum) >> 31))) - was; // sum % K, but quicker
      }
      walk(level - 1);
    }
    for (let i = 1; K > 2 && i < pattern.length; i += 2) pattern[i] = K - pattern[i];
  };
  walk(quiet.length - 1);
  return { min_presses: least, presses: game.buttons.flatMap((name, i) => Array(best[i]).fill(name)) };
}

// An optimal press, or null if the board is solved or unsolvable.
/** @param {string} board @returns {string | null} */
export const hint = (board) => solve(board)?.presses[0] ?? null;

// The board after one press.
/** @param {string} board @param {string} button @returns {string} */
export function press(board, button) {
  const lights = read(board);
  const toggled = game.toggles[game.buttons.findIndex((name) => name.toLowerCase() === button.toLowerCase())];
  if (!toggled) throw new Error(`${button} is not a button`);
  for (const i of toggled) lights[i] = (lights[i] + 1) % K;
  return game.goal.replace(/\d/g, () => String(lights.shift()));
}
