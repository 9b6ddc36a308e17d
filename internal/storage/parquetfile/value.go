package parquetfile

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/parquet-go/parquet-go"

	"lightsout/internal/jsontree"
)

// Value is a field of one row, as it is stored. The zero Value is none.
type Value struct {
	Field *Field
	rows  *Rows
	row   int
}

// inLeaf returns what one of the file's leaf columns has of the value.
func (v Value) inLeaf(leaf int) []parquet.Value {
	own := &v.rows.leaves[leaf]
	if own.starts == nil {
		return own.values[v.row : v.row+1]
	}
	return own.values[own.starts[v.row]:own.starts[v.row+1]]
}

// Converter gives values as text. Many of its texts share one allocation. The zero value is ready.
type Converter struct {
	block  strings.Builder
	text   []byte            // of the value in hand
	leaves [][]parquet.Value // what is left of each of its own
	first  int               // the number of the first of them
	err    error
}

// Text returns a text, a date or a time as it is, "" for null, and anything else as JSON. It refuses a value that has
// no faithful form as text, such as an image.
func (c *Converter) Text(v Value) (text string, isText bool, err error) {
	defer recoverDamage(&err)
	f := v.Field
	if c.text, c.err = c.text[:0], nil; f.isScalar {
		if stored := &v.inLeaf(f.first)[0]; !stored.IsNull() {
			c.text, c.err = f.scalar.appendTo(c.text, *stored)
			isText = f.scalar.needsQuotes(c.text)
		}
	} else {
		c.leaves, c.first = c.leaves[:0], f.first
		for leaf := f.first; leaf < f.end; leaf++ {
			c.leaves = append(c.leaves, v.inLeaf(leaf))
		}
		if c.value(f); string(c.text) == "null" {
			c.text = nil
		}
	}
	if c.err != nil {
		return "", false, fmt.Errorf("the column %q holds %w, which only Parquet can carry", f.Name, c.err)
	}
	const blockBytes = 16 << 10
	if c.block.Len()+len(c.text) > c.block.Cap() {
		c.block.Reset()
		c.block.Grow(max(blockBytes, len(c.text)))
	}
	c.block.Write(c.text)
	return c.block.String()[c.block.Len()-len(c.text):], isText, nil
}

// value puts a field back together from its leaves, as null, an item or an array of items. A leaf value's definition
// level says how far down the tree it exists, and its repetition level which list it goes on with.
func (c *Converter) value(f *Field) {
	leaves := c.leaves[f.first-c.first : f.end-c.first]
	isMissing := leaves[0][0].DefinitionLevel() < f.column.MaxDefinitionLevel()
	for i := 0; isMissing && i < len(leaves); i++ {
		leaves[i] = leaves[i][1:]
	}

	switch {
	case isMissing && f.isRepeated:
		c.text = append(c.text, "[]"...)
	case isMissing:
		c.text = append(c.text, "null"...)
	case f.isRepeated:
		c.text = append(c.text, '[')
		c.item(f)
		for len(leaves[0]) > 0 && leaves[0][0].RepetitionLevel() == f.column.MaxRepetitionLevel() {
			c.text = append(c.text, ',')
			c.item(f)
		}
		c.text = append(c.text, ']')
	default:
		c.item(f)
	}
}

func (c *Converter) item(f *Field) {
	switch {
	case f.scalar != nil:
		leaf, start := &c.leaves[f.first-c.first], len(c.text)
		text, err := f.scalar.appendTo(c.text, (*leaf)[0])
		if f.scalar.needsQuotes(text[start:]) {
			text = jsontree.AppendQuoted(text[:start], string(text[start:]))
		}
		*leaf, c.text, c.err = (*leaf)[1:], text, cmp.Or(c.err, err)
	case f.isWrapper:
		c.value(f.children[0])
	default:
		opening := byte('{')
		for _, child := range f.children {
			c.text, opening = append(jsontree.AppendQuoted(append(c.text, opening), child.Name), ':'), ','
			c.value(child)
		}
		c.text = append(c.text, '}')
	}
}
