package verify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"lightsout/enumerate"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
)

// rightRows makes a game's table by brute force.
func rightRows(game puzzle.Game) (rows []row) {
	for number, truth := range testkit.BruteForce(game) {
		r := row{
			lights: int64(game.BoardNumbered(uint64(number)).Count()), minPresses: output.Null, solution: output.Null,
		}
		if truth.Canonical {
			r.canonical = 1
		}
		if truth.Solutions > 0 {
			r.solvable, r.solutions, r.optimal = 1, int64(truth.Solutions), int64(truth.Optimal)
			r.minPresses, r.solution = int64(truth.Minimum), int64(truth.Solution)
		}
		rows = append(rows, r)
	}
	return rows
}

func batchOf(first int, rows ...row) *output.Batch {
	b := &output.Batch{}
	for i, r := range rows {
		b.Board = append(b.Board, int64(first+i))
		for column, values := range []*[]int64{
			&b.Lights, &b.Solvable, &b.Solutions, &b.MinPresses, &b.Optimal, &b.Solution, &b.Canonical,
		} {
			*values = append(*values, r.cells()[column])
		}
	}
	return b
}

func checkerOf(ctx context.Context, game puzzle.Game) func(*output.Batch) error {
	return testkit.Must(Checkers(ctx, &output.Table{Game: game}))()
}

func TestRightRowsPassInAnyOrderOfBatches(t *testing.T) {
	passes := func(t *testing.T, game puzzle.Game) {
		rows, check := rightRows(game), checkerOf(t.Context(), game)
		for _, first := range []int{len(rows) / 3, 0, len(rows) - 1} {
			if err := check(batchOf(first, rows[first:]...)); err != nil {
				t.Fatal(err)
			}
		}
	}
	testkit.EachSmallGame(t, 15, passes)
	testkit.EachLitOnlyGame(t, 15, passes)
	for _, name := range []string{"4x4", "3x3 states=3 goal=on", "4x2 states=4", "3x3 states=3 wrap goal=same",
		"mini all-symmetries", "3x3 states=3 wrap all-symmetries"} {
		passes(t, testkit.Game(t, name))
	}
}

// A wrong solution leaves the checker to find the right one itself, so this tries its own solving.
func TestAnyWrongSolutionIsRefusedWithTheRightOne(t *testing.T) {
	testkit.EachSmallGame(t, 10, func(t *testing.T, game puzzle.Game) {
		rows, check := rightRows(game), checkerOf(t.Context(), game)
		for number := 0; number < len(rows); number += 1 + len(rows)/100 {
			for _, wrong := range []int64{rows[number].solution + 1, 1 << 61, output.Null} {
				if r := rows[number]; r.solvable == 1 {
					r.solution = wrong
					testkit.WantError(t, check(batchOf(number, r)), fmt.Sprint("but should be ", rows[number].solution))
				}
			}
		}
	})
}

// storedRow is the table as the Parquet library's plain writer sees it.
type storedRow struct {
	Board      int64  `parquet:"board"`
	Lights     int32  `parquet:"lights"`
	Solvable   bool   `parquet:"solvable"`
	Solutions  int32  `parquet:"solutions"`
	MinPresses *int32 `parquet:"min_presses,optional"`
	Optimal    int32  `parquet:"optimal_solutions"`
	Solution   *int64 `parquet:"solution,optional"`
	Canonical  bool   `parquet:"canonical"`
}

// spoiler returns a game's table, and a function that verifies it with one row changed.
func spoiler(t *testing.T, game puzzle.Game) ([]storedRow, func(board int, spoil func(*storedRow)) error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "boards.parquet")
	testkit.Must(enumerate.Table(t.Context(), game, path, enumerate.Options{}))
	right, data := testkit.Must(parquet.ReadFile[storedRow](path)), testkit.Must(os.ReadFile(path))
	var keys []parquet.WriterOption
	file := testkit.Must(parquet.OpenFile(bytes.NewReader(data), int64(len(data))))
	for _, pair := range file.Metadata().KeyValueMetadata {
		keys = append(keys, parquet.KeyValueMetadata(pair.Key, pair.Value))
	}
	return right, func(board int, spoil func(*storedRow)) error {
		rows := slices.Clone(right)
		spoil(&rows[board])
		testkit.Check(parquet.WriteFile(path, rows, keys...))
		return Table(t.Context(), testkit.Must(output.Open(path)), pool.Options{})
	}
}

func TestOneWrongCellIsRefusedByName(t *testing.T) {
	for _, name := range []string{
		"3x2", "2x2 states=3", "3x2 states=4", "2x2 states=6 goal=on", "3x3 wrap goal=same all-symmetries",
	} {
		game := testkit.Game(t, name)
		rows, verifyWith := spoiler(t, game)
		testkit.Check(verifyWith(0, func(*storedRow) {}))
		needsOne := func(r storedRow) bool { return r.Solvable && *r.MinPresses == 1 }
		solvable := slices.IndexFunc(rows, needsOne)
		// This board's solution is of the right size, and the best of its kind, but solves another board.
		other := rows[solvable+1+slices.IndexFunc(rows[solvable+1:], needsOne)]
		unsolvable := slices.IndexFunc(rows, func(r storedRow) bool { return !r.Solvable })

		for _, c := range []struct {
			column string
			spoil  func(*storedRow)
		}{
			{"board", func(r *storedRow) { r.Board++ }},
			{"lights", func(r *storedRow) { r.Lights++ }},
			{"solvable", func(r *storedRow) { r.Solvable = !r.Solvable }},
			{"solutions", func(r *storedRow) { r.Solutions++ }},
			{"min_presses", func(r *storedRow) { r.MinPresses = new(int32(2)) }},
			{"optimal_solutions", func(r *storedRow) { r.Optimal++ }},
			{"solution", func(r *storedRow) { r.Solution = other.Solution }},
			{"canonical", func(r *storedRow) { r.Canonical = !r.Canonical }},
		} {
			for _, board := range []int{solvable, unsolvable} {
				err := verifyWith(board, c.spoil)
				testkit.WantError(t, err, fmt.Sprintf("board %d ", board))
				testkit.WantError(t, err, "column "+c.column+" is")
				testkit.Want(t, name+": a fault of the table", errors.As(err, new(*output.Fault)), true)
			}
		}
	}
}

func TestAMismatchIsWrittenAsInSQL(t *testing.T) {
	check := checkerOf(t.Context(), testkit.Game(t, "2x1"))
	for want, r := range map[string]row{
		"board 1 (10/): column solvable is true, but should be false": {lights: 1, solvable: 1},
		"board 1 (10/): column min_presses is 0, but should be NULL":  {lights: 1},
	} {
		testkit.WantError(t, check(batchOf(1, r)), want)
	}
}

func TestAGameWithTooManySolutionsHasNoTable(t *testing.T) {
	_, err := Checkers(t.Context(), &output.Table{Game: testkit.Game(t, "31x1 010/000/000")})
	testkit.WantError(t, err, "too many solutions")
}

func TestBacktrackingListsTheWholeGroup(t *testing.T) {
	check := func(t *testing.T, game puzzle.Game) {
		game = game.WithAllSymmetries(true)
		listed, err := symmetriesOf(t.Context(), game, newAlgebra(game))
		if order := game.GroupOrder().Int64(); order <= 1<<15 {
			testkit.Want(t, game.String(), int64(len(testkit.Must(listed, err))), order)
		}
	}
	testkit.EachRandomGame(t, 10, check)
	for _, name := range []string{"cube", "5x5 wrap", "7x8 knight", "4x5 rowcol"} {
		check(t, testkit.Game(t, name))
	}
	_, err := Checkers(t.Context(), &output.Table{Game: testkit.Game(t, "6x6 rowcol all-symmetries")})
	testkit.WantError(t, err, "1036800 symmetries")
}

func TestCancellingStopsALongRow(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, solutions := range map[string]int64{"30x1 010/000/000": 1 << 30, "15x1 010/000/000 states=4": 1 << 30} {
		dark := row{solvable: 1, solutions: solutions, optimal: 1, canonical: 1}
		testkit.WantError(t, checkerOf(ctx, testkit.Game(t, name))(batchOf(0, dark)), "canceled")
	}
}

func TestALongRowIsGoneThroughToItsEnd(t *testing.T) {
	for name, buttons := range map[string]int64{"14x1 rowcol": 14, "9x1 rowcol states=3": 9} {
		game := testkit.Game(t, name)
		board := game.Press(game.Dark(), game.PressesOf(slices.Repeat([]int{0}, game.States()-1)...))
		right := row{
			lights: buttons, solvable: 1, solutions: game.Boards().Int64() / int64(game.States()),
			minPresses: 1, optimal: buttons, solution: 1, canonical: 1,
		}
		testkit.Check(checkerOf(t.Context(), game)(batchOf(int(game.Boards().Int64())-1, right)))
		testkit.Want(t, "the last board", game.Number(game.Digits(board)).Int64(), game.Boards().Int64()-1)
	}
}

func TestNoSolverIsImported(t *testing.T) {
	testkit.Need(t, "go")
	for path := range strings.Lines(testkit.Output(t, ".", "go", "list", "-deps", ".")) {
		for _, solver := range []string{"/linear", "/kernel", "/analyze", "/census"} {
			if strings.HasPrefix(path, "lightsout") && strings.Contains(path, solver) {
				t.Errorf("verify depends on %s", path)
			}
		}
	}
}
