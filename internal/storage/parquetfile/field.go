package parquetfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"
)

// Field is a column of another program's file, or a part of one. Parquet stores only the leaves of its tree.
type Field struct {
	Name string

	column     *parquet.Column
	children   []*Field
	first, end int // its leaves

	scalar     *scalarType // of a leaf
	isScalar   bool        // it is a leaf, and no list
	isRepeated bool
	// isWrapper says that it stands for its one child, as the two groups around a list's items do. A group that is not
	// marked as a list or a map has its own level of nesting.
	isWrapper bool
}

func fieldOf(column *parquet.Column, firstLeaf int, isInList bool) *Field {
	f := &Field{Name: column.Name(), column: column, first: firstLeaf, end: firstLeaf, isRepeated: column.Repeated()}
	if column.Leaf() {
		f.end, f.scalar, f.isScalar = f.end+1, scalarTypeOf(column.Type()), column.MaxRepetitionLevel() == 0
	}
	for _, child := range column.Columns() {
		f.children = append(f.children, fieldOf(child, f.end, f.isListOrMap()))
		f.end = f.children[len(f.children)-1].end
	}
	isOldListOfStructs := f.Name == "array" || strings.HasSuffix(f.Name, "_tuple")
	f.isWrapper = len(f.children) == 1 &&
		(f.isListOrMap() && f.children[0].isRepeated || isInList && f.isRepeated && !isOldListOfStructs)
	return f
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
func (f *Field) isStruct() bool { return !f.column.Leaf() && !f.column.Repeated() && !f.isWrapper }

// MayHoldRows reports whether a value is text, a list of texts or a list of lists.
func (f *Field) MayHoldRows() bool {
	for f.isWrapper {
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
