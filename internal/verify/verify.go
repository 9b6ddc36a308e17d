// Package verify proves a table right. It shares no solving code with the packages that write one.
package verify

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"

	"lightsout/internal/pool"
	"lightsout/output"
	"lightsout/puzzle"
)

// Table checks every column of every row, and returns the first fault in board order.
func Table(ctx context.Context, table *output.Table, options pool.Options) error {
	check, err := NewChecker(ctx, table)
	if err != nil {
		return err
	}
	return table.Scan(ctx, options.Workers, options.Progress, func() func(*output.Batch) error { return check })
}

// NewChecker returns a function that checks some of the table's rows. It is safe for concurrent use.
func NewChecker(ctx context.Context, table *output.Table) (func(*output.Batch) error, error) {
	a := newAlgebra(table.Game)
	if len(a.quiet) >= bits.Len(output.MaxSolutions) {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("%s has too many solutions to have a table", table.Game)}
	}
	return func(rows *output.Batch) error {
		for i, board := range rows.Board {
			got := row{board, rows.Lights[i], rows.Solvable[i], rows.Solutions[i],
				rows.MinPresses[i], rows.Optimal[i], rows.Solution[i], rows.Canonical[i]}
			if want := a.rightRow(ctx, uint64(board), uint64(rows.Solution[i])); got != want {
				return cmp.Or(ctx.Err(), mismatch(table.Game.Size, got, want))
			}
		}
		return nil
	}, nil
}

// row holds a value for each of output.Columns.
type row [8]int64

// rightRow works out a board's row. A claimed solution is used only if replaying it clears the board.
func (a *algebra) rightRow(ctx context.Context, board, claimed uint64) row {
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
	best, ties := a.optimum(ctx, claimed)
	return row{int64(board), lights, 1, 1 << len(a.quiet), int64(bits.OnesCount64(best)), int64(ties), int64(best), canonical}
}

func mismatch(size puzzle.Size, got, want row) error {
	i := 0
	for got[i] == want[i] {
		i++
	}
	column := output.Columns()[i]
	return fmt.Errorf("board %d (%s): column %s is %s, but should be %s",
		got[0], puzzle.NewBoard(size, uint64(got[0])), column.Name, asSQL(column, got[i]), asSQL(column, want[i]))
}

func asSQL(column output.Column, value int64) string {
	switch {
	case value == output.Null:
		return "NULL"
	case column.Type == "BOOLEAN":
		return fmt.Sprint(value != 0)
	}
	return fmt.Sprint(value)
}
