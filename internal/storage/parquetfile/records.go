package parquetfile

import (
	"cmp"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/gzip"
	"github.com/parquet-go/parquet-go/compress/zstd"
	"golang.org/x/sync/errgroup"
)

// Type is that of a column of records. Any value may be null.
type Type int

// The types.
const (
	Text   Type = iota
	Digits      // a text of a few symbols, in which a search for repeats would be wasted
	Flag
	Integer
	Texts  // a list
	Labels // a list whose texts are few
)

func (t Type) node() parquet.Node {
	switch t {
	case Digits:
		return parquet.Compressed(Text.node(), &gzip.Codec{Level: gzip.HuffmanOnly})
	case Flag:
		return parquet.Leaf(parquet.BooleanType)
	case Integer:
		return parquet.Int(64)
	case Texts:
		return parquet.List(Text.node())
	case Labels:
		return parquet.List(parquet.Encoded(parquet.String(), &parquet.RLEDictionary))
	}
	return parquet.Encoded(parquet.String(), &parquet.Plain)
}

// orderedGroup keeps its fields in order, which the library's own group would sort by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

// These bound the memory, by the bytes of the values before they are compressed.
const (
	batchBytes    = 256 << 10
	rowGroupBytes = 32 << 20
	bytesPerValue = 8 // besides any text
)

// Records writes a file of records, with the library's ordinary writer. Add a value for each column, in order.
type Records struct {
	writer *parquet.GenericWriter[any]
	// One batch is encoded on another goroutine while the next is filled.
	filling, encoding *batch
	encoder           errgroup.Group

	starts  []int // of the record under way, in the columns that it has come to
	inGroup int
	// labels holds, for each column of Labels, the value of each text as a later item. Making them is slow.
	labels []*labelCache
}

// labelCache has a place for each ending that a label may have. Labels that share one only take longer.
type labelCache [1 << 12]struct {
	text  string
	value parquet.Value
}

func (c *labelCache) valueOf(label string, column int) parquet.Value {
	place := 0
	for i := max(0, len(label)-6); i < len(label); i++ {
		place = place*31 + int(label[i])
	}
	known := &c[place%len(c)]
	if known.text != label || known.value.IsNull() {
		known.text, known.value = label, new(batch).text(label).Level(1, 2, column)
	}
	return known.value
}

type batch struct {
	columns [][]parquet.Value
	texts   []byte // that those point into
	values  int
}

func (b *batch) bytes() int { return len(b.texts) + bytesPerValue*b.values }

// NewRecords starts a file.
func NewRecords(to io.Writer, names []string, types []Type) *Records {
	r, root := &Records{labels: make([]*labelCache, len(names))}, orderedGroup{Group: parquet.Group{}}
	options := []parquet.WriterOption{parquet.Compression(&zstd.Codec{Level: zstd.SpeedFastest})}
	for i, name := range names {
		root.Group[name] = parquet.Optional(types[i].node())
		root.fields = append(root.fields, parquet.Group{name: root.Group[name]}.Fields()...)
		if types[i] == Labels {
			r.labels[i] = new(labelCache)
			// Nobody skips pages by the least name in a list, and finding it is slow.
			items := []string{name, "list", "element"}
			options = append(options, parquet.SkipPageBounds(items...), parquet.SkipPageStatistics(items...))
		}
	}
	r.writer = parquet.NewGenericWriter[any](to, append(options, parquet.NewSchema("record", root))...)
	r.filling = &batch{columns: make([][]parquet.Value, len(names))}
	r.encoding = &batch{columns: make([][]parquet.Value, len(names))}
	return r
}

// add starts the next column's value. Its definition level is how far down it exists: 0 for null, 1 for a value or an
// empty list, and 2 for an item.
func (r *Records) add(value parquet.Value, definition int) {
	column, columns := len(r.starts), r.filling.columns
	r.starts = append(r.starts, len(columns[column]))
	columns[column] = append(columns[column], value.Level(0, definition, column))
	r.filling.values++
}

func (b *batch) text(text string) parquet.Value {
	if !utf8.ValidString(text) { // for which readers would refuse the file
		text = strings.ToValidUTF8(text, "\uFFFD")
	}
	b.texts = append(b.texts, text...)
	return parquet.ByteArrayValue(b.texts[len(b.texts)-len(text):])
}

// AddList adds a list of texts.
func (r *Records) AddList(items []string) {
	if len(items) == 0 {
		r.add(parquet.NullValue(), 1)
		return
	}

	column, b := len(r.starts), r.filling
	r.add(b.text(items[0]), 2)
	values, labels := b.columns[column], r.labels[column]
	for _, item := range items[1:] {
		if labels != nil {
			values = append(values, labels.valueOf(item, column))
		} else {
			values = append(values, b.text(item).Level(1, 2, column)) // the 1 says that it goes on with a list
		}
	}
	b.columns[column], b.values = values, b.values+len(items)-1
}

// Drop takes back the values of the record under way.
func (r *Records) Drop() {
	for column, start := range r.starts {
		r.filling.columns[column] = r.filling.columns[column][:start]
	}
	r.starts = r.starts[:0]
}

// EndRecord follows a record's last value.
func (r *Records) EndRecord() error {
	if r.starts = r.starts[:0]; r.filling.bytes() < batchBytes {
		return nil
	}
	if err := r.encoder.Wait(); err != nil {
		return err
	}
	r.filling, r.encoding = r.encoding, r.filling
	r.encoder.Go(func() error { return r.encode(r.encoding) })
	return nil
}

// encode empties a batch into the library's writer.
func (r *Records) encode(b *batch) error {
	for i, column := range r.writer.ColumnWriters() {
		if _, err := column.WriteRowValues(b.columns[i]); err != nil {
			return err
		}
		b.columns[i] = b.columns[i][:0]
	}
	r.inGroup += b.bytes()
	if b.texts, b.values = b.texts[:0], 0; r.inGroup < rowGroupBytes {
		return nil
	}
	r.inGroup = 0
	return r.writer.Flush()
}

// Close completes the file.
func (r *Records) Close() error {
	return cmp.Or(r.encoder.Wait(), r.encode(r.filling), r.writer.Close())
}

// AddNull adds the unknown, to a column of any type.
func (r *Records) AddNull() { r.add(parquet.NullValue(), 0) }

// AddFlag adds true or false.
func (r *Records) AddFlag(flag bool) { r.add(parquet.BooleanValue(flag), 1) }

// AddInteger adds a number.
func (r *Records) AddInteger(n int64) { r.add(parquet.Int64Value(n), 1) }

// AddText adds a text.
func (r *Records) AddText(text string) { r.add(r.filling.text(text), 1) }
