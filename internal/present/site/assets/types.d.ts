/** What site/play.go gives of a game. */
interface Rules {
  game: Game;
  /** Of each button, or -1. */
  cells: number[];
  /** The weights that prove a board unsolvable. */
  checks: string[];
}

/** All that a player has done. */
interface State {
  start: string;
  /** Buttons, by number. */
  moves: number[];
  /** A tap changes one light, and presses nothing. */
  setting: boolean;
  /** The whole way on is marked. */
  marking: boolean;
}

/** A state, and what follows from it. */
interface Position extends State {
  now: string;
  /** Of the start, and of the board now. */
  first: Answer;
  rest: Answer;
  hinted?: string;
}
