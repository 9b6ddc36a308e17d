package export

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/engine/linear"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

type question struct {
	Board, Button, After string
	Answer               any
}

const checker = `
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
const rowsOf = (text) => text.split("/").filter(Boolean).map((row) => [...row].map((c) => (c === "_" ? null : +c)));
for (const [file, questions] of Object.entries(JSON.parse(readFileSync("questions.json")))) {
  const { solve, hint, press } = await import("./" + file);
  for (const { Board, Button, After, Answer } of questions) {
    assert.deepEqual(solve(Board), Answer, file + " " + Board);
    assert.equal(press(Board, Button), After);
    assert.deepEqual(solve(rowsOf(Board)), Answer);
    assert.deepEqual(solve(Board.replaceAll("/", "").replaceAll("_", "0")), Answer);
    assert.deepEqual(press(rowsOf(Board), Button), rowsOf(After));
    const advice = hint(Board);
    const oneFewer = Answer?.min_presses ? Answer.min_presses - 1 : null;
    assert.equal(advice && solve(press(Board, advice)).min_presses, oneFewer);
  }
  const [{ Board }] = questions;
  const spoiled = (cell) => rowsOf(Board).map((row) => row.map((old) => (old === null ? old : cell)));
  for (const bad of [
    "", "a", Board + "1", Board.replace(/\d/, "\u00a0"), null, 7, {}, [], [0], [...rowsOf(Board), []],
    ...[10, -1, 0.5, NaN, "", true, null, undefined].map(spoiled),
  ]) assert.throws(() => solve(bad), /write a board like/, String(bad));
  assert.throws(() => press(questions[0].Board, "nothing"), /not a button/);
}
console.log("agreed");
`

func TestTheModuleAgreesWithGoInNode(t *testing.T) {
	testkit.Need(t, "node")
	random, folder, questions := rand.New(rand.NewPCG(13, 13)), t.TempDir(), map[string][]question{}
	var games []puzzle.Game
	others := []string{"5x5 wrap", "9x9", "17x17", "4x4 states=4", "5x5 states=6 goal=on", "9x9 states=9", "1x1"}
	for _, name := range append(puzzle.GameNames(), others...) {
		games = append(games, testkit.Game(t, name))
	}
	for i := range 180 {
		games = append(games, testkit.RandomGame(random, 2+i%9))
	}
	for i, game := range games {
		file, solver, buttons := fmt.Sprint(i, ".mjs"), testkit.Must(analyze.NewSolver(game)), game.Buttons()
		testkit.Check(os.WriteFile(filepath.Join(folder, file), moduleOf(game), 0o600))
		digits := func(count int) (digits []byte) {
			for range count {
				digits = append(digits, byte(random.IntN(game.States())))
			}
			return digits
		}
		for round := range 12 {
			board, button := game.BoardFrom(digits(len(game.Lights()))), random.IntN(len(buttons))
			if round%3 > 0 {
				board = game.Press(game.Goal(), game.PressesFrom(digits(len(buttons))))
			}
			q := question{
				Board:  board.String(),
				Button: buttons[button].Name,
				After:  game.Press(board, game.PressesOf(button)).String(),
			}
			if result := solver.Solve(board); result.Solvable {
				q.Answer = map[string]any{"min_presses": result.MinPresses, "presses": game.PressNames(result.Solution)}
			}
			questions[file] = append(questions[file], q)
		}
	}
	testkit.Check(os.WriteFile(filepath.Join(folder, "questions.json"), testkit.Must(json.Marshal(questions)), 0o600))
	if got := testkit.Output(t, folder, "node", "--input-type=module", "-e", checker); got != "agreed" {
		t.Error(got)
	}
}

func moduleOf(game puzzle.Game) []byte {
	return []byte(testkit.Must(NewGame(linear.New(game))).Module())
}

func packOf(text string) (*Pack, error) {
	return NewPack(pack.Read(strings.NewReader(text), "pack", pack.Options{}))
}

func TestAPacksModuleHasASolverForEachLevel(t *testing.T) {
	testkit.Need(t, "node")
	folder := t.TempDir()
	levels := testkit.Must(packOf("name,game,board\n\"</script>\"\"\",3x3,111/111/111\n,2x1,10/\nc,2x2 " +
		"states=3,22/20\nd,3x3,000/000/000"))
	testkit.Check(os.WriteFile(filepath.Join(folder, "levels.mjs"), []byte(levels.Module()), 0o600))
	const script = `import { levels, solvers } from "./levels.mjs";
		for (const { name, game, board, min_presses } of levels)
			console.log(name, min_presses, solvers[game].hint(board));
		console.log(Object.keys(solvers).length);`
	testkit.Want(t, "the levels", testkit.Output(t, folder, "node", "--input-type=module", "-e", script),
		"</script>\" 5 R1C1\nnull null null\nc 1 R1C1\nd 0 null\n3")
}

func TestLimits(t *testing.T) {
	if size := len(moduleOf(puzzle.Classic())); size >= 7000 {
		t.Errorf("the 5x5 module has %d bytes", size)
	}
	testkit.Must(NewGame(linear.New(testkit.Game(t, "30x30"))))
	dark := func(game string) string {
		return "# game: " + game + "\n" + testkit.Game(t, game).Dark().String() + "\n"
	}
	testkit.Must(packOf(strings.Repeat("10/01\n", 10_000)))
	for text, want := range map[string]string{
		dark("13x13 rowcol"): "2^24 solutions per board", "": "no boards", "10/01\n10/0": "row 2",
		strings.Repeat("10/01\n", 10_001): "10,000 levels", strings.Repeat(dark("64x64"), 1025): "2^22 cells",
		dark("64x64") + dark("64x64 wrap") + dark("1x1"): "2^25",
	} {
		_, err := packOf(text)
		testkit.WantError(t, err, want)
	}
}
