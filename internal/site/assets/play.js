import game from "../../export/game.js";
import { press, solve } from "../../export/solver.js";
import play from "./data.js";

/** @typedef {{start: string, moves: string[], setting: boolean}} State */
/** @typedef {ReturnType<typeof solve>} Answer */

/** @param {string} id @returns {HTMLInputElement} typed as the most capable of the page's elements */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const states = game.states;
const width = game.goal.split("/")[0].length;
const goal = [...game.goal.replaceAll("/", "")];
const lightCells = goal.flatMap((symbol, cell) => (symbol === "_" ? [] : [cell]));
const solutions = game.quiet_orders.reduce((a, b) => a * b, 1);

/** @type {State} */
let state;
let now = "";
/** @type {Answer} */
let first = null;
/** @type {Answer} */
let rest = null;
/** @type {string | undefined} */
let hinted;

/** @param {number} n */
const presses = (n) => `${n} ${n === 1 ? "press" : "presses"}`;
/** @param {number} n */
const below = (n) => Math.floor(Math.random() * n);
/** @param {string} board */
const cellsOf = (board) => [...board.replaceAll("/", "")];
/** @param {number} cell */
const placeOf = (cell) => `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
/** @param {string[]} names @returns {string} the board that they solve */
const solvedBy = (names) =>
  names.flatMap((name) => Array(states - 1).fill(name)).reduce((board, name) => press(board, name), game.goal);
/** @param {string} board @returns {string} its usual text; it throws if it is no board */
const tidy = (board) =>
  Array(states)
    .fill(game.buttons[0])
    .reduce((text, name) => press(text, name), board);

/** @param {string} parent @param {() => void} act */
function addButton(parent, act) {
  const button = part(parent).appendChild(document.createElement("button"));
  button.type = "button";
  button.addEventListener("click", act);
  return button;
}

const cells = goal.map((symbol, cell) => {
  const button = addButton("board", () =>
    state.setting ? setLight(cell) : move(game.buttons[play.cells.indexOf(cell)]),
  );
  button.disabled = symbol === "_";
  button.tabIndex = cell === lightCells[0] ? 0 : -1;
  // The board is one stop for the Tab key, at the cell last used.
  button.addEventListener("focus", () => cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
  return button;
});

const controls = game.buttons.map((name, number) => {
  const cell = play.cells[number];
  if (play.cells.indexOf(cell) === number && cell >= 0) return cells[cell];
  const button = addButton("levers", () => move(name));
  button.textContent = name;
  return button;
});

// Part of an optimal solution is optimal, so any board that is hard enough gives one of this minimum.
/** @param {number} minimum */
function boardThatNeeds(minimum) {
  /** @type {string[]} */
  let way = [];
  const tries = Math.min(300, 2e7 / (solutions + lightCells.length) / game.buttons.length);
  for (let tried = 1; tried < tries && way.length < minimum; tried++) {
    way = solve(solvedBy(game.buttons.flatMap((name) => Array(below(states)).fill(name))))?.presses ?? [];
  }
  if (way.length < minimum) way = solve(play.hardest[below(play.hardest.length)])?.presses ?? [];
  while (way.length > minimum) way.splice(below(way.length), 1);
  return solvedBy(way);
}

/** @param {State} next */
function begin(next) {
  if (next.start !== state?.start) first = solve(next.start);
  state = next;
  update();
}

/** @param {number} cell */
function setLight(cell) {
  let seen = 0;
  const start = now.replace(/[^/]/g, (symbol) => (seen++ === cell ? String((+symbol + 1) % states) : symbol));
  begin({ start, moves: [], setting: true });
}

/** @param {string | undefined} name */
function move(name) {
  if (name === undefined || (now === game.goal && state.moves.length > 0 && !state.setting)) return;
  begin(state.setting ? { ...state, start: press(now, name) } : { ...state, moves: [...state.moves, name] });
}

function update() {
  now = state.moves.reduce((board, name) => press(board, name), state.start);
  rest = state.moves.length > 0 ? solve(now) : first;
  hinted = undefined;
  // Browsers limit how often a page may do this, and the game matters more than its address.
  try {
    history.replaceState(state, "", `#${state.start}`);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  show();
}

function giveHint() {
  hinted = rest?.presses[0];
  show();
  if (hinted !== undefined) controls[game.buttons.indexOf(hinted)].focus();
}

/** @returns {string} the weight of each light in a sum that no press changes, and that is not the goal's */
function proof() {
  const board = cellsOf(now);
  /** @param {string} weights */
  const differs = (weights) =>
    lightCells.reduce((sum, cell, i) => sum + +(weights[i] ?? 0) * (+board[cell] - +goal[cell]), 0) % states !== 0;
  return play.checks.find(differs) ?? "";
}

function status() {
  const made = state.moves.length;
  if (!first || !rest) {
    const odd = goal.some((symbol) => +symbol > 0) ? "differ from the goal" : "are lit";
    return `This board is unsolvable. ${
      states === 2
        ? `An odd number of the marked cells ${odd}, and every press changes an even number of them.`
        : `Multiply each marked light by its mark, and add up: every press adds a multiple of ${states}, ` +
          `but the goal’s sum is not a multiple of ${states} away.`
    }`;
  }
  if (made === 0 && now === game.goal) return "This board is already solved.";
  if (state.setting) return `The minimum is ${presses(first.min_presses)}: ${first.presses.join(" ")}`;
  if (now !== game.goal) {
    const advice = hinted === undefined ? "" : ` Try ${hinted}.`;
    const progress = `${presses(made)} so far, and ${rest.min_presses} to go at best.`;
    return `${progress} The minimum is ${first.min_presses}.${advice}`;
  }
  if (made === first.min_presses) return `Solved in ${presses(made)}: the minimum!`;
  return `Solved in ${presses(made)}, ${made - first.min_presses} over the minimum of ${first.min_presses}.`;
}

function show() {
  /** @type {Map<HTMLButtonElement, number>} */
  const marks = new Map();
  [...(rest ? "" : proof())].forEach((weight, light) => marks.set(cells[lightCells[light]], +weight));
  for (const name of (state.setting && rest?.presses) || (hinted === undefined ? [] : [hinted])) {
    const control = controls[game.buttons.indexOf(name)];
    marks.set(control, (marks.get(control) ?? 0) + 1);
  }
  for (const button of new Set([...cells, ...controls])) {
    const mark = marks.get(button) ?? 0;
    button.classList.toggle("hint", mark > 0 && rest !== null);
    button.classList.toggle("proof", mark > 0 && rest === null);
    button.dataset.mark = mark > 0 && states > 2 ? `×${mark}` : "";
  }
  cellsOf(now).forEach((symbol, cell) => {
    const button = cells[cell];
    button.dataset.state = symbol;
    button.textContent = states > 2 ? symbol : ["", "●"][+symbol];
    button.setAttribute("aria-label", states > 2 ? `${placeOf(cell)}, state ${symbol}` : placeOf(cell));
    if (states === 2) button.setAttribute("aria-pressed", String(symbol === "1"));
    button.classList.toggle("inert", !state.setting && !play.cells.includes(cell));
  });
  const minimum = String(first?.min_presses);
  part("minimum").value = minima.includes(+minimum) ? minimum : "";
  part(state.setting ? "setting" : "playing").checked = true;
  if (document.activeElement !== part("text")) part("text").value = now;
  part("status").textContent = status();
}

/** @param {string} text @param {boolean} setting @returns {boolean} whether it is a board */
function open(text, setting) {
  try {
    begin({ start: tidy(text), moves: [], setting });
    return true;
  } catch (error) {
    part("status").textContent = `That is not a board of this game: ${error instanceof Error ? error.message : error}.`;
    return false;
  }
}

function deal() {
  const minimum = +part("minimum").value || minima[Math.min(4, minima.length - 1)] || 0;
  begin({ start: boardThatNeeds(minimum), moves: [], setting: false });
}

// Going Back finds the moves in the history. A shared address has only the board.
function restore() {
  const text = location.hash
    .slice(1)
    .replace(/%[\da-f]{2}/gi, (code) => String.fromCharCode(parseInt(code.slice(1), 16)));
  if (history.state?.start === text) begin(history.state);
  else if (!open(text, false)) {
    const complaint = part("status").textContent;
    deal();
    if (text !== "") part("status").textContent = `${complaint} Here is another.`;
  }
}

part("board").addEventListener("keydown", (event) => {
  const step = { ArrowUp: -width, ArrowDown: width, ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = cells.findIndex((button) => button === event.target);
  let to = from + step;
  while (cells[to]?.disabled) to += step;
  if (Math.abs(step) === width || Math.floor(to / width) === Math.floor(from / width)) cells[to]?.focus();
});
document.addEventListener("keydown", (event) => {
  if (
    event.key.toLowerCase() === "h" &&
    event.target !== part("text") &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.altKey
  )
    giveHint();
});

const stride = Math.ceil(play.most / 200);
const minima = Array.from({ length: play.most }, (_, i) => i + 1).filter(
  (n) => n <= 12 || (play.most - n) % stride === 0,
);
part("minimum").append(...minima.map((minimum) => new Option(presses(minimum), String(minimum))));
part("minimum").addEventListener("change", deal);
part("another").addEventListener("click", deal);
part("hint").addEventListener("click", giveHint);
part("restart").addEventListener("click", () => begin({ ...state, moves: [] }));
part("clear").addEventListener("click", () => open(game.goal, true));
part("playing").addEventListener("change", () => open(now, false));
part("setting").addEventListener("change", () => open(now, true));
part("text").addEventListener("input", () => open(part("text").value, true));
addEventListener("hashchange", restore);
part("play").style.setProperty("--columns", String(width));
part("play").hidden = false;
restore();
