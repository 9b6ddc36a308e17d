/** What `lightsout export --format json` prints. */
interface Game {
  game: string;
  states: number;
  goal: string;
  any_state?: boolean;
  lit_only?: boolean;
  buttons: string[];
  toggles: number[][];
  button_cells: ([number, number] | null)[];
  step_lights: number[];
  step_divisors: number[];
  step_presses: string[];
  quiet_orders: number[];
  quiet_patterns: string[];
}

/** A board's text, or its rows. A hole is 0, "_" or null. */
type Board = string | (number | string | null)[][];

/** In lit-only play the presses are in order, and past 28 buttons the minimum is null. */
type Answer = { min_presses: number | null; presses: string[] } | null;
