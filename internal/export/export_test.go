package export

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/linear"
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
for (const [file, questions] of Object.entries(JSON.parse(readFileSync("questions.json")))) {
  const { solve, hint, press } = await import("./" + file);
  for (const { Board, Button, After, Answer } of questions) {
    assert.deepEqual(solve(Board), Answer, file + " " + Board);
    assert.equal(press(Board, Button), After);
    const advice = hint(Board);
    const oneFewer = Answer?.min_presses ? Answer.min_presses - 1 : null;
    assert.equal(advice && solve(press(Board, advice)).min_presses, oneFewer);
  }
  for (const bad of ["", "a", questions[0].Board + "1"]) assert.throws(() => solve(bad), /write a board like/);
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
		testkit.Check(os.WriteFile(filepath.Join(folder, file), testkit.Must(Module(linear.New(game))), 0o600))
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

func TestLimits(t *testing.T) {
	if size := len(testkit.Must(Module(linear.New(puzzle.Classic())))); size >= 5000 {
		t.Errorf("the 5x5 module has %d bytes", size)
	}
	testkit.Must(JSON(linear.New(testkit.Game(t, "30x30"))))
	_, err := Module(linear.New(testkit.Game(t, "13x13 rowcol")))
	testkit.WantError(t, err, "2^24 solutions per board")
}
