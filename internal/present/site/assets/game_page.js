import { readAddress, setAddress } from "./address.js";
import { part } from "./board.js";
import { playerOf } from "./play.js";
import { request } from "./solving.js";
import { inSymbols, readBoard, readTyped } from "./typing.js";
import { pressCount } from "./words.js";

/** @typedef {{rules: Rules, hardest: string[], most: number}} GameData the hardest boards need the most presses */

/** @param {unknown} error */
const complaintOf = (error) => `That is not a board of this game: ${error instanceof Error ? error.message : error}.`;

/** @param {Game} game @param {string} address @returns {[string, number[]]} a board and its moves */
function playIn(game, address) {
  const { played, moves } = readAddress(address);
  // An address with holes may have lost its last ones.
  const whole = /^_+$/.test(game.goal.slice(played.length)) ? played.padEnd(game.goal.length, "_") : played;
  return [readBoard(game, whole), moves];
}

/** @param {Rules} rules @param {ReturnType<typeof playerOf>} player */
function watchTheBox(rules, player) {
  const box = part("text");
  // What is typed or pasted takes the place of the board that the box shows.
  box.onfocus = () => box.select();
  box.onmousedown = (event) => {
    if (document.activeElement === box) return;
    event.preventDefault();
    box.focus();
  };
  box.oninput = (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    const wasPasted = inputType === "insertFromPaste" || (data ?? "").length > 1;
    try {
      if (/^\s*(\w+:\/\/|\S+\.html)\S*#/.test(box.value)) return player.go(...playIn(rules.game, box.value));
      const board = readTyped(rules, box.value, wasPasted);
      if (board === undefined) {
        part("status").textContent = "Go on typing, with one row on each line.";
        return;
      }
      player.setModes({ showsSolution: true });
      player.go(board);
    } catch (error) {
      part("status").textContent = complaintOf(error);
    }
  };
}

/** @param {GameData} data */
export function start({ rules, hardest, most }) {
  const { game } = rules, dark = game.goal.replace(/\d/g, "0");
  const player = playerOf(rules, (at) => {
    setAddress(at.start.replaceAll("_", "0"), at); // Markdown would drop a last _ from a link.
    part(at.isSetting ? "setting" : "playing").checked = true;
    if (document.activeElement !== part("text")) part("text").value = inSymbols(rules.layout, at.now);
  });

  /** @param {string} apology for the board that was asked for, if that was no board */
  function deal(apology = "") {
    part("status").textContent = "Making a board…";
    part("status").classList.add("waiting");
    request({ game, hardest, minimum: +part("minimum").value }, (board) => {
      player.setModes({ showsSolution: false });
      player.go(board);
      if (apology) part("status").textContent = apology;
    });
  }

  // An entry of the history that has no state is a link that was followed, so it opens at the board, ready to play.
  function openAddress() {
    const address = location.hash, remembered = history.state;
    player.setModes({ isSetting: false, showsSolution: false, ...remembered });
    try {
      player.go(...playIn(game, address));
    } catch (error) {
      player.showIdle();
      deal(address.length > 1 ? `${complaintOf(error)} Here is another.` : "");
    }
    if (address.length > 1 && !remembered) part("play").scrollIntoView();
  }

  const stride = Math.ceil(most / 200);
  const minima = Array.from({ length: most }, (_, i) => i + 1).filter((n) => n <= 12 || (most - n) % stride === 0);
  part("minimum").append(...minima.map((minimum) => new Option(pressCount(minimum), String(minimum))));
  part("minimum").value = String(Math.min(5, most));
  part("another").onclick = () => deal();
  part("clear").onclick = () => player.go(dark);
  part("playing").onchange = () => player.setModes({ isSetting: false });
  part("setting").onchange = () => player.setModes({ isSetting: true });
  watchTheBox(rules, player);
  onhashchange = openAddress;
  // Following a link to the board that is open changes no address.
  document.onclick = ({ target }) => {
    if (target instanceof Element && target.closest("a")?.hash === location.hash) part("play").scrollIntoView();
  };
  part("play").hidden = false;
  openAddress();
}
