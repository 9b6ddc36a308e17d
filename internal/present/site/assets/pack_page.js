import { part } from "./board.js";
import { fresh, playerOf, readAddress, setAddress } from "./play.js";

/** @typedef {{games: (Rules | null)[], levels: {game: number, board: string}[]}} PackData */

/** @param {string} id @param {number} number @param {number} last */
function linkTo(id, number, last) {
  if (number >= 1 && number <= last) part(id).setAttribute("href", `#level=${number}`);
  else part(id).removeAttribute("href");
}

/** @param {PackData} data @returns {HTMLElement} where the keyboard should go */
function openLevel({ games, levels }) {
  const { played, ...rest } = readAddress();
  const asked = Number(played.match(/^level=(\d+)$/)?.[1]);
  const number = levels[asked - 1] ? asked : 1;
  const { game, board } = levels[number - 1];
  const card = part("levels").querySelectorAll("li")[number - 1];

  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  card.setAttribute("aria-current", "true");
  part("level").textContent = `${card.querySelector("b")?.textContent} (${number} of ${levels.length})`;
  linkTo("previous", number - 1, levels.length);
  linkTo("next", number + 1, levels.length);
  document.querySelectorAll(".rules").forEach((rules, i) => rules.toggleAttribute("hidden", i !== game));

  const rules = games[game];
  part("game").hidden = !rules;
  part("unplayable").hidden = !!rules;
  document.onkeydown = null;
  if (!rules) return part("level");
  const player = playerOf(rules, (at) => {
    setAddress(`level=${number}`, at);
    part("next").classList.toggle("urged", at.rest?.min_presses === 0);
  });
  player.go({ ...fresh(board), ...(number === asked ? rest : {}) });
  return player.lights[0];
}

/** @param {PackData} data */
export function start(data) {
  const choose = () => {
    openLevel(data).focus({ preventScroll: true });
    part("play").scrollIntoView();
  };
  onhashchange = choose;
  // Choosing the level that is open changes no address.
  part("levels").onclick = ({ target }) => {
    if (target instanceof Element && target.closest("a")?.hash === location.hash) choose();
  };
  part("play").hidden = false;
  openLevel(data);
}
