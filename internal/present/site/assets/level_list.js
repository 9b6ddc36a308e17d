import { remember } from "./address.js";
import { part } from "./board.js";

/** @param {HTMLElement} card */
export const linkOf = (card) => /** @type {HTMLAnchorElement} */ (card.firstElementChild);

/** @param {HTMLElement} card */
export const nameOf = (card) => card.querySelector("b")?.textContent ?? "";

/** @param {HTMLElement[]} cards */
const shownAmong = (cards) => cards.filter((card) => !card.hidden);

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
    const shown = shownAmong(cards), at = shown.indexOf(stop);
    const columns = getComputedStyle(part("levels")).gridTemplateColumns.split(" ").length;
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

// Neither letter case nor accents count in a search.
/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

// Finds a level by its number, its whole name, a part of that, or a part of one of its fields, in this order.
/** @param {HTMLElement[]} cards @param {string} text @returns {HTMLElement | undefined} */
function cardCalled(cards, text) {
  const wanted = folded(text), names = cards.map((card) => folded(nameOf(card)));
  const digits = wanted.match(/^(?:level *|#)?(\d+|\d{1,3}(?:[,.' ]\d{3})+)$/)?.[1].replace(/\D/g, "");
  /** @param {HTMLElement} card */
  const hasInField = (card) =>
    [...card.querySelectorAll(".own")].some((own) => folded(own.textContent).includes(wanted));
  if (!wanted) return undefined;
  return cards[Number(digits) - 1] ?? cards[names.indexOf(wanted)] ??
    cards[names.findIndex((name) => name.includes(wanted))] ?? cards.find(hasInField);
}

// Makes the list's own controls work: its keys, its filters, and the ways to a level's card.
/** @param {HTMLElement[]} cards @param {number[]} games of each level @param {() => void} filtered */
export function listOf(cards, games, filtered) {
  const moveStop = addCardKeys(cards), chosen = () => [part("only-kind").value, part("only-game").value];

  function showCount() {
    const shown = shownAmong(cards).length;
    part("found").textContent = shown < cards.length ? `Showing ${shown} of ${cards.length} levels.` : "";
  }

  function filter() {
    const [kind, game] = chosen();
    cards.forEach((card, i) => {
      card.hidden = (kind !== "" && !card.classList.contains(kind)) || (game !== "" && +game !== games[i]);
    });
    showCount();
    moveStop(shownAmong(cards)[0] ?? cards[0]);
    remember({ filters: chosen() });
    filtered();
  }

  // An entry of the history keeps its filters, and a new one takes those that are set.
  function recall() {
    const filters = history.state?.filters ?? chosen();
    if (`${filters}` === `${chosen()}`) return remember({ filters });
    [part("only-kind").value, part("only-game").value] = filters;
    filter();
  }

  /** @param {string} kind of mark */
  function showOnly(kind) {
    [part("only-kind").value, part("only-game").value] = [kind, ""];
    filter();
    part("only-kind").focus({ preventScroll: true });
    part("finder").scrollIntoView();
  }

  part("unfilter").onclick = () => {
    part("only-kind").value = part("only-game").value = "";
    filter();
    part("all").focus({ preventScroll: true });
  };
  part("only-kind").onchange = part("only-game").onchange = filter;
  // A filter may hide the open level, and then the next that is shown stands for it.
  part("all").onclick = () => {
    const open = cards.findIndex((card) => card.hasAttribute("aria-current"));
    const card = cards.find((card, i) => i >= open && !card.hidden) ?? shownAmong(cards).pop();
    const target = card ? linkOf(card) : part("only-kind");
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "center" });
  };
  part("finder").onsubmit = (event) => {
    event.preventDefault();
    const card = cardCalled(cards, part("wanted").value);
    showCount();
    if (card) linkOf(card).click();
    else part("found").textContent = `No level matches “${part("wanted").value}”.`;
  };
  part("finder").hidden = false;
  return { recall, showOnly };
}
