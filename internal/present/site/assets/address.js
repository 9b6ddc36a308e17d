// An address is what is played, such as a board or a level, and then any moves so far.

/** @type {{entry: string, remembered: object, address?: string} | undefined} */
let refused;
let retry = 0;

// Adds to what this entry of the history remembers, and perhaps changes its address. Safari refuses a page that does
// so too often, and then the changes are made again a little later.
/** @param {object} remembered @param {string} [address] */
export function remember(remembered, address) {
  const entry = location.hash, owed = refused?.entry === entry ? refused : undefined;
  const change = { entry, remembered: { ...owed?.remembered, ...remembered }, address: address ?? owed?.address };
  clearTimeout(retry);
  try {
    history.replaceState({ ...history.state, ...change.remembered }, "", change.address);
    refused = undefined;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    refused = change;
    retry = setTimeout(() => remember({}), 1000);
  }
}

/** @param {string} played @param {number[]} moves */
export const addressOf = (played, moves) => `#${played}${moves.length > 0 ? `&moves=${moves.join(".")}` : ""}`;

/** @param {string} played @param {Position} position */
export function setAddress(played, { moves, isSetting, showsSolution }) {
  remember({ isSetting, showsSolution }, addressOf(played, moves));
}

// An address that was pasted into a sentence may have taken its punctuation along.
/** @param {string} address */
export function readAddress(address) {
  const text = address.slice(address.indexOf("#") + 1).replace(/[.,;:!?)\s]+$/, "")
    .replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [played, ...others] = text.split("&"), moves = others.find((other) => other.startsWith("moves="));
  return { played, moves: moves?.match(/\d+/g)?.map(Number) ?? [] };
}
