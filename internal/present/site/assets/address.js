// An address is what is played, such as a board or a level, and then any moves so far.

let retry = 0;

// Adds to what this entry of the history remembers, and perhaps changes its address. Safari refuses a page that does
// so too often, and then the latest change is made again a little later.
/** @param {object} remembered @param {string} [address] */
export function remember(remembered, address) {
  clearTimeout(retry);
  try {
    history.replaceState({ ...history.state, ...remembered }, "", address);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const entry = location.hash;
    retry = setTimeout(() => location.hash === entry && remember(remembered, address), 1000);
  }
}

/** @param {string} played @param {Position} position */
export function setAddress(played, { moves, isSetting, showsSolution }) {
  remember({ isSetting, showsSolution }, `#${played}${moves.length > 0 ? `&moves=${moves.join(".")}` : ""}`);
}

// An address that was pasted into a sentence may have taken its punctuation along.
/** @param {string} address */
export function readAddress(address) {
  const text = address.slice(address.indexOf("#") + 1).replace(/[.,;:!?)\s]+$/, "")
    .replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [played, moves] = text.split("&moves=");
  return { played, moves: moves?.match(/\d+/g)?.map(Number) ?? [] };
}
