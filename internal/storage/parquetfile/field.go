package parquetfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"lightsout/internal/jsontree"
)

// Field is a column of another program's file, or a part of one. Parquet stores only the leaves of its tree.
type Field struct {
	Name string

	column     *parquet.Column
	children   []*Field
	first, end int  // its leaves
	isInList   bool // its parent is marked as a list or a map
}

func fieldOf(column *parquet.Column, firstLeaf int) *Field {
	f := &Field{Name: column.Name(), column: column, first: firstLeaf, end: firstLeaf}
	if column.Leaf() {
		f.end++
	}
	for _, child := range column.Columns() {
		f.children = append(f.children, fieldOf(child, f.end))
		last := f.children[len(f.children)-1]
		f.end, last.isInList = last.end, f.isListOrMap()
	}
	return f
}

// isWrapper reports whether the field stands for its one child, as the two groups around a list's items do. A group
// that is not marked as a list or a map has its own level of nesting.
func (f *Field) isWrapper() bool {
	if len(f.children) != 1 {
		return false
	}
	isOldListOfStructs := f.Name == "array" || strings.HasSuffix(f.Name, "_tuple")
	return f.isListOrMap() && f.children[0].column.Repeated() ||
		f.isInList && f.column.Repeated() && !isOldListOfStructs
}

func (f *Field) isListOrMap() bool {
	of := f.column.Type()
	switch cmp.Or(of.LogicalType(), &format.LogicalType{}).Value.(type) {
	case *format.ListType, *format.MapType:
		return true
	}
	converted := of.ConvertedType()
	return converted != nil && slices.Contains([]deprecated.ConvertedType{deprecated.List, deprecated.Map,
		deprecated.MapKeyValue}, *converted)
}

// isStruct reports whether a value has named members.
func (f *Field) isStruct() bool { return !f.column.Leaf() && !f.column.Repeated() && !f.isWrapper() }

// MayHoldRows reports whether a value is text, a list of texts or a list of lists.
func (f *Field) MayHoldRows() bool {
	for f.isWrapper() {
		f = f.children[0]
	}
	return f.column.Leaf() && (isString(f.column.Type()) || f.column.MaxRepetitionLevel() > 1)
}

// MayListKey reports whether a value is a list or a map that may hold a wanted key.
func (f *Field) MayListKey(isWanted func(key string) bool) bool {
	var hasKey func(f *Field) bool
	hasKey = func(f *Field) bool { return isWanted(f.Name) || slices.ContainsFunc(f.children, hasKey) }
	return !f.isStruct() && slices.ContainsFunc(f.children, hasKey)
}

// HasTypeOf reports whether one column can hold the values of both fields.
func (f *Field) HasTypeOf(other *Field) bool {
	own, its := f.column, other.column
	return f == other || own.Optional() == its.Optional() && own.Repeated() == its.Repeated() &&
		own.Type().String() == its.Type().String() && (!own.Leaf() || isStoredAlike(own.Type(), its.Type())) &&
		slices.EqualFunc(f.children, other.children,
			func(a, b *Field) bool { return a.Name == b.Name && a.HasTypeOf(b) })
}

// isStoredAlike compares what a type's name leaves out: a decimal may be stored in four ways.
func isStoredAlike(a, b parquet.Type) bool { return a.Kind() == b.Kind() && a.Length() == b.Length() }

// Value is a field of one row, as it is stored.
type Value struct {
	Field  *Field
	leaves [][]parquet.Value
}

// JSON converts the value, and refuses one that has no faithful form as JSON, such as an image.
func (v *Value) JSON() (_ string, err error) {
	defer recoverDamage(&err)
	a := assembler{leaves: slices.Clone(v.leaves), first: v.Field.first}
	a.value(v.Field)
	if a.err != nil {
		return "", fmt.Errorf("the column %q holds %w, which only Parquet can carry", v.Field.Name, a.err)
	}
	return string(a.text), nil
}

// assembler puts a value back together from its leaves. A value's definition level says how far down the tree it
// exists, and its repetition level which list it goes on with.
type assembler struct {
	leaves [][]parquet.Value // what is left of each
	first  int               // the number of the first of them
	text   []byte
	err    error
}

// value writes a field as null, an item or an array of items.
func (a *assembler) value(f *Field) {
	leaves := a.leaves[f.first-a.first : f.end-a.first]
	isMissing := leaves[0][0].DefinitionLevel() < f.column.MaxDefinitionLevel()
	for i := 0; isMissing && i < len(leaves); i++ {
		leaves[i] = leaves[i][1:]
	}

	switch {
	case isMissing && f.column.Repeated():
		a.text = append(a.text, "[]"...)
	case isMissing:
		a.text = append(a.text, "null"...)
	case f.column.Repeated():
		a.text = append(a.text, '[')
		a.item(f)
		for len(leaves[0]) > 0 && leaves[0][0].RepetitionLevel() == f.column.MaxRepetitionLevel() {
			a.text = append(a.text, ',')
			a.item(f)
		}
		a.text = append(a.text, ']')
	default:
		a.item(f)
	}
}

func (a *assembler) item(f *Field) {
	switch {
	case f.column.Leaf():
		leaf := &a.leaves[f.first-a.first]
		text, err := scalarJSON((*leaf)[0], f.column.Type())
		*leaf, a.text, a.err = (*leaf)[1:], append(a.text, text...), cmp.Or(a.err, err)
	case f.isWrapper():
		a.value(f.children[0])
	default:
		opening := "{"
		for _, child := range f.children {
			a.text, opening = append(a.text, opening+jsontree.Quote(child.Name)+":"...), ","
			a.value(child)
		}
		a.text = append(a.text, '}')
	}
}
