import { readAddress, remember, setAddress } from "./address.js";
import { part } from "./board.js";
import { nameOf, watchTheList } from "./level_list.js";
import { isSolved } from "./lights.js";
import { playerOf } from "./play.js";
import { cancelRequest } from "./solving.js";

/** @typedef {{games: (Rules | null)[], levels: {game: number, board: string}[]}} PackData */

/** @param {string} id @param {number} number @param {number} last */
function linkTo(id, number, last) {
  if (number >= 1 && number <= last) part(id).setAttribute("href", `#level=${number}`);
  else part(id).removeAttribute("href");
}

// Shows a level's name and marks above the board, or says that there is no such level.
/** @param {HTMLElement[]} cards @param {number} number @param {string} asked */
function showHeading(cards, number, asked) {
  const card = cards[number - 1], name = card && nameOf(card);
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  card?.setAttribute("aria-current", "true");
  part("level").textContent = card
    ? `Level ${number} of ${cards.length}${name && `: ${name}`}`
    : `There is no level ${asked}. The last is ${cards.length}.`;
  part("marks").replaceChildren(...[...(card?.querySelectorAll("mark") ?? [])].map((mark) => mark.cloneNode(true)));
  for (const link of part("marks").querySelectorAll("a")) link.removeAttribute("tabindex");
  linkTo("previous", card ? number - 1 : cards.length, cards.length);
  linkTo("next", card ? number + 1 : 0, cards.length);
  part("next").classList.remove("urged");
}

// Opens the level in the address, or the first if it names none.
/** @param {PackData} data @param {HTMLElement[]} cards @returns {HTMLElement} where the keyboard should go */
function openLevel({ games, levels }, cards) {
  const { played, moves } = readAddress(location.hash), asked = played.replace(/^level=/, "");
  const number = played === "" ? 1 : Number(asked), level = levels[number - 1], rules = level && games[level.game];
  showHeading(cards, number, asked);
  const title = document.querySelector("h1")?.textContent ?? "";
  document.title = played === "" ? title : `${part("level").textContent} – ${title}`;
  for (const own of document.querySelectorAll("[data-game]")) {
    own.toggleAttribute("hidden", own.getAttribute("data-game") !== String(level?.game));
  }
  part("game").hidden = !rules;
  part("unplayable").hidden = !level || !!rules;
  document.onkeydown = null;
  cancelRequest();
  if (!rules) return part("level");
  const player = playerOf(rules, (at) => {
    if (location.hash || at.moves.length > 0) setAddress(`level=${number}`, at);
    part("next").classList.toggle("urged", isSolved(rules.game, at.now));
  });
  player.setModes({ showsSolution: !!history.state?.showsSolution });
  player.go(level.board, moves);
  return player.firstControl;
}

/** @param {PackData} data */
export function start(data) {
  const cards = [...part("levels").querySelectorAll("li")];
  let staysPut = false;

  // Back returns to the link that was followed, where it was on the screen. Any other arrival goes to the board.
  function arrive() {
    const { place } = history.state ?? {}, control = openLevel(data, cards), left = place && part(place.id);
    if (left) {
      left.scrollIntoView();
      scrollBy(0, left.getBoundingClientRect().top - place.top);
      left.querySelector("a")?.focus({ preventScroll: true });
    } else if (location.hash) {
      control.focus({ preventScroll: true });
      if (!staysPut) part("play").scrollIntoView();
    }
    staysPut = false;
  }

  document.onclick = (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.hash.startsWith("#level=") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const left = link.closest("#levels li, #findings"), isOpen = link.hash === location.hash;
    const top = left?.getBoundingClientRect().top ?? 0;
    remember({ place: left && { id: left.id, top: top > innerHeight || top < -innerHeight ? 0 : top } });
    staysPut = !!link.closest("nav"); // Next must not move from under the finger.
    if (!isOpen) return;
    // Following a link to the level that is open would make no entry to come back to.
    event.preventDefault();
    history.pushState(null, "", link.hash);
    arrive();
  };
  part("all").onclick = () => (document.querySelector("[aria-current]") ?? cards[0]).querySelector("a")?.focus();
  history.scrollRestoration = "manual";
  onpopstate = arrive;
  watchTheList(cards, data.levels.map(({ game }) => game));
  part("play").hidden = false;
  arrive();
}
