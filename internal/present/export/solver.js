import { legalOrders } from "./lit_only.js";

/** @param {Game} game @param {Board} board @returns {number[]} the state of each light */
function lightsOf(game, board) {
  const shape = game.goal.split("/").filter(Boolean);
  /** @param {string} cause */
  const refuse = (cause) => {
    throw new Error(`${cause}; write a board like ${game.goal}, in digits below ${game.states}`);
  };
  /** @param {number} n @param {string} noun */
  const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  let rows = board;
  if (typeof rows === "string") {
    const text = rows.replace(/[ \t,]/g, "").replace(/[x#*●]/gi, "1").replace(/[-.·○]/g, "0");
    const width = shape[0].length;
    rows = text.split(/[/|;\r\n]+/).filter(Boolean).map((row) => [...row]);
    const [run] = rows;
    if (rows.length === 1 && run.length === width * shape.length) rows = shape.map(() => run.splice(0, width));
  }
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) refuse("it is neither text nor an array of rows");
  const lights = rows.slice(0, shape.length).flatMap((row, r) => {
    const inner = shape[r].replace(/^_+|_+$/g, ""); // A row may leave out the holes at its ends, as a centred one does.
    const cells = row.length === inner.length ? inner : shape[r];
    if (row.length !== cells.length) refuse(`row ${r + 1} has ${counted(row.length, "cell")}, not ${cells.length}`);
    return [...row].flatMap((cell, c) => {
      const isHole = cells[c] === "_";
      const fits = isHole ? /^(0|_|null)$/.test(`${cell}`) : /^\d$/.test(`${cell}`) && Number(cell) < game.states;
      if (!fits) refuse(`row ${r + 1} has "${cell}" in column ${c + 1}`);
      return isHole ? [] : [Number(cell)];
    });
  });
  if (rows.length !== shape.length) refuse(`it has ${counted(rows.length, "row")}, not ${shape.length}`);
  return lights;
}

/** @param {Game} game @param {Board} board @returns {Uint8Array | null} how often to press each button */
function anySolution(game, board) {
  const K = game.states;
  /** @param {number[]} need @returns {number[]} less light 0's need, if any one state will do */
  const settle = (need) => (game.any_state ? need.map((amount) => (amount + K - need[0]) % K) : need);
  const goal = lightsOf(game, game.goal);
  let need = settle(lightsOf(game, board).map((state, i) => (goal[i] + K - state) % K));
  const presses = new Uint8Array(game.buttons.length);
  game.step_lights.forEach((light, step) => {
    const times = Math.floor(need[light] / game.step_divisors[step]);
    const digits = times ? game.step_presses[step] : "";
    for (let button = 0; button < digits.length; button++) {
      const digit = digits.charCodeAt(button) - 48;
      if (!digit) continue;
      presses[button] = (presses[button] + times * digit) % K;
      for (const i of game.toggles[button]) need[i] = (need[i] + (K - times) * digit) % K;
    }
    need = settle(need);
  });
  return need.some(Boolean) ? null : presses;
}

// A Gray code reaches every solution by one quiet pattern at a time. Each is pairs of a button and a digit.
/** @param {Game} game @param {Uint8Array} now */
function smallest(game, now) {
  const K = game.states;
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

/** @param {Game} game */
export function solverFor(game) {
  // Each button's name and index, and its row and column from 0, which are null if it has no cell.
  const buttons = game.buttons.map((name, index) => {
    const [row, column] = game.button_cells[index] ?? [null, null];
    return { name, index, row, column };
  });

  // In lit-only play, the light that each button stands on.
  const rowsOfGoal = game.goal.split("/");
  const ownLights = game.lit_only && buttons.map(({ row, column }) =>
    (rowsOfGoal.slice(0, row ?? 0).join("") + rowsOfGoal[row ?? 0].slice(0, column ?? 0)).replace(/_/g, "").length);
  const cheapest = ownLights ? legalOrders(game, ownLights) : smallest.bind(null, game);

  // The fewest presses, or null if there is no solution.
  /** @param {Board} board @returns {Answer} */
  function solve(board) {
    const presses = anySolution(game, board);
    return presses && cheapest(presses);
  }

  // An optimal press, or null if the board is solved or unsolvable.
  /** @param {Board} board @returns {string | null} */
  const hint = (board) => solve(board)?.presses[0] ?? null;

  // The board after one press, in the form that it was given. The button is a name or an index.
  /** @template {Board} T @param {T} board @param {string | number} button @returns {T extends string ? string : T} */
  function press(board, button) {
    const lights = lightsOf(game, board);
    const named = game.buttons.findIndex((name) => name.toLowerCase() === `${button}`.toLowerCase());
    const index = named < 0 && typeof button === "number" ? button : named, toggled = game.toggles[index];
    if (!toggled) throw new Error(`${button} is not a button`);
    if (ownLights && !lights[ownLights[index]]) throw new Error(`${button} is off, and so cannot be pressed`);
    for (const i of toggled) lights[i] = (lights[i] + 1) % game.states;
    let light = 0;
    const text = game.goal.replace(/\d/g, () => `${lights[light++]}`);
    const rows = text.split("/");
    /** @type {any} */
    const after = typeof board === "string"
      ? text
      : board.map((row, r) => {
        const cells = row.length === rows[r].length ? rows[r] : rows[r].replace(/^_+/, "");
        return row.map((cell, c) => (cells[c] === "_" ? cell : +cells[c]));
      });
    return after;
  }
  return { solve, hint, press, buttons };
}
