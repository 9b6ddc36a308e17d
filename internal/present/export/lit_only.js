// In lit-only play a set of presses costs the length of its shortest legal order. A repeat is a press outside the set,
// which must be made again later. Sets are bit masks here, so this is for up to 28 buttons.
/** @param {number[][]} neighbours @param {number[]} solutions in ascending order @returns {number[]} */
function shortestOrder(neighbours, solutions) {
  const masks = neighbours.map((list) => list.reduce((mask, button) => mask | (1 << button), 0));
  const mostMended = Math.max(1, ...neighbours.map((list) => list.length - 1));
  /** @param {number} set */
  const lowest = (set) => 31 - Math.clz32(set & -set);
  /** @param {number} set @returns {number} */
  const size = (set) => (set ? 1 + size(set & (set - 1)) : 0);
  /** @type {Map<number, number>} */
  const failedWith = new Map();

  // A connected group needs a repeat in or beside it if none of it is lit, or if its touching pairs are odd.
  /** @param {number} set @param {number} lit */
  function repeatsNeeded(set, lit) {
    let needy = 0;
    for (let rest = set; rest; ) {
      let group = 0, pairs = 0;
      for (let fresh = rest & -rest; fresh; fresh &= ~group) {
        const mask = masks[lowest(fresh)];
        pairs += size(mask & group);
        group |= fresh & -fresh;
        fresh |= mask & rest;
      }
      if (pairs % 2 || !(group & lit)) needy++;
      rest &= ~group;
    }
    return Math.ceil(needy / mostMended);
  }

  /** @param {number} set @param {number} lit @param {number} repeats @returns {number[] | null} */
  function orderOf(set, lit, repeats) {
    if (!set) return [];
    if (repeats <= (failedWith.get(set) ?? -1) || repeats < repeatsNeeded(set, lit)) return null;
    for (const extra of [0, 1]) {
      for (let buttons = lit & (extra ? ~set : set); buttons; buttons &= buttons - 1) {
        const button = lowest(buttons);
        const rest = orderOf(set ^ (1 << button), lit ^ masks[button], repeats - extra);
        if (rest) return [button, ...rest];
      }
    }
    if (failedWith.size > 1 << 22) failedWith.clear();
    failedWith.set(set, repeats);
    return null;
  }

  const lit = masks.reduce((sum, mask, button) => ((solutions[0] >> button) & 1 ? sum ^ mask : sum), 0);
  /** @param {number} set @returns {number} */
  const pairsIn = (set) => (set ? size(masks[lowest(set)] & set) - 1 + pairsIn(set & (set - 1)) : 0);
  for (let cost = 0; ; cost++) {
    for (const set of solutions) {
      const repeats = (cost - size(set)) / 2; // They have the parity of the set's touching pairs.
      const order = repeats >= 0 && (repeats + pairsIn(set)) % 2 === 0 && orderOf(set, lit, repeats);
      if (order) return order;
    }
  }
}

// A legal order that need not be short. It closes one button at a time, reaching each from the nearest lit one.
/** @param {number[][]} neighbours @param {Uint8Array} left how often to press each button @returns {number[]} */
function anyOrder(neighbours, left) {
  const lit = new Uint8Array(left.length), closed = new Uint8Array(left.length);
  /** @type {number[]} */
  const order = [];
  /** @param {number} button */
  const toggle = (button) => neighbours[button].forEach((other) => (lit[other] ^= 1));
  /** @param {number} button */
  const press = (button) => (toggle(button), order.push(button), (left[button] ^= 1));
  /** @param {number} start @param {boolean} seeksLit @returns {Map<number, number>} the way back from each button */
  function nearestFirst(start, seeksLit) {
    const from = new Map([[start, -1]]);
    for (const button of from.keys()) {
      if (closed[button]) continue;
      if (seeksLit && lit[button]) break;
      for (const other of neighbours[button]) if (!from.has(other)) from.set(other, button);
    }
    return from;
  }
  left.forEach((times, button) => times && toggle(button));
  for (let root = 0; root < left.length; root++) {
    const open = closed[root] ? [] : [...nearestFirst(root, false).keys()];
    for (const button of [...open].reverse()) {
      for (const other of open) if (left[other] && lit[other]) press(other);
      const from = left[button] ? nearestFirst(button, true) : new Map();
      const candidates = [...from.keys()].filter((other) => lit[other]);
      const start = candidates.find((other) => !closed[other]) ?? candidates[0] ?? -1;
      for (let on = start; on >= 0; on = from.get(on)) press(on);
      if (closed[start]) press(start);
      closed[button] = 1;
    }
  }
  return order;
}

/** @param {Game} game @param {number[]} ownLights @returns {(presses: Uint8Array) => Answer} */
export function legalOrders(game, ownLights) {
  const neighbours = game.toggles.map((lights) => lights.map((light) => ownLights.indexOf(light)));
  /** @param {Iterable<number | string>} digits @returns {number} */
  const maskOf = (digits) => [...digits].map(Number).reduce((mask, digit, i) => mask | (digit << i), 0);
  /** @param {Uint8Array} presses @returns {string} which lights are on */
  const boardOf = (presses) => neighbours.map((list) => list.reduce((sum, other) => sum ^ presses[other], 0)).join("");
  /** @param {number[]} order */
  const named = (order) => order.map((button) => game.buttons[button]);
  // Past 28 buttons the rest of the last order is kept, so that following hints always comes to an end.
  /** @type {Map<string, number[]>} */
  let plans = new Map();
  return (presses) => {
    if (neighbours.length > 28) {
      const board = boardOf(presses), order = plans.get(board) ?? anyOrder(neighbours, presses.slice());
      presses[order[0]] ^= 1;
      plans = new Map([[boardOf(presses), order.slice(1)], [board, order]]);
      return { min_presses: null, presses: named(order) };
    }
    let solutions = [maskOf(presses)];
    for (const mask of game.quiet_patterns.map(maskOf)) solutions = solutions.flatMap((set) => [set, set ^ mask]);
    const order = shortestOrder(neighbours, solutions.sort((a, b) => a - b));
    return { min_presses: order.length, presses: named(order) };
  };
}
