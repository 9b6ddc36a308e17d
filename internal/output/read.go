package output

import (
	"fmt"
	"math"
)

// Null stands for NULL in Rows. No column can truly hold it.
const Null = math.MinInt64

const batchRows = 1 << 12

// Rows is a run of decoded rows, by column. Booleans are 0 and 1.
type Rows struct {
	Board, Lights, Solvable, Solutions, MinPresses, Optimal, Solution, Canonical []int64
}

// reader decodes row groups in memory that it reuses. Each worker needs its own.
type reader struct {
	cursors [columnCount]cursor
	raw     []byte
}

// readGroup calls visit with each run of rows of one row group. It checks that the pages are whole,
// that the boards are the expected ones in order, and that the footer's statistics are true: query
// engines skip row groups by them. An error from visit is reported as a Fault of the file.
func (r *reader) readGroup(f *File, group int, visit func(*Rows) error) (err error) {
	defer blame(f.Path, &err)
	if err := f.checkGroupPages(group, &r.raw); err != nil {
		return err
	}
	for column, source := range f.parquet.RowGroups()[group].ColumnChunks() {
		r.cursors[column].open(source)
		defer r.cursors[column].close()
	}
	for first, end := f.starts[group], f.starts[group+1]; first < end; first += batchRows {
		var values [columnCount][]int64
		for column := range values {
			if values[column], err = r.cursors[column].read(int(min(batchRows, end-first))); err != nil {
				return f.locate(group, column, err)
			}
		}
		if err := visitInOrder(values, int64(first), visit); err != nil {
			return err
		}
	}
	for column, entry := range f.parquet.Metadata().RowGroups[group].Columns {
		if err := r.cursors[column].checkStatistics(&entry.MetaData); err != nil {
			return f.locate(group, column, err)
		}
	}
	return nil
}

// visitInOrder visits the rows before any misplaced board, so that the first fault is the one named.
func visitInOrder(values [columnCount][]int64, first int64, visit func(*Rows) error) error {
	var misplaced error
	for i, board := range values[boardColumn] {
		if want := first + int64(i); board != want {
			misplaced = fmt.Errorf("board %d is missing or out of place: column board is %d, but should be %d", want, board, want)
			for column := range values {
				values[column] = values[column][:i]
			}
			break
		}
	}
	if err := visit(&Rows{
		values[boardColumn], values[lightsColumn], values[solvableColumn], values[solutionsColumn],
		values[minPressesColumn], values[optimalColumn], values[solutionColumn], values[canonicalColumn],
	}); err != nil {
		return err
	}
	return misplaced
}
