/** What site/layout.go gives of where a game's lights are drawn. A light is about one unit across. */
interface Layout {
  kind: "grid" | "cube" | "hex" | "graph";
  width: number;
  height: number;
  /** By cell. */
  centres: [number, number][];
  /** Of a graph, as an SVG path. */
  edges: string;
  faces: { name: string; corner: [number, number] }[];
  /** For each state, if the user has named them. */
  symbols: string[];
}

/** What site/play.go gives of a game. */
interface Rules {
  game: Game;
  /** Of each button, or -1. */
  cells: number[];
  /** The weights that prove a board unsolvable. */
  checks: string[];
  /** By a board's excess over the goal under each check: what to add to the fewest lights to make it solvable. */
  mends?: Record<string, Record<number, number>>;
  layout: Layout;
  /** The lengths of a hexagonal board's rows, if it can be typed centred and without its holes. */
  centred?: number[];
}

/** A board, the buttons that have been pressed on it, by number, and the board that they leave. */
interface Play {
  start: string;
  moves: number[];
  now: string;
}

/** All that is on show. */
interface Position extends Play {
  /** The answers for the start and for the board now. Each is undefined while it is being worked out. */
  first?: Answer;
  rest?: Answer;
  /** Of an unsolvable board: the fewest lights that must stay wrong, and the way to leave only those. */
  closest?: { wrong: number[]; way?: Answer };
  /** A tap changes one light, and presses nothing. */
  isSetting: boolean;
  /** The whole way on is marked. */
  showsSolution: boolean;
  wantsHint: boolean;
  /** What was typed is not a board, so the answer for this one is put aside. */
  isAside: boolean;
}

/** Work that may take long: solving a board, or making one of some minimum. */
type Job = { game: Game } & ({ board: string } | { hardest: string[]; minimum: number });
