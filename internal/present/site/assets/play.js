import { solverFor } from "../../export/solver.js";
import { buildBoard, cellsOf, part } from "./board.js";
import { statusOf } from "./words.js";

/** @param {string} start @returns {State} */
export const fresh = (start) => ({ start, moves: [], setting: false, marking: false });

// An address is what is played, such as a board or a level, and then any moves so far.
/** @param {string} played @param {State} state */
export function setAddress(played, state) {
  const moves = state.moves.length > 0 ? `&moves=${state.moves.join(".")}` : "";
  // Browsers limit how often a page may do this, and the game matters more than its address.
  try {
    history.replaceState({ setting: state.setting, marking: state.marking }, "", `#${played}${moves}`);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function readAddress() {
  const text = location.hash.slice(1).replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [played, moves] = text.split("&moves=");
  return { played, moves: moves?.match(/\d+/g)?.map(Number) ?? [], ...history.state };
}

/** @param {Rules} rules @param {string} board @returns {number[]} lights, each as often as its weight in a proof */
function proofOf({ game, checks }, board) {
  const [now, goal] = [board, game.goal].map((text) => [...text.replace(/\D/g, "")].map(Number));
  /** @param {string} weights */
  const weigh = (weights) => now.reduce((sum, n, i) => sum + +(weights[i] ?? 0) * (n - goal[i]), 0);
  const weights = checks.find((check) => weigh(check) % game.states !== 0) ?? "";
  return [...weights].flatMap((weight, light) => Array(+weight).fill(light));
}

// Takes over the page's board and controls for one game, and tells of each change.
/** @param {Rules} rules @param {(position: Position) => void} changed */
export function playerOf(rules, changed) {
  const { game } = rules;
  const { solve, press } = solverFor(game);
  const board = buildBoard(rules, tapCell, pressButton);
  /** @type {Position} */
  let at;
  /** @type {State[]} */
  const earlier = [];

  // Goes to a state, with a way back.
  /** @param {State} state */
  function go(state) {
    if (at) earlier.push(at);
    arrive(state);
  }

  /** @param {State} state */
  function arrive({ start, moves: given, setting, marking }) {
    const moves = given.filter((button) => button < game.buttons.length);
    const now = moves.reduce((text, button) => press(text, game.buttons[button]), start);
    const first = at?.start === start ? at.first : solve(start);
    at = { start, moves, setting, marking, now, first, rest: now === start ? first : solve(now) };
    show();
  }

  function show() {
    // Nothing is marked to be pressed while a tap would change a light.
    const advice = at.marking && !at.setting ? (at.rest?.presses ?? []) : at.hinted === undefined ? [] : [at.hinted];
    board.show(at.now, at.setting);
    if (at.rest) board.mark("hint", advice.map((name) => board.controls[game.buttons.indexOf(name)]));
    else board.mark("proof", proofOf(rules, at.now).map((light) => board.lights[light]));
    part("marking").checked = at.marking;
    part("undo").setAttribute("aria-disabled", String(earlier.length + at.moves.length === 0));
    part("status").textContent = statusOf(game, at);
    changed(at);
  }

  /** @param {number} cell */
  function tapCell(cell) {
    if (!at.setting) return pressButton(rules.cells.indexOf(cell));
    const cells = cellsOf(at.now);
    cells[cell] = String((+cells[cell] + 1) % game.states);
    go({ ...fresh(at.now.replace(/[^/]/g, () => cells.shift() ?? "")), setting: true, marking: true });
  }

  /** @param {number} button */
  function pressButton(button) {
    if (button < 0) return;
    if (at.setting) go({ ...fresh(press(at.now, game.buttons[button])), setting: true, marking: true });
    else if (at.rest?.min_presses !== 0 || at.moves.length === 0) go({ ...at, moves: [...at.moves, button] });
  }

  function giveHint() {
    at = { ...at, setting: false, hinted: at.rest?.presses[0] };
    show();
    if (at.hinted !== undefined) board.controls[game.buttons.indexOf(at.hinted)].focus();
  }

  part("hint").onclick = giveHint;
  part("restart").onclick = () => go({ ...at, moves: [] });
  part("undo").onclick = () => arrive(earlier.pop() ?? { ...at, moves: at.moves.slice(0, -1) });
  part("marking").onchange = () => arrive({ ...at, setting: false, marking: part("marking").checked });
  document.onkeydown = (event) => {
    const isTyping = event.target instanceof HTMLTextAreaElement || event.ctrlKey || event.metaKey || event.altKey;
    if (event.key.toLowerCase() === "h" && !isTyping) giveHint();
  };
  return { go, lights: board.lights, setMode: (/** @type {boolean} */ setting) => arrive({ ...at, setting }) };
}
