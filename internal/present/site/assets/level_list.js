import { part } from "./board.js";

/** @param {HTMLElement} card */
export const linkOf = (card) => /** @type {HTMLElement} */ (card.firstElementChild);

/** @param {HTMLElement} card */
export const nameOf = (card) => card.querySelector("b")?.textContent ?? "";

// The list is one stop for the Tab key, at the card last used. The arrow keys move among those that are shown.
/** @param {HTMLElement[]} cards */
function addCardKeys(cards) {
  let stop = cards[0];
  /** @param {HTMLElement} card */
  const moveStop = (card) => {
    linkOf(stop).tabIndex = -1;
    linkOf((stop = card)).tabIndex = 0;
  };
  for (const link of part("levels").querySelectorAll("a")) link.tabIndex = -1;
  moveStop(stop);
  part("levels").addEventListener("focusin", ({ target }) => {
    moveStop((target instanceof Element && target.closest("li")) || stop);
  });
  part("levels").onkeydown = (event) => {
    const shown = cards.filter((card) => !card.hidden), at = shown.indexOf(stop);
    const grid = part("levels").classList.contains("narrowed") ? part("levels") : stop.parentElement;
    const columns = getComputedStyle(grid ?? stop).gridTemplateColumns.split(" ").length;
    const to = {
      ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - columns, ArrowDown: at + columns,
      Home: 0, End: shown.length - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (shown[to]) linkOf(shown[to]).focus();
  };
  return moveStop;
}

// Makes the list's own controls work: its keys, its filters, and the box that goes to a level.
/** @param {HTMLElement[]} cards @param {number[]} games of each level */
export function watchTheList(cards, games) {
  const moveStop = addCardKeys(cards);
  part("only-marked").onchange = part("only-game").onchange = () => {
    const game = part("only-game").value, onlyMarked = part("only-marked").checked;
    cards.forEach((card, i) => {
      card.hidden = (onlyMarked && !card.classList.contains("marked")) || (game !== "" && +game !== games[i]);
    });
    const shown = cards.filter((card) => !card.hidden);
    part("levels").classList.toggle("narrowed", shown.length < cards.length);
    part("found").textContent = shown.length < cards.length ? `Showing ${shown.length} of ${cards.length} levels.` : "";
    moveStop(shown[0] ?? cards[0]);
  };
  part("finder").onsubmit = (event) => {
    event.preventDefault();
    const wanted = part("wanted").value.trim().toLowerCase(), names = cards.map((card) => nameOf(card).toLowerCase());
    const card = cards[Number(wanted.match(/^(?:level )?([1-9]\d*)$/)?.[1]) - 1] ?? cards[names.indexOf(wanted)] ??
      cards[names.findIndex((name) => wanted && name.includes(wanted))];
    if (card) linkOf(card).click();
    part("found").textContent = card ? "" : `No level has the number or name “${part("wanted").value}”.`;
  };
  part("finder").hidden = false;
}
