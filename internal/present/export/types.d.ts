/** What `lightsout export --format json` prints. */
interface Game {
  game: string;
  states: number;
  goal: string;
  any_state?: boolean;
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

type Answer = { min_presses: number; presses: string[] } | null;
