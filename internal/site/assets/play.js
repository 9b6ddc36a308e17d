const { width, toggles, levels } = JSON.parse(document.getElementById("levels").textContent);
const [section, board, picker, status] = ["play", "board", "minimum", "status"].map((id) => document.getElementById(id));

let turn = 0; // which of the chosen minimum's boards is in play
let level, lit, pressed, count, hinted;

const presses = (n) => `${n} ${n === 1 ? "press" : "presses"}`;
const nameOf = (cell) => `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
const flip = (set, cell) => set.delete(cell) || set.add(cell);

const buttons = toggles.map((_, cell) => {
  const button = board.appendChild(document.createElement("button"));
  button.type = "button";
  button.tabIndex = cell === 0 ? 0 : -1;
  button.setAttribute("aria-label", nameOf(cell));
  button.addEventListener("click", () => press(cell));
  // The board is one stop for the Tab key, at the cell last used.
  button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
  return button;
});

function start() {
  const offered = levels.filter(({ minimum }) => minimum === Number(picker.value));
  level = offered[turn % offered.length];
  [lit, pressed, count, hinted] = [new Set(level.lights), new Set(), 0, undefined];
  show();
}

function press(cell) {
  if (lit.size === 0) return;
  toggles[cell].forEach((light) => flip(lit, light));
  flip(pressed, cell);
  count++;
  hinted = undefined;
  show();
}

// What is left of a solution is the cells where it and the player's presses differ.
function hint() {
  if (lit.size === 0) return;
  const ways = level.solutions.map((solution) => {
    const left = new Set(solution);
    pressed.forEach((cell) => flip(left, cell));
    return left;
  });
  hinted = Math.min(...ways.reduce((shortest, way) => (way.size < shortest.size ? way : shortest)));
  show();
  buttons[hinted].focus();
}

function show() {
  buttons.forEach((button, cell) => {
    button.setAttribute("aria-pressed", lit.has(cell));
    button.classList.toggle("hint", cell === hinted);
  });
  if (lit.size > 0) {
    const advice = hinted === undefined ? "" : ` Try ${nameOf(hinted)}.`;
    status.textContent = `${presses(count)} so far. The minimum is ${level.minimum}.${advice}`;
  } else if (count === level.minimum) {
    status.textContent = `Solved in ${presses(count)}: the minimum!`;
  } else {
    status.textContent = `Solved in ${presses(count)}, ${count - level.minimum} over the minimum of ${level.minimum}.`;
  }
}

board.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const cell = buttons.indexOf(event.target);
  const target = {
    ArrowUp: cell - width,
    ArrowDown: cell + width,
    ArrowLeft: cell % width > 0 ? cell - 1 : cell,
    ArrowRight: cell % width < width - 1 ? cell + 1 : cell,
  }[event.key];
  if (target !== undefined) {
    event.preventDefault();
    buttons[target]?.focus();
  } else if (event.key.toLowerCase() === "h") {
    hint();
  }
});

const minima = [...new Set(levels.map(({ minimum }) => minimum))];
picker.append(...minima.map((minimum) => new Option(presses(minimum), minimum)));
picker.value = minima[Math.min(4, minima.length - 1)];
picker.addEventListener("change", start);
document.getElementById("hint").addEventListener("click", hint);
document.getElementById("restart").addEventListener("click", start);
document.getElementById("another").addEventListener("click", () => {
  turn++;
  start();
});
section.style.setProperty("--columns", width);
section.hidden = false;
start();
