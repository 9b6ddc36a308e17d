import { remember } from "./address.js";
import { part } from "./board.js";

// Each entry of the history keeps a place: an element, and how far down the screen it was. A distance from the top of
// the page would not do, because the level above the list changes its height.

/** @param {Element} element */
export function rememberPlace(element) {
  remember({ place: { id: element.id, top: element.getBoundingClientRect().top } });
}

// Returns this entry's element, if it has one, and how far that has moved down the screen.
function placeOfThisEntry() {
  const { place } = history.state ?? {}, element = place && part(place.id);
  return element && { element, drift: element.getBoundingClientRect().top - place.top };
}

/** @returns {boolean} whether this entry has a place */
export function returnToPlace() {
  const place = placeOfThisEntry();
  if (!place) return false;
  scrollBy(0, place.drift);
  if (place.element.matches("li")) place.element.querySelector("a")?.focus({ preventScroll: true });
  return true;
}

export function watchTheScroll() {
  let atRest = 0;
  history.scrollRestoration = "manual";
  onscroll = () => {
    clearTimeout(atRest);
    atRest = setTimeout(() => {
      // A place that still holds is kept, since it may be a card, which also gets the focus back.
      if (Math.abs(placeOfThisEntry()?.drift) < 1) return;
      const isAtList = part("levels").getBoundingClientRect().top < innerHeight;
      rememberPlace(part(isAtList ? "levels" : "play"));
    }, 100);
  };
}
