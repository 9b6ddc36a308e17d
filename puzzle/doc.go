// Package puzzle describes Lights Out games and boards, and reads and writes their notations.
// Package analyze solves them.
//
// Cells are numbered row*width + column, from 0 at the top left. A [Board] holds a digit for each cell: the
// state of each light or, for a set of presses, how often each button is pressed.
//
// # What a program needs
//
// These twelve are enough for most programs, and the package's example uses them.
//
//	Name a game      Classic, ParseGame, ParseGameFile
//	Get a board      ParseBoard, Game.IsSolved
//	Look at it       Board.At, Board.String, Game.Draw
//	Press buttons    Game.ParseButtons, Game.PressesOf, Game.Press
//	Name presses     Game.PressNames
//
// Games, rules and boards can be compared with ==, used as map keys, and stored with encoding/json.
//
// To work with a table's numbers, add [Game.BoardNumbered], [Game.PressesNumbered], and [Game.Number] of
// [Game.Digits]. To tell duplicates, add [Game.Group] and [Symmetries.Canonical]. To play on a graph, add [NewGraph].
//
// # What serves the command line
//
// The rest is here because the lightsout command, and the packages beside this one, are built on it. It stays
// working, but few programs will want it:
//
//   - [Parts] lists what can be said of a game. [Spec] and [Notation] gather what flags and files say of a game, a
//
// piece at a time.
//   - [Field], [Game.Fields], [Game.Field] and [ParseFields] write a game into a table's footer or a record.
//   - [Game.Title], [Game.Describe] and [Game.Flags] put a game into words for reports and pages.
//   - [Game.PressDigits], [Game.PressesFrom], [Game.BoardFrom] and [Symmetry.MoveButtons] lay out digits for
//     the solver.
package puzzle
