/** @param {string} id @returns {HTMLInputElement} typed as the most capable of the page's elements */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {string} board */
export const cellsOf = (board) => [...board.replaceAll("/", "")];

/** @param {string} parent @param {() => void} act */
function addButton(parent, act) {
  const button = part(parent).appendChild(document.createElement("button"));
  button.type = "button";
  button.onclick = act;
  return button;
}

// The board is one stop for the Tab key, at the cell last used. The arrow keys move within it.
/** @param {HTMLButtonElement[]} cells @param {number} width */
function addKeys(cells, width) {
  let stop = cells.find((cell) => !cell.disabled) ?? cells[0];
  for (const cell of cells) {
    cell.tabIndex = cell === stop ? 0 : -1;
    cell.onfocus = () => {
      stop.tabIndex = -1;
      stop = cell;
      stop.tabIndex = 0;
    };
  }
  part("board").onkeydown = (event) => {
    const step = { ArrowUp: -width, ArrowDown: width, ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = cells.indexOf(stop);
    let to = from + step;
    while (cells[to]?.disabled) to += step;
    if (event.key.match(/Up|Down/) || Math.floor(to / width) === Math.floor(from / width)) cells[to]?.focus();
  };
}

// Puts a game's lights, and any buttons that stand beside them, on the page.
/** @param {Rules} rules @param {(cell: number) => void} tapCell @param {(button: number) => void} tapLever */
export function buildBoard({ game, cells: places }, tapCell, tapLever) {
  const width = game.goal.split("/")[0].length;
  part("board").replaceChildren();
  part("levers").replaceChildren();
  part("play").style.setProperty("--columns", String(width));

  const cells = cellsOf(game.goal).map((symbol, cell) =>
    Object.assign(addButton("board", () => tapCell(cell)), { disabled: symbol === "_" }));
  const lights = cells.filter((cell) => !cell.disabled);
  const controls = game.buttons.map((name, button) =>
    places[button] >= 0 && places.indexOf(places[button]) === button
      ? cells[places[button]]
      : Object.assign(addButton("levers", () => tapLever(button)), { textContent: name }));
  const pressable = new Set(controls);
  addKeys(cells, width);

  /** @param {string} board @param {boolean} setting */
  function show(board, setting) {
    cellsOf(board).forEach((symbol, cell) => {
      const button = cells[cell];
      const place = `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
      button.dataset.state = symbol;
      button.textContent = game.states > 2 ? symbol : ["", "●"][+symbol];
      button.setAttribute("aria-label", game.states > 2 ? `${place}, state ${symbol}` : place);
      if (game.states === 2) button.setAttribute("aria-pressed", String(symbol === "1"));
      button.classList.toggle("inert", !setting && !pressable.has(button));
    });
  }

  /** @param {"hint" | "proof"} kind @param {HTMLButtonElement[]} marked each as often as it counts */
  function mark(kind, marked) {
    const counts = new Map();
    for (const button of marked) counts.set(button, (counts.get(button) ?? 0) + 1);
    for (const button of new Set([...cells, ...controls])) {
      button.classList.remove("hint", "proof");
      button.classList.toggle(kind, counts.has(button));
      button.dataset.mark = counts.has(button) && game.states > 2 ? `×${counts.get(button)}` : "";
    }
  }
  return { lights, controls, show, mark };
}
