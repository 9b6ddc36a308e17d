// Package verify proves a table right. It shares no solving code with the packages that write one.
package verify

import (
	"fmt"
	"math/bits"

	"lightsout/internal/output"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Table checks every column of every row, and returns the first fault in board order.
func Table(table *output.Table, options pool.Options) error {
	a := newAlgebra(table.Game)
	if len(a.quiet) > output.MaxNullity {
		return &output.Fault{Path: table.Path, Cause: fmt.Errorf("%s has too many solutions to have a table", table.Game)}
	}
	return table.Scan(options, func() func(*output.Rows) error {
		return func(rows *output.Rows) error {
			for i, board := range rows.Board {
				got := row{board, rows.Lights[i], rows.Solvable[i], rows.Solutions[i],
					rows.MinPresses[i], rows.Optimal[i], rows.Solution[i], rows.Canonical[i]}
				if want := a.rightRow(uint64(board), uint64(rows.Solution[i])); got != want {
					return mismatch(table.Game.Size, got, want)
				}
			}
			return nil
		}
	})
}

// row holds a value for each of output.Columns.
type row [len(output.Columns)]int64

// rightRow works out a board's row. A claimed solution is used only if replaying it clears the board.
func (a *algebra) rightRow(board, claimed uint64) row {
	lights, canonical := int64(bits.OnesCount64(board)), int64(0)
	if a.isCanonical(board) {
		canonical = 1
	}
	if a.parities.apply(board) != 0 {
		return row{int64(board), lights, 0, 0, output.Null, 0, output.Null, canonical}
	}
	if claimed>>a.cells != 0 || a.press.apply(claimed) != board {
		claimed = a.solve.apply(board)
	}
	best, ties := a.optimum(claimed)
	return row{int64(board), lights, 1, 1 << len(a.quiet), int64(bits.OnesCount64(best)), int64(ties), int64(best), canonical}
}

func mismatch(size puzzle.Size, got, want row) error {
	i := 0
	for got[i] == want[i] {
		i++
	}
	column := output.Columns[i]
	return fmt.Errorf("board %d (%s): column %s is %s, but should be %s",
		got[0], puzzle.NewBoard(size, uint64(got[0])), column.Name, column.Text(got[i]), column.Text(want[i]))
}
