import { addressOf, readAddress, setAddress } from "./address.js";
import { part } from "./board.js";
import { linkOf, listOf, nameOf } from "./level_list.js";
import { isSolved } from "./lights.js";
import { rememberPlace, returnToPlace, watchTheScroll } from "./place.js";
import { playerOf } from "./play.js";
import { cancelRequest } from "./solving.js";
import { guardDoubleTaps } from "./taps.js";

/** @typedef {{games: (Rules | null)[], levels: {game: number, board: string, answer?: Answer}[]}} PackData */

/** @param {string} address @returns {string | undefined} what it gives as the level's number */
const levelIn = (address) => readAddress(address).played.match(/^level=(.+)/)?.[1];

// Previous and Next pass over the levels that a filter hides.
/** @param {HTMLElement[]} cards */
function linkNeighbours(cards) {
  const open = cards.findIndex((card) => card.hasAttribute("aria-current")) + 1 || Infinity;
  const shown = cards.flatMap((card, i) => (card.hidden ? [] : [i + 1]));
  const neighbours = { previous: shown.filter((number) => number < open).pop(), next: shown.find((n) => n > open) };
  for (const [id, number] of Object.entries(neighbours)) {
    if (number) part(id).setAttribute("href", linkOf(cards[number - 1]).hash);
    else part(id).removeAttribute("href");
  }
  part("filtered").hidden = shown.length === cards.length;
}

// Shows a level's name and marks above the board, or says that there is no such level.
/** @param {HTMLElement[]} cards @param {string} asked */
function showHeading(cards, asked) {
  const number = Number(asked), card = cards[number - 1], name = card && nameOf(card);
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  card?.setAttribute("aria-current", "true");
  part("level").textContent = card
    ? `Level ${number} of ${cards.length}${name && `: ${name}`}`
    : `There is no level ${asked}. The last is ${cards.length}.`;
  /** @param {string} selector */
  const copiesOf = (selector) => [...(card?.querySelectorAll(selector) ?? [])].map((found) => found.cloneNode(true));
  part("marks").replaceChildren(...copiesOf("mark"));
  part("own-fields").replaceChildren(...copiesOf(".own"));
  for (const link of part("marks").querySelectorAll("a")) link.removeAttribute("tabindex");
  linkNeighbours(cards);
  part("next").classList.remove("urged");
}

// Opens the level in the address, or the first if it names none.
/** @param {PackData} data @param {HTMLElement[]} cards */
function openLevel({ games, levels }, cards) {
  const asked = levelIn(location.hash), number = Number(asked ?? 1);
  const level = levels[number - 1], rules = level && games[level.game];
  showHeading(cards, asked ?? "1");
  const title = document.querySelector("h1")?.textContent ?? "";
  document.title = asked ? `${part("level").textContent} – ${title}` : title;
  for (const own of document.querySelectorAll("[data-game]")) {
    own.toggleAttribute("hidden", own.getAttribute("data-game") !== String(level?.game));
  }
  part("game").hidden = !rules;
  part("unplayable").hidden = !level || !!rules;
  document.onkeydown = null;
  cancelRequest();
  if (!rules) return;
  const player = playerOf(rules, (at) => {
    if (levelIn(location.hash) || at.moves.length > 0) setAddress(`level=${number}`, at);
    part("next").classList.toggle("urged", isSolved(rules.game, at.now));
    // Only an address holds presses. The card's leads back to them, and any other link opens the level afresh.
    linkOf(cards[number - 1]).setAttribute("href", addressOf(`level=${number}`, at.moves));
  });
  player.setModes({ showsSolution: !!history.state?.showsSolution });
  player.go(level.board, readAddress(location.hash).moves, level.answer);
}

/** @param {PackData} data */
export function start(data) {
  const cards = [...part("levels").querySelectorAll("li")];
  const list = listOf(cards, data.levels.map(({ game }) => game), () => linkNeighbours(cards));
  /** @type {HTMLElement | undefined} Previous or Next, which must stay under the finger and keep the keyboard */
  let stepper;

  // Back and a reload return to the place that was left. Any other arrival at a level goes to the board.
  function arrive() {
    list.recall();
    openLevel(data, cards);
    if (!returnToPlace() && levelIn(location.hash)) {
      (stepper?.hasAttribute("href") ? stepper : part("level")).focus({ preventScroll: true });
      if (!stepper) part("play").scrollIntoView();
    }
    stepper = undefined;
  }

  // A link that changes no address would make no entry to come back to.
  /** @param {Event} click */
  function addEntry(click) {
    click.preventDefault();
    history.pushState({ ...history.state, place: undefined }, "");
  }

  document.onclick = (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link?.getAttribute("href")?.startsWith("#") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // The finder follows the link of a card that may be far away, so it is the place to come back to.
    stepper = link.closest("nav") ? link : undefined;
    const pointedAt = event.isTrusted || stepper ? link.closest("#levels li, #findings") : part("finder");
    rememberPlace(pointedAt ?? part("play"));
    if (link.dataset.kind) {
      addEntry(event);
      list.showOnly(link.dataset.kind);
    } else if (link.hash === location.hash) {
      addEntry(event);
      arrive();
    }
  };
  // They look like buttons, so Space works on them too.
  part("previous").onkeydown = part("next").onkeydown = (event) => {
    if (event.key !== " " || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    event.target.click();
  };
  onpopstate = arrive;
  guardDoubleTaps();
  watchTheScroll();
  part("loading").hidden = true;
  part("play").hidden = false;
  arrive();
}
