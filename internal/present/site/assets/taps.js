// A tap may scroll the page or change its view. The second half of a double tap would then land on something that
// nobody aimed at. So a quick tap in the same place counts only if what the first one hit is still there.
export function guardDoubleTaps() {
  const milliseconds = 500, pixels = 30;
  /** @type {{tap: MouseEvent, target: Element, place: DOMRect} | undefined} */
  let first;

  /** @param {MouseEvent} tap */
  function isAstray(tap) {
    if (!first || tap.timeStamp - first.tap.timeStamp > milliseconds) return false;
    const { x, y } = first.target.getBoundingClientRect();
    return Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) < pixels &&
      Math.hypot(x - first.place.x, y - first.place.y) > 1;
  }

  /** @param {MouseEvent} tap */
  function guard(tap) {
    if (tap.detail === 0 || !(tap.target instanceof Element)) return; // It is from a key or a script.
    if (isAstray(tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else if (tap.type === "click") {
      first = { tap, target: tap.target, place: tap.target.getBoundingClientRect() };
    }
  }
  // A box takes the focus, and a menu opens, before the click.
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, guard, { capture: true });
}
