import { buildBoard, part } from "./board.js";
import { afterPresses, cellsOf, closestOf, isSolved, mayPress } from "./lights.js";
import { markBoard } from "./marking.js";
import { cancelRequest, request } from "./solving.js";
import { helpOf, statusOf, wiringOf } from "./words.js";

// Says something beside the status, until the next change.
/** @param {string} text */
export const showNotice = (text) => void (part("notice").textContent = text);

// Takes over the page's board and controls for one game, and tells of each change.
/** @param {Rules} rules @param {(position: Position) => void} changed */
export function playerOf(rules, changed) {
  const { game } = rules;
  const board = buildBoard(rules, tapCell, tapButton);
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  /** @type {Play | undefined} nothing while a board is awaited, and then taps do nothing */
  let play;
  const modes = { isSetting: false, showsSolution: false, wantsHint: false, isAside: false };
  const showsWiring = () => part("wiring").ariaPressed === "true";

  // Starts a board, with any moves up to the first that is not legal.
  /** @param {string} start @param {number[]} moves @param {Answer} [answer] for the start, if it is known */
  function go(start, moves = [], answer = undefined) {
    if (answers.size > 10_000) answers.clear();
    if (answer) answers.set(start, answer);
    const wantsHint = !play && modes.wantsHint; // It was asked for while this board was being made.
    play = { start, moves: [], now: start };
    for (const button of moves) {
      if (!mayPress(rules, play.now, button)) break;
      play = pressed(play, button);
    }
    setModes({ wantsHint });
  }

  // Puts the board aside while another is made.
  function awaitBoard() {
    if (!play) board.show(game.goal, false);
    [play, modes.wantsHint] = [undefined, false];
    part("status").textContent = "Making a board…";
    part("status").className = "waiting";
    part("undo").ariaDisabled = "true";
  }

  /** @param {Partial<typeof modes>} changes */
  function setModes(changes) {
    Object.assign(modes, { wantsHint: !play && modes.wantsHint, isAside: false }, changes);
    if (modes.isSetting) setWiring(false); // Each gives a tap its own meaning.
    part("marking").checked = modes.showsSolution;
    showNotice("");
    show();
  }

  function show() {
    if (!play) return;
    const { start, moves, now } = play, closest = closestOf(rules, now);
    /** @type {Position} */
    const at = {
      ...play, ...modes, first: answers.get(start), rest: answers.get(now),
      closest: closest && { wrong: closest.wrong, way: answers.get(closest.mended) },
    };
    const unknown = [now, start, closest?.mended ?? now].find((text) => !answers.has(text));
    if (unknown === undefined) cancelRequest();
    else request({ game, board: unknown }, (answer) => (answers.set(unknown, answer), show()));
    if (unknown !== undefined && answers.has(unknown)) return; // It was answered at once, and so has been shown.
    board.show(now, at.isSetting);
    part("undo").ariaDisabled = String(moves.length === 0);
    part("status").textContent = statusOf(rules, at);
    part("status").classList.toggle("waiting", at.rest === undefined && !isSolved(game, now));
    part("status").classList.toggle("solved", isSolved(game, now) && moves.length > 0);
    changed(at);
    markBoard(rules, board, at);
  }

  /** @param {number} cell */
  function tapCell(cell) {
    if (!modes.isSetting || !play) return tapButton(rules.cells.indexOf(cell));
    const cells = cellsOf(play.now);
    cells[cell] = String((+cells[cell] + 1) % game.states);
    go(play.now.replace(/[^/]/g, () => cells.shift() ?? ""));
  }

  /** @param {number} button */
  function tapButton(button) {
    if (button < 0 || !play) return;
    if (showsWiring()) return showWiring(button);
    if (modes.isSetting) return go(afterPresses(game, play.now, [button]));
    if (isSolved(game, play.now) && play.moves.length > 0) return;
    if (!mayPress(rules, play.now, button)) {
      showNotice(`${game.buttons[button]} is off. Only a light that is on can be pressed.`);
      return part("notice").scrollIntoView({ block: "nearest" });
    }
    play = pressed(play, button);
    setModes({});
  }

  // After a press that the answer advised, the rest of that answer is the next one. That spares solving again.
  /** @param {Play} before @param {number} button @returns {Play} */
  function pressed({ start, moves, now }, button) {
    const after = afterPresses(game, now, [button]);
    const answer = answers.get(now), at = answer?.presses.indexOf(game.buttons[button]) ?? -1;
    if (answer === null) answers.set(after, null);
    if (answer && (game.lit_only ? at === 0 : at >= 0) && !answers.get(after)?.min_presses) {
      const presses = answer.presses.filter((_, i) => i !== at);
      answers.set(after, { min_presses: answer.min_presses === null ? null : presses.length, presses });
    }
    return { start, moves: [...moves, button], now: after };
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
    // The middle one of those that change the most lights shows the whole rule.
    const most = Math.max(...game.toggles.map((lights) => lights.length));
    const widest = game.toggles.flatMap((lights, button) => (lights.length === most ? [button] : []));
    const lever = board.controls.findIndex((control) => control.parentElement === part("levers"));
    if (isOn) showWiring(lever >= 0 ? lever : widest[widest.length >> 1]);
    else board.showReach(-1);
  }

  const giveHint = () => (setWiring(false), setModes({ wantsHint: true, isSetting: false }));
  setWiring(false);
  part("help").textContent = helpOf(rules, board);
  part("hint").onclick = giveHint;
  part("undo").onclick = () => play?.moves.length && go(play.start, play.moves.slice(0, -1));
  part("restart").onclick = () => play && go(play.start);
  part("wiring").onclick = () => {
    if (modes.isSetting) setModes({ isSetting: false });
    setWiring(!showsWiring());
  };
  part("marking").onchange = () => setModes({ showsSolution: part("marking").checked });
  document.onkeydown = (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, select, [type=search]");
    if (event.key.toLowerCase() === "h" && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) giveHint();
  };
  return { go, awaitBoard, setModes, isAside: () => modes.isAside };
}
