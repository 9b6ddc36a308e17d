import { buildBoard, part } from "./board.js";
import { afterPresses, cellsOf, isSolved, mayPress, proofOf } from "./lights.js";
import { cancelRequest, request } from "./solving.js";
import { helpOf, statusOf, tallyOf, wiringOf } from "./words.js";

// Takes over the page's board and controls for one game, and tells of each change.
/** @param {Rules} rules @param {(position: Position) => void} changed */
export function playerOf(rules, changed) {
  const { game } = rules;
  const board = buildBoard(rules, tapCell, tapButton);
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  /** @type {(Play & {now: string})[]} what Undo goes back through; the last is being played */
  const steps = [];
  const modes = { isSetting: false, showsSolution: false, wantsHint: false };
  const current = () => steps[steps.length - 1];
  const showsWiring = () => part("wiring").ariaPressed === "true";

  // Starts a board, with any moves up to the first that is not legal. Undo leads back, unless nothing changes.
  /** @param {string} start @param {number[]} moves */
  function go(start, moves = []) {
    /** @type {Play & {now: string}} */
    const step = { start, moves: [], now: start };
    for (const button of moves) {
      if (!mayPress(rules, step.now, button)) break;
      step.now = afterPresses(game, step.now, [button]);
      step.moves.push(button);
    }
    if (`${current()?.start}${current()?.moves}` !== `${start}${step.moves}`) steps.push(step);
    arrive();
  }

  function arrive() {
    modes.wantsHint = false;
    if (answers.size > 10_000) answers.clear();
    show();
  }

  function show() {
    const { start, now } = current();
    /** @type {Position} */
    const at = { ...current(), ...modes, first: answers.get(start), rest: answers.get(now) };
    const unknown = [now, start].find((text) => !answers.has(text));
    if (unknown === undefined) cancelRequest();
    else request({ game, board: unknown }, (answer) => (answers.set(unknown, answer), show()));
    if (unknown !== undefined && answers.has(unknown)) return; // It was answered at once, and so has been shown.
    const isWaiting = at.rest === undefined && !isSolved(game, now);
    board.show(now, at.isSetting);
    if (at.rest === null) markProof(now);
    else markAdvice(at);
    part("marking").checked = at.showsSolution;
    part("undo").ariaDisabled = String(steps.length === 1 && at.moves.length === 0);
    part("status").textContent = statusOf(rules, at);
    part("status").classList.toggle("waiting", isWaiting);
    part("status").classList.toggle("solved", isSolved(game, now) && at.moves.length > 0);
    const hinted = at.wantsHint && !at.isSetting ? at.rest?.presses[0] : undefined;
    if (hinted !== undefined) controlOf(hinted).focus({ preventScroll: true });
    changed(at);
  }

  /** @param {string} name */
  const controlOf = (name) => board.controls[game.buttons.indexOf(name)];

  /** @param {string} now */
  function markProof(now) {
    const labels = new Map();
    proofOf(rules, now).weights.forEach((weight, light) => {
      if (weight) labels.set(board.lights[light], weight > 1 ? `×${weight}` : "");
    });
    board.mark("proof", labels);
  }

  // Nothing is marked to be pressed while a tap would change a light.
  /** @param {Position} at */
  function markAdvice({ rest, isSetting, showsSolution, wantsHint }) {
    const way = isSetting ? [] : (rest?.presses ?? []), tally = tallyOf(way);
    const names = showsSolution ? [...tally.keys()] : way.slice(0, wantsHint ? 1 : 0);
    /** @param {string} name */
    const label = (name) => {
      if (game.lit_only) return showsSolution ? way.flatMap((other, i) => (other === name ? [i + 1] : [])).join() : "";
      return tally.get(name) === 1 ? "" : `×${tally.get(name)}`;
    };
    board.mark("hint", new Map(names.map((name) => [controlOf(name), label(name)])));
  }

  /** @param {number} cell */
  function tapCell(cell) {
    if (!modes.isSetting || showsWiring() || steps.length === 0) return tapButton(rules.cells.indexOf(cell));
    const { now } = current(), cells = cellsOf(now);
    cells[cell] = String((+cells[cell] + 1) % game.states);
    go(now.replace(/[^/]/g, () => cells.shift() ?? ""));
  }

  /** @param {number} button */
  function tapButton(button) {
    if (button < 0 || steps.length === 0) return;
    if (showsWiring()) return showWiring(button);
    const { start, moves, now } = current(), after = afterPresses(game, now, [button]);
    if (modes.isSetting) return go(after);
    if (isSolved(game, now) && moves.length > 0) return;
    if (!mayPress(rules, now, button)) {
      part("status").textContent = `${game.buttons[button]} is off. Only a light that is on can be pressed.`;
      return;
    }
    followAnswer(now, button, after);
    steps.push({ start, moves: [...moves, button], now: after });
    arrive();
  }

  // After a press that the answer advised, the rest of that answer is the next one. That spares solving again.
  /** @param {string} before @param {number} button @param {string} after */
  function followAnswer(before, button, after) {
    const answer = answers.get(before), at = answer?.presses.indexOf(game.buttons[button]) ?? -1;
    if (answer === null) answers.set(after, null);
    if (!answer || at < 0 || (game.lit_only && at > 0)) return;
    const presses = answer.presses.filter((_, i) => i !== at);
    answers.set(after, { min_presses: answer.min_presses === null ? null : presses.length, presses });
  }

  /** @param {number} button */
  function showWiring(button) {
    board.showReach(button);
    part("wires").textContent = `${wiringOf(rules, button)} Tap any button to see its lights; none is pressed.`;
  }

  /** @param {boolean} isOn */
  function setWiring(isOn) {
    part("wiring").ariaPressed = String(isOn);
    part("wires").hidden = !isOn;
    part("status").hidden = isOn;
    // The middle one of those that change the most lights shows the whole rule.
    const most = Math.max(...game.toggles.map((lights) => lights.length));
    const widest = game.toggles.flatMap((lights, button) => (lights.length === most ? [button] : []));
    const lever = board.controls.findIndex((control) => control.parentElement === part("levers"));
    if (isOn) showWiring(lever >= 0 ? lever : widest[widest.length >> 1]);
    else board.showReach(-1);
  }

  /** @param {Partial<typeof modes>} changes */
  function setModes(changes) {
    Object.assign(modes, { wantsHint: false }, changes);
    if (steps.length > 0) show();
  }

  function undo() {
    const { start, moves } = current();
    if (steps.length > 1) steps.pop();
    else steps[0] = { start, moves: moves.slice(0, -1), now: afterPresses(game, start, moves.slice(0, -1)) };
    arrive();
  }

  const giveHint = () => (setWiring(false), setModes({ wantsHint: true }));
  setWiring(false);
  part("help").textContent = helpOf(rules, board);
  part("hint").onclick = giveHint;
  part("undo").onclick = () => steps.length > 0 && undo();
  part("restart").onclick = () => steps.length > 0 && go(current().start);
  part("wiring").onclick = () => setWiring(!showsWiring());
  part("marking").onchange = () => setModes({ showsSolution: part("marking").checked });
  document.onkeydown = (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, select, [type=search]");
    if (event.key.toLowerCase() === "h" && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) giveHint();
  };
  // Until its first board comes, the game shows its goal and takes no taps.
  const showIdle = () => steps.length === 0 && board.show(game.goal, false);
  return { go, setModes, showIdle, firstControl: board.hasCellButtons ? board.lights[0] : board.controls[0] };
}
