package output

import "io"

// Writer lays out one file: row groups in board order, then the footer.
type Writer struct {
	to      io.Writer
	part    Part
	offset  int64
	entries []groupEntry
	buffer  []byte
}

// NewWriter starts the file of a part.
func NewWriter(to io.Writer, part Part) *Writer {
	return &Writer{to: to, part: part, buffer: []byte(magic)}
}

// Append writes the next row group.
func (w *Writer) Append(group Encoded) error {
	entry, err := describeGroup(group.chunks, len(w.entries), w.offset+int64(len(w.buffer)))
	if err != nil {
		return err
	}
	w.entries = append(w.entries, entry)
	for _, c := range group.chunks {
		w.buffer = append(w.buffer, c.data...)
	}
	return w.flush()
}

// Finish writes the footer.
func (w *Writer) Finish() (err error) {
	if w.buffer, err = footer(w.part, w.entries); err != nil {
		return err
	}
	return w.flush()
}

// Size returns the bytes written so far.
func (w *Writer) Size() int64 { return w.offset }

func (w *Writer) flush() error {
	n, err := w.to.Write(w.buffer)
	w.offset += int64(n)
	w.buffer = w.buffer[:0]
	return err
}
