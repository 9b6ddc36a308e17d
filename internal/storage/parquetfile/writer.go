package parquetfile

import (
	"bufio"
	"io"
)

// Writer lays out one file: its row groups, then the footer.
type Writer struct {
	to      *bufio.Writer // keeps its first error, which Flush returns
	schema  Schema
	rows    int64
	size    int64
	entries []groupEntry
}

// NewWriter starts a file.
func NewWriter(to io.Writer, schema Schema) *Writer {
	w := &Writer{to: bufio.NewWriterSize(to, 64<<10), schema: schema}
	w.write([]byte(magic))
	return w
}

// Append writes the next row group.
func (w *Writer) Append(chunks []*Chunk) error {
	entry, err := describeGroup(chunks, len(w.entries), w.size)
	if err != nil {
		return err
	}
	w.entries = append(w.entries, entry)
	w.rows += chunks[0].meta.NumValues
	for _, c := range chunks {
		for _, page := range c.pages {
			w.write(page)
		}
	}
	return w.to.Flush()
}

// Finish writes the footer, with pairs of a key and its value.
func (w *Writer) Finish(createdBy string, keys [][2]string) error {
	end, err := w.footer(createdBy, keys)
	if err != nil {
		return err
	}
	w.write(end)
	return w.to.Flush()
}

// Size returns the bytes written so far.
func (w *Writer) Size() int64 { return w.size }

func (w *Writer) write(data []byte) {
	w.to.Write(data)
	w.size += int64(len(data))
}
