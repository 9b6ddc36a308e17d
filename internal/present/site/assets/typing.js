import { solverFor } from "../../export/solver.js";
import { boardOf, cellsOf, statesOf } from "./lights.js";

/** @param {Game} game */
const goalRowsOf = (game) => game.goal.split("/").filter(Boolean);

// Takes the brackets, quotes and words out of a board in JSON or MATLAB, and parts its rows with slashes.
/** @param {string} text */
function withoutCode(text) {
  const bare = text.replace(/^[^[=]*=\s*\[/, "[").replace(/true/gi, "1").replace(/false/gi, "0");
  const rowEnd = /\[\s*\[/.test(bare) ? /\]/g : /["']\s*,/g;
  return bare.replace(/(\d)\.0\b/g, "$1").replace(rowEnd, "/").replace(/[[\]"'\u00a0]/g, "");
}

// Returns a board's usual text. It throws if it is no board.
/** @param {Game} game @param {string} text */
export function readBoard(game, text) {
  // Pressing a button once for each state changes nothing, and gives the text in its usual form.
  const { press } = solverFor({ ...game, lit_only: false });
  return Array(game.states).fill(0).reduce((board) => press(board, game.buttons[0]), text);
}

// Says why a text is no board, in the page's symbols. The solver's own advice is in digits.
/** @param {Rules} rules @param {unknown} error */
export function complaintOf({ game, layout }, error) {
  const [fault] = (error instanceof Error ? error.message : String(error)).split("; write a board");
  const rows = goalRowsOf(game);
  const symbols = Array.from({ length: game.states }, (_, state) => inSymbols(layout, String(state)));
  return `That is not a board of this game: ${fault.replace(/"\d"/, (cell) => inSymbols(layout, cell))}. ` +
    `Write ${rows.length === 1 ? "1 row" : `${rows.length} rows`} of ${rows[0].length} cells, each ` +
    `${symbols.slice(0, -1).join(", ")} or ${symbols.at(-1)}${game.goal.includes("_") ? ", with _ for a hole" : ""}.`;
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

// Digits are cells before they are a board's number, if they start with 0, or fill a row or the board with at most one
// slip. Others that could start a board are its number only if they were pasted.
/** @param {Game} game @param {string} digits @param {boolean} wasPasted */
function isNumber(game, digits, wasPasted) {
  if (!/^(0|[1-9]\d*)$/.test(digits)) return /^0x[\da-f]+$/i.test(digits);
  const [row] = goalRowsOf(game), slips = [...digits].filter((digit) => +digit >= game.states).length;
  const fits = [row, game.goal].some((part) => [cellsOf(part).length, statesOf(part).length].includes(digits.length));
  return fits ? slips > 1 : slips > 0 || wasPasted;
}

// Says what a board still lacks, if the text is the start of one. It throws at the first fault in it.
/** @param {Game} game @param {string} text @returns {string | undefined} */
function whatIsMissing(game, text) {
  const shape = goalRowsOf(game), width = shape[0].length;
  let rows = text.replace(/[ \t,]/g, "").split(/[/|;\r\n]+/).filter(Boolean);
  const [run] = rows;
  const isRun = rows.length === 1 && run.length >= Math.min(2 * width, width * shape.length); // of rows with no breaks
  if (isRun) rows = run.match(new RegExp(`.{1,${width}}`, "gu")) ?? [];
  if (rows.length > shape.length) return undefined;
  const last = rows.pop() ?? "", full = shape[rows.length], inner = full.replace(/^_+|_+$/g, "");
  // A row may leave out the holes at its ends.
  const model = last.length > inner.length || (full.startsWith("_") && /^[_0]/.test(last)) ? full : inner;
  const isShort = last.length < model.length && last.length !== inner.length;
  const completed = isShort ? last + model.slice(last.length) : last;
  readBoard(game, [...rows, completed, ...shape.slice(rows.length + 1)].join("/"));
  if (isShort) return `Row ${rows.length + 1} has ${last.length} of its ${model.length} cells.`;
  return rows.length + 1 < shape.length ? `That is ${rows.length + 1} of ${shape.length} rows.` : undefined;
}

// Returns the board that is in the box, or else what to tell its typist.
/** @param {Rules} rules @param {string} typed @param {boolean} wasPasted */
export function readTyped(rules, typed, wasPasted) {
  const { game, layout } = rules, bare = typed.trim(), text = inDigits(layout, withoutCode(bare));
  const number = bare.match(/^number\s*(\d+)$/i)?.[1] ?? (isNumber(game, bare, wasPasted) ? bare : undefined);
  const otherwise = !number && /^[1-9]\d+$/.test(bare) ? ` For the board of that number, write “number ${bare}”.` : "";
  try {
    if (number) return { board: boardNumbered(game, number) };
    const missing = whatIsMissing(game, text);
    return missing ? { notice: `${missing} Go on typing.${otherwise}` } : { board: readBoard(game, text) };
  } catch (error) {
    return { notice: complaintOf(rules, error) + otherwise };
  }
}
