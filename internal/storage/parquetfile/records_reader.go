package parquetfile

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress"
	"github.com/parquet-go/parquet-go/format"
)

// Magic is how a Parquet file starts: its mark, and the first byte of a page header or of the footer.
const Magic = "PAR1\x15"

// RecordReader reads any program's file some rows at a time, in constant memory. It decodes only the columns whose
// values are asked for.
type RecordReader struct {
	Keys map[string]string // of the footer
	// Fields are the file's columns, and Members the fields further down, in the columns that are structs.
	Fields, Members []*Field

	groups []format.RowGroup  // still to come
	opened []parquet.RowGroup // the same

	// These are of the current group.
	leaves      []leafReader
	rowsLeft    int64
	bytesPerRow int64
}

// NewRecordReader reads a file's footer.
func NewRecordReader(file io.ReaderAt, size int64) (_ *RecordReader, err error) {
	defer recoverDamage(&err)
	opened, keys, err := openFooter(file, size, parquet.FileCompressionCodecs(codecsForEmptyPages()...))
	if err != nil {
		return nil, err
	}
	r := &RecordReader{Keys: keys, groups: opened.Metadata().RowGroups, opened: opened.RowGroups()}
	var rows int64
	for _, group := range r.opened {
		rows += group.NumRows()
	}
	if counted := opened.NumRows(); counted != 0 && counted != rows { // Some writers leave the count at 0.
		return nil, damaged(errors.New("it does not have the rows that its footer counts"))
	}

	r.Fields = fieldOf(opened.Root(), 0, false).children
	for structs := slices.Clone(r.Fields); len(structs) > 0; structs = structs[1:] {
		for i, field := 0, structs[0]; field.isStruct() && i < len(field.children); i++ {
			member := *field.children[i]
			member.Name = field.Name + "." + member.Name
			r.Members, structs = append(r.Members, &member), append(structs, &member)
		}
	}
	return r, nil
}

// Rows is the values of some fields in some rows. They stay valid after the reader moves on.
type Rows struct {
	Count  int
	fields []*Field
	leaves []leafRows // by their numbers in the file
}

// leafRows is one leaf column's values.
type leafRows struct {
	values []parquet.Value
	starts []int // of each row and of the end, or nil if each row has one value
}

// At returns a row's value of a field, by its place among those that were asked for.
func (r *Rows) At(row, field int) Value { return Value{r.fields[field], r, row} }

// Read returns at most so many more rows, or else io.EOF. The fields must be the same in every call.
func (r *RecordReader) Read(fields []*Field, most int) (_ *Rows, err error) {
	defer recoverDamage(&err)
	for r.rowsLeft <= 0 {
		if len(r.groups) == 0 {
			return nil, io.EOF
		}
		r.startGroup()
	}
	const mostBytes = 256 << 10
	count := min(int64(most), r.rowsLeft, 1+mostBytes/max(1, r.bytesPerRow))
	rows := &Rows{int(count), fields, make([]leafRows, len(r.leaves))}
	r.rowsLeft -= count
	for _, field := range fields {
		for leaf := field.first; leaf < field.end && err == nil; leaf++ {
			if rows.leaves[leaf].values == nil { // A member may be asked for beside its struct.
				rows.leaves[leaf], err = r.leaves[leaf].take(rows.Count, r.rowsLeft == 0)
			}
		}
	}
	if err != nil {
		return nil, damaged(err)
	}
	return rows, nil
}

func (r *RecordReader) startGroup() {
	bytes := r.groups[0].TotalByteSize
	r.leaves, r.rowsLeft = nil, r.opened[0].NumRows()
	for _, chunk := range r.opened[0].ColumnChunks() {
		r.leaves, bytes = append(r.leaves, leafReader{chunk: chunk}), bytes+bytesPerValue*chunk.NumValues()
	}
	r.groups, r.opened, r.bytesPerRow = r.groups[1:], r.opened[1:], bytes/max(1, r.rowsLeft)
}

func damaged(cause error) error {
	return fmt.Errorf("the Parquet file is damaged (%v)", cause) //nolint:errorlint // it must not pass for a clean end
}

// leafReader cuts one leaf column of a row group into rows. It never releases a page, since the library would then
// use the memory that its values point into for another.
type leafReader struct {
	chunk parquet.ColumnChunk
	pages parquet.Pages
	page  parquet.ValueReader
	ahead []parquet.Value
}

var errOtherRows = errors.New("a column does not have the rows of its group")

// take returns the next rows, each of which starts with a value whose repetition level is 0.
func (l *leafReader) take(rows int, areLast bool) (taken leafRows, err error) {
	end, started := 0, 0
	for ; ; end++ {
		if end == len(l.ahead) {
			if err := l.readMore(rows); errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				return taken, err
			}
		}
		if l.ahead[end].RepetitionLevel() == 0 {
			if started == rows {
				break
			}
			started++
		}
	}
	if taken.values, l.ahead = l.ahead[:end:end], l.ahead[end:]; started < rows || areLast && len(l.ahead) > 0 {
		return taken, errOtherRows
	}
	if end > rows {
		taken.starts = make([]int, 0, rows+1)
		for at := range taken.values {
			if taken.values[at].RepetitionLevel() == 0 {
				taken.starts = append(taken.starts, at)
			}
		}
		taken.starts = append(taken.starts, end)
	}
	return taken, nil
}

// readMore reads at least one value, and makes room for at least so many.
func (l *leafReader) readMore(room int) error {
	if l.pages == nil {
		l.pages = l.chunk.Pages()
	}
	for count := 0; count == 0; {
		if l.page == nil {
			page, err := l.pages.ReadPage()
			if err != nil {
				return err
			}
			l.page = page.Values()
		}
		if len(l.ahead) == cap(l.ahead) {
			l.ahead = slices.Grow(l.ahead, max(4*room, len(l.ahead)))
		}
		var err error
		count, err = l.page.ReadValues(l.ahead[len(l.ahead):cap(l.ahead)])
		if l.ahead = l.ahead[:len(l.ahead)+count]; errors.Is(err, io.EOF) || err == nil && count == 0 {
			l.page = nil
		} else if err != nil {
			return err
		}
	}
	return nil
}

// emptyPageCodec does not decompress no bytes, which is what a version 2 page of nulls may have.
type emptyPageCodec struct{ compress.Codec }

func (c emptyPageCodec) Decode(into, compressed []byte) ([]byte, error) {
	if len(compressed) == 0 {
		return into[:0], nil
	}
	return c.Codec.Decode(into, compressed)
}

func codecsForEmptyPages() (codecs []compress.Codec) {
	for kind := format.Snappy; kind <= format.Lz4Raw; kind++ {
		codecs = append(codecs, emptyPageCodec{parquet.LookupCompressionCodec(kind)})
	}
	return codecs
}
