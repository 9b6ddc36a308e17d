package record

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"lightsout/internal/level/answer"
	"lightsout/puzzle"
)

const (
	batchRecords = 256
	// slowSolutionBits marks an answer that may have taken long to find, and so does not wait for others.
	slowSolutionBits = 16
)

// PackFormats lists the formats that generate prints, and AnswerFormats those of solve.
var (
	PackFormats   = []string{"text", "grid", "csv", "json", "jsonl", "parquet"}
	AnswerFormats = append(slices.Clip(PackFormats), "matlab")
)

// layout prints records in one format. The buffer keeps its first error, so a layout need not check its writes.
type layout interface {
	write(out *bufio.Writer, index int, a *answer.Answer) error
	// finish follows the last of so many records.
	finish(out *bufio.Writer, records int) error
}

// eachAlone is a layout that has nothing to finish.
type eachAlone func(out *bufio.Writer, index int, a *answer.Answer) error

func (f eachAlone) write(out *bufio.Writer, index int, a *answer.Answer) error {
	return f(out, index, a)
}
func (eachAlone) finish(*bufio.Writer, int) error { return nil }

// NewAnswerWriter prints records as solve does. The format is one of AnswerFormats.
func NewAnswerWriter(to io.Writer, options Options) *Writer {
	switch options.Format {
	case "csv":
		return newWriter(to, &csvLayout{selection: selection{Options: options}})
	case "parquet":
		return newWriter(to, &parquetLayout{selection: selection{Options: options}, to: to})
	case "json", "jsonl":
		return newWriter(to, &jsonLayout{selection: selection{Options: options}, inArray: options.Format == "json"})
	case "matlab":
		return newWriter(to, eachAlone(writeMATLAB))
	}
	return newWriter(to, answerLayout(options.Format == "grid"))
}

// NewPackWriter prints records as generate does: its text and grid formats give away no solution.
func NewPackWriter(to io.Writer, options Options) *Writer {
	if NeedsOnlyLevels(options.Format) {
		return newWriter(to, eachAlone(LevelStyle{Drawn: options.Format == "grid", GameAbove: puzzle.Classic()}.write))
	}
	return NewAnswerWriter(to, options)
}

// NeedsOnlyLevels reports whether a pack in this format can be written without solving it.
func NeedsOnlyLevels(format string) bool { return format == "text" || format == "grid" }

// Writer prints records on a goroutine of its own, since that costs as much as reading and solving them.
type Writer struct {
	batch   []answer.Answer
	batches chan []answer.Answer
	printed chan []answer.Answer // empty again, to be reused
	printer *errgroup.Group
	failed  context.Context

	isAbandoned bool
}

func newWriter(to io.Writer, lay layout) *Writer {
	// At most three batches exist: one being filled, one waiting and one being printed.
	w := &Writer{batches: make(chan []answer.Answer, 1), printed: make(chan []answer.Answer, 4)}
	w.printer, w.failed = errgroup.WithContext(context.Background())
	w.printer.Go(func() error { return w.print(bufio.NewWriterSize(to, 64<<10), lay) })
	return w
}

func (w *Writer) print(out *bufio.Writer, lay layout) error {
	count, err := w.printAll(out, lay)
	if count == 0 && (err != nil || w.isAbandoned) {
		return err
	}
	return cmp.Or(err, lay.finish(out, count), out.Flush())
}

func (w *Writer) printAll(out *bufio.Writer, lay layout) (count int, err error) {
	for batch := range w.batches {
		for i := range batch {
			if err := lay.write(out, count, &batch[i]); err != nil {
				return count, err
			}
			count++
		}
		w.printed <- batch[:0]
		if err := out.Flush(); err != nil {
			return count, err
		}
	}
	return count, nil
}

// write queues one record. It reports false once printing has failed.
func (w *Writer) write(a answer.Answer) bool {
	w.batch = append(w.batch, a)
	if len(w.batch) == batchRecords || a.Solutions != nil && a.Solutions.BitLen() > slowSolutionBits {
		w.Flush()
	}
	return w.failed.Err() == nil
}

// Flush has the queued records printed without waiting for more.
func (w *Writer) Flush() {
	if len(w.batch) == 0 {
		return
	}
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

// WriteAll prints answers up to the first error. Even then the output is well formed, or else empty.
func (w *Writer) WriteAll(answers iter.Seq2[answer.Answer, error]) (err error) {
	for a, unanswered := range answers {
		if err = unanswered; err != nil || !w.write(a) {
			break
		}
	}
	w.Flush()
	w.isAbandoned = err != nil
	close(w.batches)
	return cmp.Or(w.printer.Wait(), err)
}

// OtherExtensions are those that other programs would take for something that is not text, CSV or JSON.
var OtherExtensions = strings.Fields(`.parquet .pq .arrow .feather .xlsx .xls .ods .xml .plist .pkl .pickle .npy .npz
	.mat .db .sqlite .duckdb .zip .gz .yaml .yml .toml`)
