/** What `lightsout export --format json` prints. It takes the place of the import. */
declare const game: {
  game: string;
  states: number;
  goal: string;
  any_state?: boolean;
  buttons: string[];
  toggles: number[][];
  step_lights: number[];
  step_divisors: number[];
  step_presses: string[];
  quiet_orders: number[];
  quiet_patterns: string[];
};
export default game;
