import { cellsOf } from "./lights.js";

/** @param {string} id @returns {HTMLInputElement} typed as the most capable of the page's elements */
export const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Rules} rules @param {number} cell */
export function lightName({ game, layout }, cell) {
  const width = game.goal.split("/")[0].length;
  return layout.kind === "graph" ? `vertex ${cell}` : `R${Math.floor(cell / width) + 1}C${(cell % width) + 1}`;
}

/** @param {string} parent @param {() => void} act */
function addButton(parent, act) {
  const button = part(parent).appendChild(document.createElement("button"));
  button.type = "button";
  button.onclick = act;
  return button;
}

// The board is one stop for the Tab key, at the cell last used. The arrow keys move within it.
/** @param {HTMLButtonElement[]} cells @param {number} width @param {boolean} hasRows */
function addKeys(cells, width, hasRows) {
  let stop = cells.find((cell) => !cell.disabled) ?? cells[0];
  for (const cell of cells) {
    cell.tabIndex = cell === stop ? 0 : -1;
    cell.addEventListener("focus", () => {
      stop.tabIndex = -1;
      stop = cell;
      stop.tabIndex = 0;
    });
  }
  part("board").onkeydown = (event) => {
    const down = hasRows ? width : 1;
    const step = { ArrowUp: -down, ArrowDown: down, ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = cells.indexOf(stop);
    let to = from + step;
    while (cells[to]?.disabled) to += step;
    const staysInRow = Math.floor(to / width) === Math.floor(from / width);
    if (!hasRows || event.key.match(/Up|Down/) || staysInRow) cells[to]?.focus();
  };
}

// Draws what lies behind the lights: a graph's edges, and the names of the cube's faces.
/** @param {Layout} layout */
function drawBackdrop({ width, height, edges, faces }) {
  /** @param {string} tag @param {Record<string, string | number>} attributes */
  const add = (tag, attributes) => {
    const shape = part("backdrop").appendChild(document.createElementNS(part("backdrop").namespaceURI, tag));
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    return shape;
  };
  part("backdrop").replaceChildren();
  part("backdrop").setAttribute("viewBox", `0 0 ${width} ${height}`);
  if (edges) add("path", { d: edges });
  for (const { name, corner: [x, y] } of faces) {
    add("rect", { x: x - 0.05, y: y - 0.05, width: 3.1, height: 3.1, rx: 0.15 });
    add("text", { x: 10 * x + 15, y: 10 * y - 1.6, transform: "scale(.1)" }).textContent = name;
  }
}

// Puts a game's lights, and any buttons that stand beside them, on the page.
/** @param {Rules} rules @param {(cell: number) => void} tapCell @param {(button: number) => void} tapLever */
export function buildBoard(rules, tapCell, tapLever) {
  const { game, cells: places, layout } = rules;
  const width = game.goal.split("/")[0].length, isGraph = layout.kind === "graph";
  const hasColours = /^[RGBY]+$/.test(layout.symbols.join(""));
  part("board").replaceChildren();
  part("levers").replaceChildren();
  part("board").className = layout.kind;
  part("play").style.setProperty("--across", String(layout.width));
  part("play").style.setProperty("--down", String(layout.height));
  drawBackdrop(layout);

  const cells = cellsOf(game.goal).map((symbol, cell) => {
    const button = Object.assign(addButton("board", () => tapCell(cell)), { disabled: symbol === "_" });
    button.style.left = `${(100 * layout.centres[cell][0]) / layout.width}%`;
    button.style.top = `${(100 * layout.centres[cell][1]) / layout.height}%`;
    return button;
  });
  const lights = cells.filter((cell) => !cell.disabled);
  const controls = game.buttons.map((name, button) =>
    places[button] >= 0 && places.indexOf(places[button]) === button
      ? cells[places[button]]
      : Object.assign(addButton("levers", () => tapLever(button)), { textContent: name }));
  const pressable = new Set(controls);
  addKeys(cells, width, !isGraph);

  // Marks the lights that a button changes, or none for -1.
  /** @param {number} button */
  function showReach(button) {
    const reached = new Set(game.toggles[button]);
    lights.forEach((light, number) => light.classList.toggle("reached", reached.has(number)));
  }
  controls.forEach((control, button) => {
    const hide = () => part("wiring").ariaPressed !== "true" && showReach(-1);
    control.onpointerenter = ({ pointerType }) => pointerType !== "touch" && showReach(button);
    control.onkeyup = () => showReach(button); // The key that brought the focus here is released here.
    control.onpointerleave = control.onblur = hide;
  });

  /** @param {string} board @param {boolean} isSetting */
  function show(board, isSetting) {
    cellsOf(board).forEach((state, cell) => {
      const button = cells[cell];
      const isInert = !isSetting && (!pressable.has(button) || (!!game.lit_only && state === "0"));
      button.classList.toggle("inert", isInert);
      if (game.lit_only) button.ariaDisabled = String(isInert);
      if (button.dataset.state === state) return;
      const symbol = layout.symbols[+state] ?? (game.states > 2 ? state : "");
      const place = isGraph ? `vertex ${cell}` : `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
      button.dataset.state = state;
      if (hasColours) button.dataset.colour = symbol;
      button.textContent = isGraph ? `${cell}${symbol && ":"}${symbol}` : symbol || ["", "●"][+state];
      button.ariaLabel = symbol ? `${place}, state ${symbol}` : place;
      if (!symbol) button.ariaPressed = String(state === "1");
    });
  }

  /** @param {"hint" | "proof"} kind @param {Map<HTMLButtonElement, string>} labels of the buttons to mark */
  function mark(kind, labels) {
    for (const button of new Set([...cells, ...controls])) {
      if (!labels.has(button) && button.dataset.mark === undefined) continue;
      button.classList.remove("hint", "proof");
      button.classList.toggle(kind, labels.has(button));
      if (labels.has(button)) button.dataset.mark = labels.get(button);
      else delete button.dataset.mark;
    }
  }

  // Marks the row and the column of a cell, or none.
  /** @param {HTMLButtonElement | undefined} target */
  function showGuides(target) {
    const [x, y] = layout.centres[cells.findIndex((cell) => cell === target)] ?? [NaN, NaN];
    layout.centres.forEach(([across, down], cell) => {
      cells[cell].classList.toggle("guide", down === y || Math.abs(across - x) < 0.25);
    });
  }

  /** @param {string} name */
  const controlOf = (name) => controls[game.buttons.indexOf(name)];
  const hasLevers = part("levers").children.length > 0, hasCellButtons = lights.some((light) => pressable.has(light));
  return { lights, controls, controlOf, hasLevers, hasCellButtons, show, showReach, showGuides, mark };
}
