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

// solver tries all the solutions of a solvable board. It starts from the claimed one only if replaying that reaches the
// goal. It finds no ties once the context is cancelled.
type solver interface {
	optimum(ctx context.Context, board, claimed uint64) (least, ties, best int64)
}

// solversOf builds a game's tables once, and returns a function that gives a worker its solver.
func solversOf(ctx context.Context, a *algebra, isLitOnly bool) func() solver {
	if a.states == 2 {
		shared := newBitSolver(a)
		if isLitOnly {
			shared.costs = legalCosts(ctx, shared.press, a.ownLights)
		}
		return func() solver { return shared }
	}
	return newDigitTables(a).newSolver
}

const stepsBetweenAsking = 1 << 12

// Checkers returns a function that gives each worker its own way to check some of the table's rows.
func Checkers(ctx context.Context, table *output.Table) (func() func(*output.Batch) error, error) {
	a := newAlgebra(table.Game)
	if a.solutions > output.MaxSolutions || table.Game.IsLitOnly() && a.buttons > mostLitOnlyButtons {
		cause := fmt.Errorf("%s has too many solutions or buttons to have a table", table.Game)
		return nil, &output.Fault{Path: table.Path, Cause: cause}
	}
	symmetries, err := symmetriesOf(ctx, table.Game, a)
	if err != nil {
		return nil, err
	}
	runs, newSolver := newRuns(a, symmetries), solversOf(ctx, a, table.Game.IsLitOnly())
	return func() func(*output.Batch) error {
		c := checker{table.Game, runs.first(), newSolver()}
		return func(rows *output.Batch) error { return c.check(ctx, rows) }
	}, nil
}

type checker struct {
	game   puzzle.Game
	run    *run
	solver solver
}

func (c checker) check(ctx context.Context, rows *output.Batch) error {
	run, solutions := c.run, int64(c.run.solutions)
	for i, board := range rows.Board {
		offset := run.offsetOf(uint64(board))
		var want row
		want.lights, want.canonical = run.lights+run.lowLights[offset], run.canonical[offset]
		want.minPresses, want.solution = output.Null, output.Null
		if run.lowSums[offset] == run.neededSums {
			want.solvable, want.solutions = 1, solutions
			want.minPresses, want.optimal,
				want.solution = c.solver.optimum(ctx, uint64(board), uint64(rows.Solution[i]))
		}
		if !want.isAt(rows, i) {
			return cmp.Or(ctx.Err(), mismatch(c.game, board, rowAt(rows, i), want))
		}
	}
	return nil
}

// row is what a table says of a board. Booleans are 0 and 1.
type row struct {
	lights, solvable, solutions, minPresses, optimal, solution, canonical int64
}

func rowAt(b *output.Batch, i int) row {
	return row{b.Lights[i], b.Solvable[i], b.Solutions[i], b.MinPresses[i], b.Optimal[i], b.Solution[i], b.Canonical[i]}
}

// isAt compares in place, which is much quicker than making a row.
func (r *row) isAt(b *output.Batch, i int) bool {
	sameBoard := r.lights == b.Lights[i] && r.canonical == b.Canonical[i]
	sameCounts := r.solvable == b.Solvable[i] && r.solutions == b.Solutions[i] && r.optimal == b.Optimal[i]
	return sameBoard && sameCounts && r.minPresses == b.MinPresses[i] && r.solution == b.Solution[i]
}

// cells lists a row in the order of the columns after board.
func (r row) cells() []int64 {
	return []int64{r.lights, r.solvable, r.solutions, r.minPresses, r.optimal, r.solution, r.canonical}
}

func mismatch(game puzzle.Game, board int64, got, want row) error {
	i := 0
	for got.cells()[i] == want.cells()[i] {
		i++
	}
	column := output.Columns()[1+i]
	return fmt.Errorf("board %d (%s): column %s is %s, but should be %s", board, game.BoardNumbered(uint64(board)),
		column.Name, asSQL(column, got.cells()[i]), asSQL(column, want.cells()[i]))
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
