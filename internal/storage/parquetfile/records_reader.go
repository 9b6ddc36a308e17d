package parquetfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/parquet-go/parquet-go"
)

// Magic is how a Parquet file starts: its mark, and the first byte of a page header or of the footer.
const Magic = "PAR1\x15"

// RecordReader reads any program's file as JSON Lines, with an object for each row, in constant memory.
type RecordReader struct {
	Keys map[string]string // of the footer

	rows    parquet.RowReadCloser
	groups  []parquet.RowGroup // still to come
	left    int64              // rows that the footer promises
	root    *shape
	batch   []parquet.Row
	columns [][]parquet.Value // what is still to be written of one row
	text    bytes.Buffer
}

// NewRecordReader reads a file's footer.
func NewRecordReader(file io.ReaderAt, size int64) (_ *RecordReader, err error) {
	defer recoverDamage(&err)
	opened, keys, err := openFooter(file, size)
	if err != nil {
		return nil, err
	}
	const batchRows = 64
	r := &RecordReader{Keys: keys, groups: opened.RowGroups(), left: opened.NumRows(),
		batch: make([]parquet.Row, batchRows)}
	r.root = shapeOf(opened.Root(), 0, 0)
	r.columns = make([][]parquet.Value, r.root.end)
	return r, nil
}

func (r *RecordReader) Read(into []byte) (_ int, err error) {
	defer recoverDamage(&err)
	for r.text.Len() == 0 {
		if err := r.readBatch(); err != nil {
			return 0, err
		}
	}
	return r.text.Read(into)
}

func (r *RecordReader) readBatch() error {
	switch {
	case r.rows != nil:
	case len(r.groups) > 0:
		if err := checkDictionaries(r.groups[0]); err != nil {
			return damaged(err)
		}
		r.rows, r.groups = r.groups[0].Rows(), r.groups[1:]
	case r.left != 0:
		return errors.New("the Parquet file is damaged: it does not have the rows that its footer counts")
	default:
		return io.EOF
	}
	count, err := r.rows.ReadRows(r.batch)
	if err != nil && !errors.Is(err, io.EOF) {
		return damaged(err)
	}
	for _, row := range r.batch[:count] {
		row.Range(func(column int, values []parquet.Value) bool { r.columns[column] = values; return true })
		r.text.Write(append(r.appendItem(r.text.AvailableBuffer(), r.root), '\n'))
	}
	if r.left -= int64(count); err != nil || count == 0 {
		err, r.rows = r.rows.Close(), nil
	}
	return err
}

func damaged(cause error) error {
	return fmt.Errorf("the Parquet file is damaged (%v)", cause) //nolint:errorlint // it must not pass for a clean end
}

// checkDictionaries reads each column's first page in order, since reading by rows skips a dictionary's checksum.
func checkDictionaries(group parquet.RowGroup) error {
	for _, chunk := range group.ColumnChunks() {
		pages := chunk.Pages()
		page, err := pages.ReadPage()
		parquet.Release(page)
		if _ = pages.Close(); err != nil && !errors.Is(err, io.EOF) {
			return err
		}
	}
	return nil
}

// shape is a node of the schema, with all that putting a row back together from its columns needs.
type shape struct {
	*parquet.Column
	key                    []byte // its name as JSON, and a colon
	children               []*shape
	first, end             int  // its leaf columns
	definition, repetition int  // the levels at which it exists, and at which it repeats
	isWrapper              bool // it stands for its one child, as the two groups around a list's items do
}

func shapeOf(column *parquet.Column, first, depth int) *shape {
	name, _ := json.Marshal(column.Name()) // a string cannot fail
	s := &shape{
		Column: column, key: append(name, ':'), first: first, end: first,
		definition: column.MaxDefinitionLevel(), repetition: column.MaxRepetitionLevel(),
	}
	if column.Leaf() {
		s.end++
	}
	for _, child := range column.Columns() {
		s.children = append(s.children, shapeOf(child, s.end, depth+1))
		s.end = s.children[len(s.children)-1].end
	}
	s.isWrapper = depth > 0 && len(s.children) == 1 && (column.Repeated() || s.children[0].Repeated())
	return s
}

// appendValue appends a node as null, an item or an array of items, and takes its values from the columns.
func (r *RecordReader) appendValue(to []byte, s *shape) []byte {
	if r.columns[s.first][0].DefinitionLevel() < s.definition {
		for column := s.first; column < s.end; column++ {
			r.columns[column] = r.columns[column][1:]
		}
		if s.Repeated() {
			return append(to, "[]"...)
		}
		return append(to, "null"...)
	}
	if !s.Repeated() {
		return r.appendItem(to, s)
	}
	to = r.appendItem(append(to, '['), s)
	for len(r.columns[s.first]) > 0 && r.columns[s.first][0].RepetitionLevel() == s.repetition {
		to = r.appendItem(append(to, ','), s)
	}
	return append(to, ']')
}

func (r *RecordReader) appendItem(to []byte, s *shape) []byte {
	switch {
	case s.Leaf():
		value := r.columns[s.first][0]
		r.columns[s.first] = r.columns[s.first][1:]
		return appendScalar(to, value, s.Type())
	case s.isWrapper:
		return r.appendValue(to, s.children[0])
	}
	to = append(to, '{')
	for _, child := range s.children {
		if child.Name() != pandasIndex {
			to = append(r.appendValue(append(to, child.key...), child), ',')
		}
	}
	return append(bytes.TrimSuffix(to, []byte(",")), '}')
}

// pandasIndex is the column in which pandas saves the row numbers of a table that it has filtered.
const pandasIndex = "__index_level_0__"
