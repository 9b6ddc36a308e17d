// Package verify proves a table right. It shares no solving code with the packages that write one.
package verify

import (
	"cmp"
	"context"
	"fmt"

	"lightsout/internal/pool"
	"lightsout/output"
	"lightsout/puzzle"
)

// Table checks every column of every row, and returns the first fault in board order.
func Table(ctx context.Context, table *output.Table, options pool.Options) error {
	newChecker, err := Checkers(ctx, table)
	if err != nil {
		return err
	}
	return table.Scan(ctx, options.Workers, options.Progress, newChecker)
}

// checker works out a board's row. A claimed solution is used only if replaying it reaches the goal.
type checker interface {
	rightRow(ctx context.Context, board, claimed uint64, into *row)
}

// Checkers returns a function that gives each worker its own way to check some of the table's rows.
func Checkers(ctx context.Context, table *output.Table) (func() func(*output.Batch) error, error) {
	a := newAlgebra(table.Game)
	if a.solutions > output.MaxSolutions {
		return nil, &output.Fault{Path: table.Path, Cause: fmt.Errorf("%s has too many solutions to have a table", table.Game)}
	}
	return func() func(*output.Batch) error {
		var c checker = newDigitChecker(a)
		if a.states == 2 {
			c = newBitChecker(a)
		}
		want := new(row)
		return func(rows *output.Batch) error {
			for i, board := range rows.Board {
				c.rightRow(ctx, uint64(board), uint64(rows.Solution[i]), want)
				if want[1] != rows.Lights[i] || want[2] != rows.Solvable[i] || want[3] != rows.Solutions[i] || want[4] != rows.MinPresses[i] ||
					want[5] != rows.Optimal[i] || want[6] != rows.Solution[i] || want[7] != rows.Canonical[i] {
					got := row{board, rows.Lights[i], rows.Solvable[i], rows.Solutions[i],
						rows.MinPresses[i], rows.Optimal[i], rows.Solution[i], rows.Canonical[i]}
					return cmp.Or(ctx.Err(), mismatch(table.Game, got, *want))
				}
			}
			return nil
		}
	}, nil
}

// row holds a value for each of output.Columns.
type row [8]int64

func mismatch(game puzzle.Game, got, want row) error {
	i := 0
	for got[i] == want[i] {
		i++
	}
	column := output.Columns()[i]
	return fmt.Errorf("board %d (%s): column %s is %s, but should be %s",
		got[0], game.BoardNumbered(uint64(got[0])), column.Name, asSQL(column, got[i]), asSQL(column, want[i]))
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
