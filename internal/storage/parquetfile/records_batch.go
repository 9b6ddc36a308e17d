package parquetfile

import (
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
)

// bytesPerValue is about what one takes, besides any text.
const bytesPerValue = 8

// Batch gathers records for a file, on any goroutine. Add a value for each column, in order, and then end the record.
type Batch struct {
	columns [][]parquet.Value // one for each leaf
	texts   []byte            // that those point into
	starts  []int             // of the record under way, in the columns that it has come to
	bytes   int               // besides the texts
}

// NewBatch returns an empty one for the file.
func (r *Records) NewBatch() *Batch {
	return &Batch{columns: make([][]parquet.Value, len(r.writer.ColumnWriters()))}
}

// add starts the next column's value. Its definition level is how far down it exists: 0 for null, 1 for a value or an
// empty list, and 2 for an item.
func (b *Batch) add(value parquet.Value, definition int) {
	column := len(b.starts)
	b.starts = append(b.starts, len(b.columns[column]))
	b.columns[column] = append(b.columns[column], value.Level(0, definition, column))
	b.bytes += bytesPerValue
}

func (b *Batch) text(text string) parquet.Value {
	if !utf8.ValidString(text) { // for which readers would refuse the file
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	b.texts = append(b.texts, text...)
	return parquet.ByteArrayValue(b.texts[len(b.texts)-len(text):])
}

// AddNull adds the unknown, to a column of any type.
func (b *Batch) AddNull() { b.add(parquet.NullValue(), 0) }

// AddFlag adds true or false.
func (b *Batch) AddFlag(flag bool) { b.add(parquet.BooleanValue(flag), 1) }

// AddInteger adds a number.
func (b *Batch) AddInteger(n int64) { b.add(parquet.Int64Value(n), 1) }

// AddText adds a text.
func (b *Batch) AddText(text string) { b.add(b.text(text), 1) }

// AddList adds a list of texts.
func (b *Batch) AddList(items []string) {
	if len(items) == 0 {
		b.add(parquet.NullValue(), 1)
		return
	}
	column := len(b.starts)
	b.add(b.text(items[0]), 2)
	for _, item := range items[1:] { // A repetition level of 1 says that a value goes on with a list.
		b.columns[column] = append(b.columns[column], b.text(item).Level(1, 2, column))
	}
	b.bytes += bytesPerValue * (len(items) - 1)
}

// AddStored adds a value of another file, unchanged, to a column that is like its field.
func (b *Batch) AddStored(stored Value) {
	for leaf := stored.Field.first; leaf < stored.Field.end; leaf++ {
		column := len(b.starts)
		b.starts = append(b.starts, len(b.columns[column]))
		for _, v := range stored.inLeaf(leaf) {
			b.columns[column] = append(b.columns[column], v.Level(v.RepetitionLevel(), v.DefinitionLevel(), column))
			b.bytes += bytesPerValue
			if v.Kind() == parquet.ByteArray || v.Kind() == parquet.FixedLenByteArray {
				b.bytes += len(v.ByteArray())
			}
		}
	}
}

// Drop takes back the values of the record under way.
func (b *Batch) Drop() {
	for column, start := range b.starts {
		b.columns[column] = b.columns[column][:start]
	}
	b.EndRecord()
}

// EndRecord follows a record's last value.
func (b *Batch) EndRecord() { b.starts = b.starts[:0] }
