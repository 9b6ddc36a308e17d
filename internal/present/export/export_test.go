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
  const [firstRow, ...otherRows] = rowsOf(Board);
  if (otherRows.length > 0) assert.throws(() => solve([firstRow]), /it has 1 row, not/);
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

func packOf(text string, shown ...string) (*Pack, error) {
	levels, err := ReadLevels(pack.Text(strings.NewReader(text), "pack", pack.Options{KeepInput: true}).Levels(), shown)
	if err != nil {
		return nil, err
	}
	return NewPack(levels)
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

func TestALevelHasOnlyTheFieldsThatAreNamed(t *testing.T) {
	const nested = `{"note":"secret","w":[{"name":"A","levels":[{"board":"1","day":[7]},{"board":"1","note":1}]}]}`
	for _, c := range []struct{ text, shown, want string }{
		{"board,Day,by\n1,7,me", "", "{}"}, {"board,Day,by\n1,7,me", "day", `{"Day":"7"}`},
		{"board,Day,by\n1,7,me", "by input", `{"Day":"7","by":"me"}`},
		{nested, "day note w.name", `{"day":[7],"w.name":"A"}`},
	} {
		fields := testkit.Must(packOf(c.text, strings.Fields(c.shown)...)).Levels[0].Fields
		testkit.Want(t, c.text, string(testkit.Must(json.Marshal(fields))), c.want)
	}
}

func TestLimits(t *testing.T) {
	if size := len(moduleOf(puzzle.Classic())); size >= 8000 {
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

const litOnlyChecker = `
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
for (const [file, questions] of Object.entries(JSON.parse(readFileSync("questions.json")))) {
  const { solve, hint, press, buttons } = await import("./" + file);
  for (const { Board, Answer } of questions) {
    if (buttons.length <= 28) assert.deepEqual(solve(Board), Answer, file + " " + Board);
    else assert.equal(solve(Board).min_presses, null);
    let board = Board;
    for (let left = solve(Board).presses.length; left > 0; left--) board = press(board, hint(board));
    assert.doesNotMatch(board, /1/);
    assert.throws(() => press(board, buttons[0].index), /is off/);
  }
}
const { solve, press, buttons } = await import("./hexagon.mjs");
assert.deepEqual(solve("11/111/11").presses, ["R2C2"]);
assert.deepEqual(press([[1, 1], [1, 1, 1], [1, 1]], 0), [[0, 0], [0, 0, 1], [1, 1]]);
assert.deepEqual(buttons[2], { name: "R2C1", index: 2, row: 1, column: 0 });
console.log("agreed");
`

func TestTheModulePlaysLitOnlyAsGoDoes(t *testing.T) {
	testkit.Need(t, "node")
	random, folder, questions := rand.New(rand.NewPCG(14, 14)), t.TempDir(), map[string][]question{}
	ask := func(_ *testing.T, game puzzle.Game) {
		file, solver := fmt.Sprint(len(questions), ".mjs"), testkit.Must(analyze.NewSolver(game))
		testkit.Check(os.WriteFile(filepath.Join(folder, file), moduleOf(game), 0o600))
		for range 20 {
			board := game.Press(game.Goal(), game.PressesFrom(testkit.RandomDigits(random, 2, len(game.Buttons()))))
			result, names := solver.WithEffort(0).Solve(board), []string{}
			for _, button := range result.Buttons(game) {
				names = append(names, game.Buttons()[button].Name)
			}
			answer := map[string]any{"min_presses": result.MinPresses, "presses": names}
			questions[file] = append(questions[file], question{Board: board.String(), Answer: answer})
		}
	}
	testkit.EachLitOnlyGame(t, 20, ask)
	for _, name := range []string{"5x5", "7x4", "6x6", "30x1"} {
		ask(t, testkit.Game(t, name+" lit-only"))
	}
	hexagon := moduleOf(testkit.Game(t, "3x3 hex shape=11/111/11"))
	testkit.Check(os.WriteFile(filepath.Join(folder, "hexagon.mjs"), hexagon, 0o600))
	testkit.Check(os.WriteFile(filepath.Join(folder, "questions.json"), testkit.Must(json.Marshal(questions)), 0o600))
	testkit.Want(t, "the outcome", testkit.Output(t, folder, "node", "--input-type=module", "-e", litOnlyChecker),
		"agreed")
}
