import { solverFor } from "../../export/solver.js";
import { part } from "./board.js";
import { fresh, playerOf, readAddress, setAddress } from "./play.js";
import { presses } from "./words.js";

/** @typedef {{rules: Rules, hardest: string[], most: number}} GameData the hardest boards need the most presses */

/** @param {number} n */
const below = (n) => Math.floor(Math.random() * n);

// Part of an optimal solution is optimal, so any board that is hard enough gives one of this minimum.
/** @param {GameData} data @param {number} minimum */
function boardThatNeeds({ rules: { game }, hardest }, minimum) {
  const { solve, press } = solverFor(game);
  const goal = game.any_state ? game.goal.replace(/\d/g, String(below(game.states))) : game.goal;
  /** @param {string[]} names */
  const solvedBy = (names) =>
    names.flatMap((name) => Array(game.states - 1).fill(name)).reduce((board, name) => press(board, name), goal);
  const solutions = game.quiet_orders.reduce((a, b) => a * b, 1);
  const tries = Math.min(300, 2e7 / (solutions + 10 * goal.length) / game.buttons.length);
  /** @type {string[]} */
  let way = [];
  for (let tried = 1; tried < tries && way.length < minimum; tried++) {
    way = solve(solvedBy(game.buttons.flatMap((name) => Array(below(game.states)).fill(name))))?.presses ?? [];
  }
  if (way.length < minimum) way = solve(hardest[below(hardest.length)])?.presses ?? [];
  while (way.length > minimum) way.splice(below(way.length), 1);
  return solvedBy(way);
}

// Takes a board's text, JSON or MATLAB, and returns its usual text. It throws if that is no board.
/** @param {Game} game @param {string} text */
function tidy(game, text) {
  const bare = text.replace(/^[^[=]*=/, "").replace(/true/gi, "1").replace(/false/gi, "0").replace(/(\d)\.0\b/g, "$1");
  const rowEnd = /\[\s*\[/.test(bare) ? /\]/g : /["']\s*,/g;
  const rows = bare.replace(rowEnd, "/").replace(/[[\]"'\u00a0]/g, "");
  const { press } = solverFor(game);
  return Array(game.states).fill(game.buttons[0]).reduce((board, name) => press(board, name), rows);
}

/** @param {unknown} error */
const complaintOf = (error) => `That is not a board of this game: ${error instanceof Error ? error.message : error}.`;

/** @param {Game} game @param {(state: State) => void} go */
function watchTheBox(game, go) {
  const box = part("text");
  const enter = () => {
    try {
      go({ ...fresh(tidy(game, box.value)), marking: true });
    } catch (error) {
      part("status").textContent = complaintOf(error);
    }
  };
  box.oninput = enter;
  // More than a row, or all that there is, takes the place of what the box holds.
  box.onbeforeinput = ({ data }) => {
    const [first, second] = game.goal.split("/");
    if (!data || data.trim().length < first.length + (second ? 1 : 0)) return;
    box.value = data;
    enter();
    return false;
  };
}

/** @param {GameData} data */
export function start(data) {
  const { game } = data.rules;
  const player = playerOf(data.rules, (at) => {
    setAddress(at.start.replaceAll("_", "0"), at); // since Markdown drops a last _ from a link
    part(at.setting ? "setting" : "playing").checked = true;
    if (document.activeElement !== part("text")) part("text").value = at.now;
  });
  const deal = () => player.go(fresh(boardThatNeeds(data, +part("minimum").value)));

  function restore() {
    const { played, ...rest } = readAddress();
    // An address with holes may have lost its last ones.
    const whole = /^_+$/.test(game.goal.slice(played.length)) ? played.padEnd(game.goal.length, "_") : played;
    try {
      player.go({ ...fresh(tidy(game, whole)), ...rest });
    } catch (error) {
      deal();
      if (played !== "") part("status").textContent = `${complaintOf(error)} Here is another.`;
    }
  }

  const stride = Math.ceil(data.most / 200);
  const minima = Array.from({ length: data.most }, (_, i) => i + 1)
    .filter((n) => n <= 12 || (data.most - n) % stride === 0);
  part("minimum").append(...minima.map((minimum) => new Option(presses(minimum), String(minimum))));
  part("minimum").value = String(Math.min(5, data.most));
  part("another").onclick = deal;
  part("clear").onclick = () => player.go({ ...fresh(game.goal.replace(/\d/g, "0")), setting: true });
  part("playing").onchange = () => player.setMode(false);
  part("setting").onchange = () => player.setMode(true);
  watchTheBox(game, player.go);
  onhashchange = restore;
  part("play").hidden = false;
  restore();
}
