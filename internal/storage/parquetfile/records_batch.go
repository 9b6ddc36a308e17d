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

// A value's definition level is how far down it exists. Setting that takes longer than adding the value, so the
// commonest values are made once.
var (
	null, emptyList = parquet.NullValue(), parquet.NullValue().Level(0, 1, 0)
	no, yes         = parquet.BooleanValue(false).Level(0, 1, 0), parquet.BooleanValue(true).Level(0, 1, 0)
	smallIntegers   = func() (values [256]parquet.Value) {
		for n := range values {
			values[n] = parquet.Int64Value(int64(n)).Level(0, 1, 0)
		}
		return values
	}()
)

// add starts the next column's value.
func (b *Batch) add(value *parquet.Value) {
	column := len(b.starts)
	b.starts = append(b.starts, len(b.columns[column]))
	b.columns[column] = append(b.columns[column], *value)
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
func (b *Batch) AddNull() { b.add(&null) }

// AddFlag adds true or false.
func (b *Batch) AddFlag(flag bool) {
	if flag {
		b.add(&yes)
	} else {
		b.add(&no)
	}
}

// AddInteger adds a number.
func (b *Batch) AddInteger(n int64) {
	if n >= 0 && n < int64(len(smallIntegers)) {
		b.add(&smallIntegers[n])
	} else {
		b.add(new(parquet.Int64Value(n).Level(0, 1, 0)))
	}
}

// AddText adds a text.
func (b *Batch) AddText(text string) { b.add(new(b.text(text).Level(0, 1, 0))) }

// AddList adds a list of texts.
func (b *Batch) AddList(items []string) {
	if len(items) == 0 {
		b.add(&emptyList)
		return
	}
	column := len(b.starts)
	b.add(new(b.text(items[0]).Level(0, 2, 0)))
	for _, item := range items[1:] { // A repetition level of 1 says that a value goes on with a list.
		b.columns[column] = append(b.columns[column], b.text(item).Level(1, 2, 0))
	}
	b.bytes += bytesPerValue * (len(items) - 1)
}

// AddStored adds a value of another file, unchanged, to a column that is like its field.
func (b *Batch) AddStored(stored Value) {
	for leaf := stored.Field.first; leaf < stored.Field.end; leaf++ {
		column := len(b.starts)
		b.starts = append(b.starts, len(b.columns[column]))
		values := stored.inLeaf(leaf)
		b.columns[column], b.bytes = append(b.columns[column], values...), b.bytes+bytesPerValue*len(values)
		for i := range values {
			if kind := values[i].Kind(); kind == parquet.ByteArray || kind == parquet.FixedLenByteArray {
				b.bytes += len(values[i].ByteArray())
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
