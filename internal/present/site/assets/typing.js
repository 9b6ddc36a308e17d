import { solverFor } from "../../export/solver.js";
import { boardOf, statesOf } from "./lights.js";

// Takes a board's text, JSON or MATLAB, in digits or the game's symbols, and returns its usual text.
// It throws if that is no board.
/** @param {Game} game @param {string} text */
export function readBoard(game, text) {
  const bare = text.replace(/^[^[=]*=\s*\[/, "[").replace(/true/gi, "1").replace(/false/gi, "0");
  const rowEnd = /\[\s*\[/.test(bare) ? /\]/g : /["']\s*,/g;
  const rows = bare.replace(/(\d)\.0\b/g, "$1").replace(rowEnd, "/").replace(/[[\]"'\u00a0]/g, "");
  // Pressing a button once for each state changes nothing, and gives the text in its usual form.
  const { press } = solverFor({ ...game, lit_only: false });
  return Array(game.states).fill(0).reduce((board) => press(board, game.buttons[0]), rows);
}

/** @param {Layout} layout @param {string} board */
export const inSymbols = ({ symbols }, board) => board.replace(/\d/g, (state) => symbols[+state] ?? state);

// Letter case counts only where it tells two symbols apart.
/** @param {Layout} layout @param {string} text */
function inDigits({ symbols }, text) {
  const lower = symbols.map((symbol) => symbol.toLowerCase());
  return [...text].map((symbol) => {
    const state = symbols.includes(symbol) ? symbols.indexOf(symbol) : lower.indexOf(symbol.toLowerCase());
    return state < 0 ? symbol : state;
  }).join("");
}

/** @param {Game} game @param {string} text */
function boardNumbered(game, text) {
  const lights = statesOf(game.goal).length, digits = BigInt(text).toString(game.states);
  const last = BigInt(game.states) ** BigInt(lights) - 1n;
  if (digits.length > lights) throw new Error(`the last board has the number ${last}`);
  return boardOf(game, [...digits.padStart(lights, "0")].reverse().map(Number));
}

// Returns the board that is in the box, or undefined if its rows are not all there yet. It throws if it is no board.
// Digits that could start a board are its number only if they were pasted.
/** @param {Rules} rules @param {string} typed @param {boolean} wasPasted @returns {string | undefined} */
export function readTyped({ game, layout }, typed, wasPasted) {
  const text = inDigits(layout, typed.trim()), rows = game.goal.split("/").filter(Boolean);
  const cells = [...text.replace(/[\s,/|;]/g, "")].length;
  const isWhole = [rows.join("").length, statesOf(game.goal).length].includes(cells);
  const couldBeCells = [...text].every((digit) => +digit < game.states);
  const isRow = [rows[0].length, statesOf(rows[0]).length].includes(cells);
  if (/^(\d+|0x[\da-f]+)$/i.test(typed.trim()) && (!couldBeCells || (wasPasted && !isWhole && !isRow))) {
    return boardNumbered(game, typed.trim());
  }
  try {
    return readBoard(game, text);
  } catch (error) {
    const missingRows = rows.length - text.split(/[/|;\n]/).filter((row) => row.trim()).length;
    if (missingRows < 0 || cells >= rows.join("").length || (wasPasted && missingRows === 0)) throw error;
    return undefined;
  }
}
