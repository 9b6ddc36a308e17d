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

// A row is a run of symbols, or single ones with a gap between each two. Any other gap counts as a symbol. Gaps may
// also part the rows of one line, and a whole board needs no breaks at all.
/** @param {Game} game @param {string} text @returns {string[][]} */
function rowsOf(game, text) {
  const width = goalRowsOf(game)[0].length;
  /** @param {string} line */
  const runsOf = (line) => line.trim().replace(/,$/, "").split(/ *[,\t] *|\s+/).map((run) => [...run]);
  const lines = text.trim().replace(/\s*[/|;]$/, "").split(/[/|;]?[ \t\r]*\n\s*|[/|;]/);
  if (lines.length === 1 && runsOf(lines[0])[0].length === width) return runsOf(lines[0]);
  const rows = lines.map((line) => {
    const runs = runsOf(line);
    return runs.every((run) => run.length === 1) ? runs.flat() : [...line.trim()];
  });
  const [run] = rows, isFlat = rows.length === 1 && run.length === cellsOf(game.goal).length;
  return isFlat ? goalRowsOf(game).map((_, row) => run.slice(row * width, (row + 1) * width)) : rows;
}

// Returns the rows of the goal that some typed rows stand for: whole, or without the holes around a hexagon.
/** @param {Rules} rules @param {string[][]} rows @returns {string[] | undefined} nothing if they have other lengths */
function shapeOf({ game, centred }, rows) {
  const full = goalRowsOf(game), lengths = `${rows.map((row) => row.length)}`;
  return [full, ...(centred ? [full.map((row) => row.replaceAll("_", ""))] : [])]
    .find((shape) => `${shape.map((row) => row.length)}` === lengths);
}

// Gives each symbol its digit, or nothing if it is not allowed there. A board is written either in the page's symbols,
// or in the usual ones with one for on and one for off. Its holes are either all _ or all off.
/** @param {Rules} rules @param {string[][]} rows @returns {(string | undefined)[][]} */
function digitsOf(rules, rows) {
  const { game, layout: { symbols } } = rules, lower = symbols.map((symbol) => symbol.toLowerCase());
  /** @param {string} symbol letter case counts only where it tells two apart */
  const named = (symbol) => (symbols.includes(symbol) ? symbols.indexOf(symbol) : lower.indexOf(symbol.toLowerCase()));
  /** @param {string} symbol */
  const usual = (symbol) => (/[x#*●]/i.test(symbol) ? 1 : /[-.·○]/.test(symbol) ? 0 : parseInt(symbol));
  const isNamed = /\d/.test(symbols.join("")) || rows.flat().some((symbol) => named(symbol) >= 0);
  const shape = shapeOf(rules, rows), writesHoles = named("_") < 0 && rows.flat().includes("_");
  /** @type {string[]} by state */
  const written = [];
  return rows.map((cells, row) => cells.map((symbol, column) => {
    const isHole = shape ? shape[row][column] === "_" : symbol === "_" && game.goal.includes("_");
    if (isHole && writesHoles) return symbol === "_" ? symbol : undefined;
    const state = (isNamed ? named : usual)(symbol), isState = state >= 0 && state < (isHole ? 1 : game.states);
    return isState && (written[state] ??= symbol) === symbol ? String(state) : undefined;
  }));
}

/** @param {string[]} items @param {string} last the word before the last of them */
const inWords = (items, last) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${last} `);

/** @param {number[]} lengths of some rows */
function sizeInWords(lengths) {
  const mostListed = 64, [first] = lengths, rows = lengths.length === 1 ? "1 row" : `${lengths.length} rows`;
  if (lengths.every((length) => length === first)) return `${rows} of ${first} ${first === 1 ? "cell" : "cells"}`;
  if (lengths.length > mostListed) return `${rows} of several lengths`;
  return `rows of ${inWords(lengths.map(String), "and")} cells`;
}

// Says what a text that is no board has, and what is wanted. It does not guess which of the two is the slip.
/** @param {Rules} rules @param {string} text */
export function whyNoBoard(rules, text) {
  const { game, layout, centred } = rules, rows = rowsOf(game, text), digits = digitsOf(rules, rows);
  const symbols = Array.from({ length: game.states }, (_, state) => inSymbols(layout, String(state)));
  const holes = game.goal.includes("_") && !centred ? ", with _ for a hole" : "";
  const row = digits.findIndex((own) => own.includes(undefined)), column = digits[row]?.indexOf(undefined);
  return `That is ${sizeInWords(rows.map((own) => own.length))}. A board of this game is ` +
    `${sizeInWords(centred ?? goalRowsOf(game).map((own) => own.length))}, each ${inWords(symbols, "or")}${holes}.` +
    (row < 0 ? "" : ` “${rows[row][column]}” is not allowed in row ${row + 1}, column ${column + 1}.`);
}

/** @param {Game} game @param {string} text */
function readNumber(game, text) {
  const lights = statesOf(game.goal).length, digits = BigInt(text).toString(game.states);
  const last = BigInt(game.states) ** BigInt(lights) - 1n;
  if (digits.length > lights) return { notice: `There is no board number ${text}. The last is ${last}.` };
  const board = boardOf(game, [...digits.padStart(lights, "0")].reverse().map(Number));
  return { board, notice: `That was read as board number ${text}.` };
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
  if (number) return readNumber(game, number);
  const { plain, isOpen } = withoutCode(bare), rows = rowsOf(game, plain), digits = digitsOf(rules, rows);
  if (!shapeOf(rules, rows) || digits.flat().includes(undefined)) {
    const otherwise = /^[1-9]\d+$/.test(bare) ? ` For the board of that number, write “number ${bare}”.` : "";
    return { notice: whyNoBoard(rules, plain) + otherwise };
  }
  if (isOpen) return { notice: "A bracket is still open." };
  if (layout.kind === "hex" && rows.every((row) => row.length === width) && shiftsFirstRow(typed)) {
    return { notice: "That is drawn with its first row shifted, but in this game the second is. Reverse each row." };
  }
  return { board: readBoard(game, digits.map((row) => row.join("")).join("/")), notice: "" };
}
