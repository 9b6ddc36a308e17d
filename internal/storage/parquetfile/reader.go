package parquetfile

import (
	"errors"
	"math"
)

// Null stands for NULL among the values read. A column that holds this value is refused.
const Null = math.MinInt64

const batchRows = 1 << 12

// ColumnError is damage that lies in one column of a row group.
type ColumnError struct {
	Column string
	Cause  error
}

func (e *ColumnError) Error() string { return "column " + e.Column + ": " + e.Cause.Error() }

func (e *ColumnError) Unwrap() error { return e.Cause }

// Reader decodes row groups in memory that it reuses. Each worker needs its own.
type Reader struct {
	cursors []cursor
	raw     []byte
	pages   [][]statistics // per column, of the row group last checked
}

// ReadGroup calls visit with each run of a row group's rows, by column, with booleans as 0 and 1. It
// checks that the pages are whole, and that all their statistics are true: query engines skip row
// groups by them.
func (r *Reader) ReadGroup(f *File, group int, visit func(columns [][]int64) error) error {
	if err := r.CheckGroup(f, group); err != nil || f.GroupRows[group] == 0 {
		return err
	}
	if len(r.cursors) != len(f.schema.Columns) {
		r.cursors = make([]cursor, len(f.schema.Columns))
	}
	for i, source := range f.parquet.RowGroups()[group].ColumnChunks() {
		r.cursors[i].open(source, f.schema.Columns[i].physical(), f.stated.of(group, i), r.pages[i])
		defer r.cursors[i].close()
	}
	values := make([][]int64, len(r.cursors))
	for left := f.GroupRows[group]; left > 0; left -= batchRows {
		for i, column := range f.schema.Columns {
			var err error
			if values[i], err = r.cursors[i].read(int(min(batchRows, left))); err != nil {
				return &ColumnError{column.Name, err}
			}
		}
		if err := visit(values); err != nil {
			return err
		}
	}
	for i, entry := range f.parquet.Metadata().RowGroups[group].Columns {
		column, found := f.schema.Columns[i], r.cursors[i].inChunk
		if !f.stated.of(group, i).holdFor(found, column.physical()) ||
			!levelsHoldFor(entry.MetaData.SizeStatistics, found, column.Nullable) {
			return &ColumnError{column.Name, errors.New("the footer's statistics do not match its values")}
		}
	}
	return nil
}
