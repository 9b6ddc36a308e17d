package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"lightsout/internal/storage/parquetfile"
)

// Null stands for NULL in a Batch. No column can truly hold it.
const Null = math.MinInt64

// Batch is a run of rows, by column. Booleans are 0 and 1. Its memory is reused.
type Batch struct {
	Board, Lights, Solvable, Solutions, MinPresses, Optimal, Solution, Canonical []int64
}

// Row is one board's row. MinPresses and Solution are 0 where the table has NULL.
type Row struct {
	Board, Solution                                 uint64
	Lights, Solutions, MinPresses, OptimalSolutions int
	Solvable, Canonical                             bool
}

func (b *Batch) row(i int) Row {
	return Row{
		Board: uint64(b.Board[i]), Solution: uint64(max(b.Solution[i], 0)),
		Lights: int(b.Lights[i]), Solutions: int(b.Solutions[i]),
		MinPresses: int(max(b.MinPresses[i], 0)), OptimalSolutions: int(b.Optimal[i]),
		Solvable: b.Solvable[i] != 0, Canonical: b.Canonical[i] != 0,
	}
}

var errEnough = errors.New("the caller wants no more rows")

// Rows yields every row in board order. An error ends them.
func (t *Table) Rows(ctx context.Context) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for _, file := range t.Files {
			err := file.read(ctx, func(batch *Batch) error {
				for i := range batch.Board {
					if !yield(batch.row(i), nil) {
						return errEnough
					}
				}
				return nil
			})
			if err != nil {
				if !errors.Is(err, errEnough) {
					yield(Row{}, err)
				}
				return
			}
		}
	}
}

func (f File) read(ctx context.Context, visit func(*Batch) error) error {
	return f.eachGroup(func(opened *openFile, reader *parquetfile.Reader, group int) error {
		return opened.readGroup(ctx, reader, group, visit)
	})
}

// readGroup also checks that the boards are the expected ones, in order. It visits the rows before
// any misplaced board, so that the first fault is the one named.
func (f *openFile) readGroup(
	ctx context.Context, reader *parquetfile.Reader, group int, visit func(*Batch) error,
) error {
	next := int64(f.starts[group])
	return f.blameGroup(group, reader.ReadGroup(f.source, group, func(values [][]int64) error {
		var misplaced error
		for i, board := range values[boardColumn] {
			if board != next {
				misplaced = fmt.Errorf("board %d is missing or out of place: column board is %d, but should be %d",
					next, board, next)
				for column := range values {
					values[column] = values[column][:i]
				}
				break
			}
			next++
		}
		err := visit(&Batch{
			values[boardColumn], values[lightsColumn], values[solvableColumn], values[solutionsColumn],
			values[minPressesColumn], values[optimalColumn], values[solutionColumn], values[canonicalColumn],
		})
		return cmp.Or(ctx.Err(), err, misplaced)
	}))
}
