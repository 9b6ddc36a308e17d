package record

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"

	"lightsout/puzzle"

	"golang.org/x/sync/errgroup"
)

const batchRecords = 256

// PackFormats lists the formats that generate prints, and AnswerFormats those of solve.
var (
	PackFormats   = []string{"text", "grid", "csv", "json", "jsonl"}
	AnswerFormats = append(slices.Clip(PackFormats), "matlab")
)

// layout prints the record with the given index. A nil record marks the end.
// The buffer keeps its first error, so a layout need not check its writes.
type layout func(out *bufio.Writer, index int, record *Record) error

func answerLayouts(asked Questions) map[string]layout {
	return map[string]layout{
		"text": answerLayout(false), "grid": answerLayout(true), "matlab": writeMATLAB,
		"csv": csvLayout(asked), "json": writeJSONArray, "jsonl": writeJSONLine,
	}
}

// NewAnswerWriter prints records as solve does. The format is one of AnswerFormats.
func NewAnswerWriter(to io.Writer, format string, asked Questions) *Writer {
	return newWriter(to, answerLayouts(asked)[format])
}

// NewPackWriter prints records as generate does: its text and grid formats give away no solution.
func NewPackWriter(to io.Writer, format string) *Writer {
	if NeedsOnlyLevels(format) {
		return newWriter(to, levelLayout(format == "grid", puzzle.Classic(), func(board string) string { return board }))
	}
	return NewAnswerWriter(to, format, Questions{})
}

// NeedsOnlyLevels reports whether a pack in this format can be written without solving it.
func NeedsOnlyLevels(format string) bool { return format == "text" || format == "grid" }

// Writer prints records on a goroutine of its own, since that costs as much as reading and solving them.
type Writer struct {
	batch   []Record
	batches chan []Record
	printed chan []Record // empty again, to be reused
	printer *errgroup.Group
	failed  context.Context
}

func newWriter(to io.Writer, lay layout) *Writer {
	w := &Writer{batches: make(chan []Record, 1), printed: make(chan []Record, 4)}
	w.printer, w.failed = errgroup.WithContext(context.Background())
	w.printer.Go(func() error {
		out, count := bufio.NewWriterSize(to, 64<<10), 0
		for batch := range w.batches {
			for i := range batch {
				if err := lay(out, count+i, &batch[i]); err != nil {
					return cmp.Or(out.Flush(), err)
				}
			}
			count += len(batch)
			w.printed <- batch[:0]
			if err := out.Flush(); err != nil {
				return err
			}
		}
		if count == 0 {
			return nil
		}
		if err := lay(out, count, nil); err != nil {
			return err
		}
		return out.Flush()
	})
	return w
}

// Write queues one record. It reports false once printing has failed; Close then says why.
func (w *Writer) Write(record Record) bool {
	w.batch = append(w.batch, record)
	if len(w.batch) == batchRecords {
		w.Flush()
	}
	return w.failed.Err() == nil
}

// Flush has the queued records printed without waiting for more.
func (w *Writer) Flush() {
	select {
	case w.batches <- w.batch:
	case <-w.failed.Done():
	}
	select {
	case w.batch = <-w.printed:
	default:
		w.batch = nil
	}
}

// Close completes the output, so that it is well formed even after bad input. With no records, there is none.
func (w *Writer) Close() error {
	w.Flush()
	close(w.batches)
	return w.printer.Wait()
}
