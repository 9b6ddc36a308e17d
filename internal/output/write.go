package output

import (
	"bufio"
	"io"
)

// Writer lays out one file: row groups in board order, then the footer.
type Writer struct {
	to      *bufio.Writer // keeps its first error, which Flush returns
	part    Part
	size    int64
	entries []groupEntry
}

// NewWriter starts the file of a part.
func NewWriter(to io.Writer, part Part) *Writer {
	w := &Writer{to: bufio.NewWriterSize(to, 1<<20), part: part}
	w.write([]byte(magic))
	return w
}

// Append writes the next row group.
func (w *Writer) Append(group Encoded) error {
	entry, err := describeGroup(group.chunks, len(w.entries), w.size)
	if err != nil {
		return err
	}
	w.entries = append(w.entries, entry)
	for _, c := range group.chunks {
		for _, page := range c.pages {
			w.write(page)
		}
	}
	return w.to.Flush()
}

// Finish writes the footer.
func (w *Writer) Finish() error {
	end, err := footer(w.part, w.entries)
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
