import { solverFor } from "../../export/solver.js";
import { part } from "./board.js";
import { afterPresses } from "./lights.js";

/** @param {number} n */
const below = (n) => Math.floor(Math.random() * n);

/** @param {Game} game @returns {number} roughly the steps that solving a board takes */
const costOf = (game) => game.quiet_orders.reduce((a, b) => a * b, 1) * game.buttons.length + game.goal.length ** 2 / 4;

// What is left of an optimal solution is optimal, so playing part of a harder board's gives a board of this minimum.
/** @param {Game} game @param {string[]} hardest @param {number} minimum */
function boardThatNeeds(game, hardest, minimum) {
  const { solve } = solverFor(game);
  const goal = game.any_state ? game.goal.replace(/\d/g, String(below(game.states))) : game.goal;
  let board = goal;
  /** @type {string[]} */
  let way = [];
  for (let tries = Math.min(300, 2e7 / costOf(game)); way.length < minimum && tries > -1; tries--) {
    const scramble = game.buttons.flatMap((_, button) => Array(below(game.states)).fill(button));
    board = tries > 1 ? afterPresses(game, goal, scramble) : hardest[below(hardest.length)];
    way = solve(board)?.presses ?? [];
  }
  const played = [];
  while (way.length > minimum) {
    const [name] = way.splice(game.lit_only ? 0 : below(way.length), 1);
    played.push(game.buttons.indexOf(name));
  }
  return afterPresses(game, board, played);
}

/** @param {Job} job @returns {any} an answer, or a board */
export const work = (job) =>
  "board" in job ? solverFor(job.game).solve(job.board) : boardThatNeeds(job.game, job.hardest, job.minimum);

/** @type {{worker: Worker, key: string} | undefined} */
let running;

// Does a quick job at once, and any other in a worker. Only the latest job is wanted, so it ends the one before.
/** @param {Job} job @param {(result: any) => void} done */
export function request(job, done) {
  const key = "board" in job ? job.game.game + job.board : String(Math.random());
  if (running?.key !== key) cancelRequest();
  const mustSearch = job.game.lit_only && job.game.buttons.length > 16;
  if (!mustSearch && costOf(job.game) < ("board" in job ? 1e6 : 3e4)) return done(work(job));
  if (!running) {
    workerAddress ??= URL.createObjectURL(new Blob([part("script").textContent ?? ""], { type: "text/javascript" }));
    running = { worker: new Worker(workerAddress), key };
    running.worker.postMessage(job);
  }
  running.worker.onmessage = ({ data }) => (cancelRequest(), done(data));
  running.worker.onerror = () => (cancelRequest(), done(work(job))); // Some hosts forbid workers.
}

/** @type {string | undefined} */
let workerAddress;

export function cancelRequest() {
  running?.worker.terminate();
  running = undefined;
}
