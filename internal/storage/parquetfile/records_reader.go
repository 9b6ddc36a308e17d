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

// RecordReader reads any program's file a row at a time, in constant memory. It decodes only the columns whose
// values are asked for.
type RecordReader struct {
	Keys map[string]string // of the footer
	// Fields are the file's columns, and Members the fields further down, in the columns that are structs.
	Fields, Members []*Field

	groups []parquet.RowGroup // still to come
	leaves []leafReader       // of the current group
	row    int64              // in that, from 1
	rows   int64
}

// NewRecordReader reads a file's footer.
func NewRecordReader(file io.ReaderAt, size int64) (_ *RecordReader, err error) {
	defer recoverDamage(&err)
	opened, keys, err := openFooter(file, size, parquet.FileCompressionCodecs(codecsForEmptyPages()...))
	if err != nil {
		return nil, err
	}
	r := &RecordReader{Keys: keys, groups: opened.RowGroups()}
	var rows int64
	for _, group := range r.groups {
		rows += group.NumRows()
	}
	if counted := opened.NumRows(); counted != 0 && counted != rows { // Some writers leave the count at 0.
		return nil, damaged(errors.New("it does not have the rows that its footer counts"))
	}

	r.Fields = fieldOf(opened.Root(), 0).children
	for structs := slices.Clone(r.Fields); len(structs) > 0; structs = structs[1:] {
		for i, field := 0, structs[0]; field.isStruct() && i < len(field.children); i++ {
			member := *field.children[i]
			member.Name = field.Name + "." + member.Name
			r.Members, structs = append(r.Members, &member), append(structs, &member)
		}
	}
	return r, nil
}

// Next moves to the next row, and reports whether there is one.
func (r *RecordReader) Next() bool {
	for r.row >= r.rows {
		if len(r.groups) == 0 {
			return false
		}
		group := r.groups[0]
		r.groups, r.leaves, r.row, r.rows = r.groups[1:], nil, 0, group.NumRows()
		for _, chunk := range group.ColumnChunks() {
			r.leaves = append(r.leaves, leafReader{chunk: chunk})
		}
	}
	r.row++
	return true
}

// Read returns a field of the current row. The value stays valid after the reader moves on.
func (r *RecordReader) Read(field *Field) (_ *Value, err error) {
	defer recoverDamage(&err)
	value := &Value{Field: field, leaves: make([][]parquet.Value, field.end-field.first)}
	for i := range value.leaves {
		if value.leaves[i], err = r.leaves[field.first+i].valuesOf(r.row, r.rows); err != nil {
			return nil, damaged(err)
		}
	}
	return value, nil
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

	row    int64 // that was read last, from 1
	values []parquet.Value
}

// valuesOf returns those of a row, which is not before the last one asked for.
func (l *leafReader) valuesOf(row, rows int64) (_ []parquet.Value, err error) {
	for ; l.row < row; l.row++ {
		if l.values, err = l.nextRow(); err != nil {
			return nil, err
		}
		if len(l.values) == 0 || l.row+1 == rows && len(l.ahead) > 0 {
			return nil, errors.New("a column does not have the rows of its group")
		}
	}
	return l.values, nil
}

// nextRow takes values up to the next one with a repetition level of 0, which starts a row.
func (l *leafReader) nextRow() ([]parquet.Value, error) {
	for end := 1; ; end++ {
		for end >= len(l.ahead) {
			if err := l.readMore(); errors.Is(err, io.EOF) {
				last := l.ahead
				l.ahead = nil
				return last, nil
			} else if err != nil {
				return nil, err
			}
		}
		if l.ahead[end].RepetitionLevel() == 0 {
			row := l.ahead[:end:end]
			l.ahead = l.ahead[end:]
			return row, nil
		}
	}
}

func (l *leafReader) readMore() error {
	const batchValues = 1024
	if l.pages == nil {
		l.pages = l.chunk.Pages()
	}
	if l.page == nil {
		page, err := l.pages.ReadPage()
		if err != nil {
			return err
		}
		l.page = page.Values()
	}
	l.ahead = slices.Grow(l.ahead, batchValues)
	count, err := l.page.ReadValues(l.ahead[len(l.ahead):cap(l.ahead)])
	l.ahead = l.ahead[:len(l.ahead)+count]
	if errors.Is(err, io.EOF) || err == nil && count == 0 {
		l.page, err = nil, nil
	}
	return err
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
