package pack

import (
	"bufio"
	"io"
)

// Writer prints records in one format.
type Writer struct {
	out    *bufio.Writer
	layout layout
	count  int
}

// layout prints the record with the given index. A nil record marks the end.
type layout func(out *bufio.Writer, index int, record *Record) error

// Formats lists the formats that solve prints. Generate prints all but the last.
var Formats = []string{"text", "grid", "csv", "json", "jsonl", "matlab"}

// NewAnswerWriter prints records as solve does. The format is one of Formats.
func NewAnswerWriter(to io.Writer, format string, asked Questions) *Writer {
	layouts := map[string]layout{
		"text": answerLayout(false), "grid": answerLayout(true), "matlab": writeMATLAB,
		"csv": csvLayout(asked), "json": writeJSONArray, "jsonl": writeJSONLine,
	}
	return &Writer{out: bufio.NewWriterSize(to, 64<<10), layout: layouts[format]}
}

// NewPackWriter prints records as generate does: its text and grid formats give away no solution,
// and use only a record's Level.
func NewPackWriter(to io.Writer, format string) *Writer {
	w := NewAnswerWriter(to, format, Questions{})
	if NeedsOnlyLevels(format) {
		w.layout = levelLayout(format == "grid")
	}
	return w
}

// NeedsOnlyLevels reports whether a pack in this format can be written without solving it.
func NeedsOnlyLevels(format string) bool { return format == "text" || format == "grid" }

// Write prints one record.
func (w *Writer) Write(record *Record) error {
	w.count++
	if err := w.layout(w.out, w.count-1, record); err != nil {
		return err
	}
	// The buffer keeps its first error, so layouts need not check each write.
	_, err := w.out.Write(nil)
	return err
}

// Flush passes on what has been printed so far.
func (w *Writer) Flush() error { return w.out.Flush() }

// Close completes the output, so that it is well formed even after an error.
func (w *Writer) Close() error {
	if err := w.layout(w.out, w.count, nil); err != nil {
		return err
	}
	return w.Flush()
}
