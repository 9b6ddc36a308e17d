import { readAddress, setAddress } from "./address.js";
import { part } from "./board.js";
import { playerOf, showNotice } from "./play.js";
import { request } from "./solving.js";
import { guardDoubleTaps } from "./taps.js";
import { inSymbols, readBoard, readTyped, whyNoBoard } from "./typing.js";
import { pressCount } from "./words.js";

/** @typedef {{rules: Rules, hardest: string[], most: number}} GameData the hardest boards need the most presses */

// A longer board would push the controls under the box off the screen. The address has it.
const LONGEST_IN_THE_BOX = 160;

/** @param {Game} game @param {string} address @returns {[string, number[]]} a board and its moves */
function playIn(game, address) {
  const { played, moves } = readAddress(address);
  // An address with holes may have lost its last ones.
  const whole = /^_+$/.test(game.goal.slice(played.length)) ? played.padEnd(game.goal.length, "_") : played;
  return [readBoard(game, whole), moves];
}

// The box is as high as its text.
function fitTheBox() {
  const box = part("text");
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/** @param {Rules} rules @param {ReturnType<typeof playerOf>} player */
function watchTheBox(rules, player) {
  const box = part("text");
  let wasPasted = false;
  function read() {
    if (/^\s*(\w+:\/\/|\S+\.html)\S*#/.test(box.value)) {
      try {
        return player.go(...playIn(rules.game, box.value));
      } catch {
        player.setModes({ isAside: true });
        return showNotice(whyNoBoard(rules, readAddress(box.value).played));
      }
    }
    const { board, notice } = readTyped(rules, box.value);
    player.setModes(board ? { showsSolution: true } : { isAside: true });
    if (board) player.go(board);
    showNotice(notice);
  }
  // What is typed or pasted takes the place of the board that the box shows, but goes on with half a board.
  box.onfocus = () => player.isAside() || box.select();
  box.onmousedown = (event) => {
    if (document.activeElement === box || player.isAside()) return;
    event.preventDefault();
    box.focus();
  };
  box.oninput = (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    wasPasted = inputType === "insertFromPaste" || (data ?? "").length > 1;
    read();
    fitTheBox();
  };
  // The box and the answer above it both grow. If they do not fit, a typist needs the box, and others the answer.
  const growth = new ResizeObserver(() => {
    if (document.activeElement !== box) return;
    for (const needed of wasPasted ? [box, part("answer")] : [box]) needed.scrollIntoView({ block: "nearest" });
  });
  growth.observe(box);
  growth.observe(part("answer"));
  onresize = fitTheBox;
}

/** @param {GameData} data */
export function start({ rules, hardest, most }) {
  const { game } = rules, dark = game.goal.replace(/\d/g, "0");
  const player = playerOf(rules, (at) => {
    setAddress(at.start.replaceAll("_", "0"), at); // Markdown would drop a last _ from a link.
    part(at.isSetting ? "setting" : "playing").checked = true;
    if (document.activeElement === part("text") || at.isAside) return;
    part("text").value = at.now.length > LONGEST_IN_THE_BOX ? "" : inSymbols(rules.layout, at.now);
    fitTheBox();
  });

  /** @param {string} apology for the board that was asked for, if that was no board */
  function deal(apology = "") {
    player.awaitBoard();
    player.setModes({ isSetting: false, showsSolution: false });
    request({ game, hardest, minimum: +part("minimum").value }, (board) => {
      player.go(board);
      showNotice(apology);
    });
  }

  // An entry of the history that has no state is a link that was followed, so it opens at the board, ready to play.
  function openAddress() {
    const address = location.hash, remembered = history.state;
    player.setModes({ isSetting: false, showsSolution: false, ...remembered });
    try {
      player.go(...playIn(game, address));
    } catch {
      const why = `The address has no board. ${whyNoBoard(rules, readAddress(address).played)} Here is another.`;
      deal(address.length > 1 ? why : "");
    }
    if (address.length > 1 && !remembered) part("play").scrollIntoView();
  }

  const stride = Math.ceil(most / 200);
  const minima = Array.from({ length: most }, (_, i) => i + 1).filter((n) => n <= 12 || (most - n) % stride === 0);
  part("minimum").append(...minima.map((minimum) => new Option(pressCount(minimum), String(minimum))));
  part("minimum").value = String(Math.min(5, most));
  part("another").onclick = () => deal();
  // A dark board is where one's own starts from, and in play nothing could be done with it.
  part("clear").onclick = () => (player.setModes({ isSetting: true }), player.go(dark));
  part("playing").onchange = () => player.setModes({ isSetting: false, showsSolution: true }); // as it just was
  part("setting").onchange = () => player.setModes({ isSetting: true });
  watchTheBox(rules, player);
  guardDoubleTaps();
  onhashchange = openAddress;
  // Following a link to the board that is open changes no address.
  document.onclick = ({ target }) => {
    if (target instanceof Element && target.closest("a")?.hash === location.hash) part("play").scrollIntoView();
  };
  part("play").hidden = false;
  openAddress();
}
