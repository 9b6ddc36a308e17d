import { solverFor } from "../../export/solver.js";
import { boardOf, cellsOf, statesOf } from "./lights.js";

/** @param {Game} game */
const goalRowsOf = (game) => game.goal.split("/").filter(Boolean);

// Returns a board's usual text. It throws if it is no board.
/** @param {Game} game @param {string} text */
export function readBoard(game, text) {
  // Pressing a button once for each state changes nothing, and gives the text in its usual form.
  const { press } = solverFor({ ...game, lit_only: false });
  return Array(game.states).fill(0).reduce((board) => press(board, game.buttons[0]), text);
}

/** @param {string[] | number[]} items @param {string} last the word before the last of them */
const inWords = (items, last) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${last} `);

// Says why a text is no board, in the page's symbols. The solver's own advice is in digits.
/** @param {Rules} rules @param {unknown} error */
export function complaintOf({ game, layout, centred }, error) {
  const [fault] = (error instanceof Error ? error.message : String(error)).split("; write a board");
  const rows = goalRowsOf(game);
  const symbols = Array.from({ length: game.states }, (_, state) => inSymbols(layout, String(state)));
  const shape = centred
    ? `rows of ${inWords(centred, "and")}`
    : `${rows.length === 1 ? "1 row" : `${rows.length} rows`} of ${rows[0].length}`;
  const holes = game.goal.includes("_") && !centred ? ", with _ for a hole" : "";
  return `That is not a board of this game: ${fault}. Write ${shape} cells, each ${inWords(symbols, "or")}${holes}.`;
}

/** @param {Layout} layout @param {string} board */
export const inSymbols = ({ symbols }, board) => board.replace(/\d/g, (state) => symbols[+state] ?? state);

// Takes a board out of JSON or MATLAB. One whose brackets are still open is only the start of a board.
/** @param {string} text */
function withoutCode(text) {
  const code = text.replace(/^[a-z_]\w*\s*=\s*\[/i, "[").replace(/\];$/, "]");
  const isOpen = code.split("[").length > code.split("]").length;
  if (!code.startsWith("[")) return { plain: text, isOpen: false };
  if (isOpen) return { plain: code.replace(/\]\s*,?|"\s*,/g, "/").replace(/[["\n]/g, ""), isOpen };
  try {
    /** @type {unknown[]} */
    const items = JSON.parse(code);
    /** @param {unknown} cell */
    const symbolOf = (cell) => (/^(number|boolean)$/.test(typeof cell) && !code.includes("-") ? Number(cell) : "?");
    if (items.every(Array.isArray)) return { plain: items.map((row) => row.map(symbolOf).join()).join("/"), isOpen };
    const areRows = items.every((row) => typeof row === "string" && /^[^\s,/|;]{2,}$/.test(row));
    return { plain: areRows ? items.join("/") : items.map(symbolOf).join(), isOpen };
  } catch {
    return { plain: code.replace(/^\[(.*)\]$/s, "$1").trim(), isOpen };
  }
}

// A row is a run of symbols, or single ones with a gap between each two. Spaces may also part the rows of one line.
/** @param {string} text @param {number} width @returns {string[][]} */
function rowsOf(text, width) {
  const lines = text.replace(/\s*[/|;]$/, "").split(/[/|;]?[ \t\r]*\n\s*|[/|;]/);
  const words = text.split(/ +/), areRows = lines.length === 1 && words.length > 1 && [...words[0]].length === width;
  return (areRows ? words : lines).map((line, row) => {
    const runs = line.trim().replace(/,$/, "").split(/ *[,\t] *|\s+/).map((run) => [...run]);
    if (runs.some((run) => run.length === 0)) throw new Error(`row ${row + 1} has an empty cell`);
    if (runs.length > 1 && runs.flat().length > runs.length) throw new Error(`row ${row + 1} has uneven gaps`);
    return runs.flat();
  });
}

// A board is written either in the page's symbols, or in the usual ones with one for on and one for off.
/** @param {Rules} rules @param {string[][]} rows @returns {string[]} */
function inDigits({ game, layout: { symbols } }, rows) {
  const lower = symbols.map((symbol) => symbol.toLowerCase());
  /** @param {string} symbol letter case counts only where it tells two apart */
  const named = (symbol) => (symbols.includes(symbol) ? symbols.indexOf(symbol) : lower.indexOf(symbol.toLowerCase()));
  /** @param {string} symbol */
  const usual = (symbol) => (/[x#*●]/i.test(symbol) ? 1 : /[-.·○]/.test(symbol) ? 0 : parseInt(symbol));
  const isNamed = /\d/.test(symbols.join("")) || rows.flat().some((symbol) => named(symbol) >= 0);
  /** @type {string[]} by state */
  const written = [];
  return rows.map((cells, row) => cells.map((symbol, column) => {
    const state = (isNamed ? named : usual)(symbol), fault = `row ${row + 1} has "${symbol}" in column ${column + 1}`;
    if (symbol === "_" && named(symbol) < 0) return symbol;
    if (!(state >= 0 && state < game.states)) throw new Error(fault);
    if ((written[state] ??= symbol) !== symbol) throw new Error(`${fault}, but "${written[state]}" before it`);
    return state;
  }).join(""));
}

/** @param {Game} game @param {string} text */
function boardNumbered(game, text) {
  const lights = statesOf(game.goal).length, digits = BigInt(text).toString(game.states);
  const last = BigInt(game.states) ** BigInt(lights) - 1n;
  if (digits.length > lights) throw new Error(`the last board has the number ${last}`);
  return boardOf(game, [...digits.padStart(lights, "0")].reverse().map(Number));
}

// Digits that could start a board are its cells. So are those that fill a row or the board with only one slip.
/** @param {Rules} rules @param {string} digits */
function isNumber({ game, layout }, digits) {
  if (!/^[1-9]\d*$/.test(digits)) return /^0x[\da-f]*[2-9a-f][\da-f]*$/i.test(digits);
  const [row] = goalRowsOf(game), cells = inSymbols(layout, "0123456789".slice(0, game.states));
  const slips = [...digits].filter((digit) => +digit >= game.states && !cells.includes(digit)).length;
  const fits = [row, game.goal].some((part) => [cellsOf(part).length, statesOf(part).length].includes(digits.length));
  return slips > (fits ? 1 : 0);
}

// Returns the board that some rows make, or what they still lack. It throws at the first fault in them.
/** @param {Rules} rules @param {string[]} rows */
function boardOrLack({ game, centred }, rows) {
  const full = goalRowsOf(game), width = full[0].length, [first] = rows;
  if (rows.length === 1 && first.length >= Math.min(2 * width, width * full.length)) { // rows with no breaks
    rows = first.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
  }
  const isCentred = centred && rows[0].length <= centred[0] && !rows.join("").includes("_");
  const shape = isCentred ? full.map((row) => row.replaceAll("_", "")) : full;
  rows.slice(0, shape.length).forEach(({ length }, row) => {
    if (length > shape[row].length || (length < shape[row].length && row + 1 < rows.length)) {
      throw new Error(`row ${row + 1} has ${length} ${length === 1 ? "cell" : "cells"}, not ${shape[row].length}`);
    }
  });
  const completed = [...rows, ...shape.slice(rows.length)].map((row, i) => row + (shape[i] ?? "").slice(row.length));
  const board = readBoard(game, completed.join("/"));
  const [typed, wanted] = [rows, shape].map((all) => all[rows.length - 1].length);
  if (typed < wanted) return { lack: `Row ${rows.length} has ${typed} of its ${wanted} cells.` };
  if (rows.length < shape.length) return { lack: `That is ${rows.length} of ${shape.length} rows.` };
  const holes = rows.join("").split("_").length;
  if (holes > 1 && holes < game.goal.split("_").length) throw new Error("only some of its holes are written _");
  return { board };
}

// On a hexagonal board the second row is the shifted one, and a drawing that shifts the first is another board.
/** @param {string} text */
function shiftsFirstRow(text) {
  const [first, second, third] = text.split("\n").filter((line) => line.trim()).map((line) => line.search(/\S/));
  return first > second || third > second;
}

// Returns any board that is in the box, and anything to tell its typist. It takes only what the command takes.
/** @param {Rules} rules @param {string} typed @returns {{board?: string, notice: string}} */
export function readTyped(rules, typed) {
  const { game, layout } = rules, bare = typed.trim(), width = goalRowsOf(game)[0].length;
  const number = bare.match(/^number\s*(\d+)$/i)?.[1] ?? (isNumber(rules, bare) ? bare : undefined);
  const otherwise = !number && /^[1-9]\d+$/.test(bare) ? ` For the board of that number, write “number ${bare}”.` : "";
  try {
    if (number) return { board: boardNumbered(game, number), notice: `That was read as board number ${number}.` };
    const { plain, isOpen } = withoutCode(bare);
    const rows = plain.trim() ? inDigits(rules, rowsOf(plain.trim(), width)) : [""];
    const { board, lack } = boardOrLack(rules, rows);
    if (lack || isOpen) return { notice: `${lack ?? "A bracket is still open."} Go on typing.${otherwise}` };
    if (layout.kind === "hex" && rows.every((row) => row.length === width) && shiftsFirstRow(typed)) {
      throw new Error("its first row is the shifted one, so reverse each row");
    }
    return { board, notice: "" };
  } catch (error) {
    return { notice: complaintOf(rules, error) + otherwise };
  }
}
