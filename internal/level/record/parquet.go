package record

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math/big"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
	"lightsout/internal/storage/parquetfile"
)

// maxListBytes bounds a list that other formats stream, since Parquet must hold it.
const maxListBytes = 16 << 20

// parquetLayout goes past the buffer of text, since it holds its records in columns.
type parquetLayout struct {
	selection
	to      io.Writer
	file    *parquetfile.Records
	batch   *parquetfile.Batch // this worker's
	columns []parquetfile.RecordColumn
	value   value
}

var parquetTypes = map[schema.Form]parquetfile.Type{
	schema.Text: parquetfile.Text, schema.Carried: parquetfile.Text, schema.Board: parquetfile.Digits,
	schema.Flag: parquetfile.Flag, schema.Integer: parquetfile.Integer, schema.Count: parquetfile.Count,
	schema.List: parquetfile.Labels, schema.Presses: parquetfile.Labels, schema.Stream: parquetfile.Texts,
}

// start types the columns by the first record, whose game has so many boards, and solutions of each.
func (l *parquetLayout) start(first *answer.Answer, boards, solutions *big.Int) error {
	for _, f := range l.fields {
		column := parquetfile.RecordColumn{Name: f.Name, Type: parquetTypes[f.Form]}
		switch {
		case f.Form == schema.Count && !f.largest(boards, solutions).IsInt64():
			column.Type = parquetfile.Text
		case f.Form == schema.Integer && f.Name == "lights":
			column.Type = parquetfile.Count
		case f.Form == schema.Carried && f.read(&l.value, first).carried != nil && l.value.carried.Stored.Field != nil:
			column.Like = l.value.carried.Stored.Field
			if err := column.Like.CheckCarriable(); err != nil {
				return err
			}
		}
		l.columns = append(l.columns, column)
	}
	l.file = parquetfile.NewRecords(l.to, l.columns)
	l.batch = l.file.NewBatch()
	return nil
}

func (l *parquetLayout) write(_ *bufio.Writer, index int, a *answer.Answer) error {
	if err := l.admit(index, a); err != nil {
		return err
	}
	if index == 0 {
		if err := l.start(a, a.Boards(), a.SolutionsPerBoard); err != nil {
			return err
		}
	}
	for i := range l.fields {
		if err := l.add(&l.fields[i], &l.columns[i], a); err != nil {
			l.batch.Drop()
			return fmt.Errorf("record %d: %w", index+1, err)
		}
	}
	l.batch.EndRecord()
	return nil
}

func (l *parquetLayout) add(f *field, column *parquetfile.RecordColumn, a *answer.Answer) error {
	switch v := f.read(&l.value, a); {
	case f.Form == schema.Carried:
		return l.addCarried(v, column)
	case !v.known:
		l.batch.AddNull()
	case f.Form == schema.Flag:
		l.batch.AddFlag(v.boolean)
	case f.Form == schema.Integer:
		l.batch.AddInteger(v.integer)
	case f.isList():
		l.batch.AddList(v.list)
	case f.Form == schema.Stream:
		return l.addStream(f.Name, v, a)
	case f.Form != schema.Count:
		l.batch.AddText(v.text)
	case column.Type == parquetfile.Text:
		l.batch.AddText(v.count.String())
	case v.count.IsInt64():
		l.batch.AddInteger(v.count.Int64())
	default:
		return fmt.Errorf("its %s field passes 2^63, but the first record's game made that column an integer; "+
			"put the largest game first, or use --format jsonl", f.Name)
	}
	return nil
}

// addCarried keeps the type of a value from Parquet. Any other is text.
func (l *parquetLayout) addCarried(v *value, column *parquetfile.RecordColumn) error {
	isStored := v.carried != nil && v.carried.Stored.Field != nil
	switch {
	case isStored && column.Like != nil && v.carried.Stored.Field.HasTypeOf(column.Like):
		column.Like = v.carried.Stored.Field // which spares comparing the types again
		l.batch.AddStored(v.carried.Stored)
	case isStored || column.Like != nil:
		return fmt.Errorf("its column %q does not have the type that the first record's had; solve each file by itself",
			column.Name)
	case !v.known:
		l.batch.AddNull()
	case v.carried.IsText:
		l.batch.AddText(v.carried.Text)
	default:
		l.batch.AddText(v.carried.JSON())
	}
	return nil
}

func (l *parquetLayout) addStream(name string, v *value, a *answer.Answer) error {
	if a.Solutions.Int64()*int64(len(a.Game.PressText(a.Game.PressesOf()))) > maxListBytes {
		return fmt.Errorf("its %s pass Parquet's limit of 16 MiB for one record; use --format jsonl", name)
	}
	l.batch.AddList(slices.Collect(v.stream))
	return nil
}

func (l *parquetLayout) deliver() error {
	if l.file == nil {
		return nil
	}
	return l.file.Write(l.batch)
}

func (l *parquetLayout) another() layout {
	return &parquetLayout{selection: l.copied(), file: l.file, batch: l.file.NewBatch(),
		columns: slices.Clone(l.columns)}
}

// finish writes a file even of no records.
func (l *parquetLayout) finish(_ *bufio.Writer, _ int) error {
	if l.file == nil {
		if err := l.admit(0, &answer.Answer{}); err != nil {
			return err
		}
		if err := l.start(nil, l.Game.Boards(), l.Solutions); err != nil {
			return err
		}
	}
	return cmp.Or(l.file.Close(), l.refuseUnmet())
}
