// Package puzzle describes Lights Out games and boards, and reads and writes their notations.
// Package analyze solves them.
//
// Cells are numbered row*width + column, from 0 at the top left. A [Board] holds a digit for each cell: the
// state of each light or, for a set of presses, how often each button is pressed.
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
// [BoardOf] and [NewBoard] make a board of a [Size] from its cells or its number. [Game.Goal] and [Game.Symmetries]
// complete the library. The other names serve the lightsout command, and may change in any release.
package puzzle
