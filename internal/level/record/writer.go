package record

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/pool"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const (
	batchRecords = 256
	// slowSolutionBits marks an answer that may have taken long to find, and so does not wait for others.
	slowSolutionBits = 16
)

// PackFormats lists the formats that generate prints, and AnswerFormats those of solve.
var (
	PackFormats   = []string{"text", "grid", "csv", "tsv", "json", "jsonl", "parquet"}
	AnswerFormats = append(slices.Clip(PackFormats), "matlab", "png")
)

// layout prints records in one format. The buffer keeps its first error, so a layout need not check its writes.
type layout interface {
	write(out *bufio.Writer, index int, a *answer.Answer) error
	// finish follows the last of so many records.
	finish(out *bufio.Writer, records int) error
}

// recordFunc is a layout that has nothing to finish.
type recordFunc func(out *bufio.Writer, index int, a *answer.Answer) error

func (f recordFunc) write(out *bufio.Writer, index int, a *answer.Answer) error {
	return f(out, index, a)
}
func (recordFunc) finish(*bufio.Writer, int) error { return nil }

// NewAnswerWriter prints records as solve does. The format is one of AnswerFormats.
func NewAnswerWriter(to io.Writer, options Options) *Writer {
	switch options.Format {
	case "csv":
		return newWriter(to, &csvLayout{selection: selection{Options: options}, separator: ','})
	case "tsv":
		return newWriter(to, &csvLayout{selection: selection{Options: options}, separator: '\t'})
	case "parquet":
		return newWriter(to, &parquetLayout{selection: selection{Options: options}, to: to})
	case "json", "jsonl":
		return newWriter(to, &jsonLayout{selection: selection{Options: options}, inArray: options.Format == "json"})
	case "png":
		return newWriter(to, &pngLayout{})
	case "matlab":
		return newWriter(to, recordFunc(writeMATLAB))
	}
	return newWriter(to, answerLayout(options.Format == "grid"))
}

// NewPackWriter prints records as generate does: its text and grid formats give away no solution.
func NewPackWriter(to io.Writer, options Options) *Writer {
	if NeedsOnlyLevels(options.Format) {
		if options.On == '0' {
			options.Symbols = prose.PlainDigits(2)
		}
		isNotAssumed := func(game puzzle.Game) bool { return game != puzzle.Classic() || options.Symbols != "" }
		return LevelStyle{IsDrawn: options.Format == "grid", Symbols: options.Symbols,
			NamesGame: isNotAssumed}.NewWriter(to)
	}
	return NewAnswerWriter(to, options)
}

// NeedsOnlyLevels reports whether a pack in this format can be written without solving it.
func NeedsOnlyLevels(format string) bool { return format == "text" || format == "grid" }

// Writer prints records.
type Writer struct {
	out      *bufio.Writer
	layout   layout
	handOver func()
}

func newWriter(to io.Writer, lay layout) *Writer {
	return &Writer{out: bufio.NewWriterSize(to, 64<<10), layout: lay}
}

// Flush is for the sequence of answers to call before it might wait. It has those so far printed.
func (w *Writer) Flush() { w.handOver() }

// WriteAll prints answers up to the first error. Even then the output is well formed, or else empty.
// The answers are found on another goroutine, since printing them costs as much.
func (w *Writer) WriteAll(answers iter.Seq2[answer.Answer, error]) (err error) {
	find := func(handOver func()) iter.Seq2[answer.Answer, error] {
		w.handOver = handOver
		return func(yield func(answer.Answer, error) bool) {
			for a, err := range answers {
				if !yield(a, err) {
					return
				}
				if a.Solutions != nil && a.Solutions.BitLen() > slowSolutionBits {
					handOver()
				}
			}
		}
	}
	count := 0
	var a answer.Answer                   // one for all the records, since a layout takes its address
	flush := func() { _ = w.out.Flush() } // the buffer keeps any error
	for a, err = range pool.Ahead(batchRecords, find, flush) {
		if err == nil {
			err = w.layout.write(w.out, count, &a)
		}
		if err != nil {
			break
		}
		count++
	}
	if count == 0 && err != nil {
		return err
	}
	return cmp.Or(err, w.layout.finish(w.out, count), w.out.Flush())
}

// ExtensionOf returns a file's extension as the name of a format would have it.
func ExtensionOf(path string) string {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	return cmp.Or(map[string]string{"ndjson": "jsonl"}[extension], extension)
}

// OtherExtensions are those that other programs would take for something that is not text, CSV or JSON.
var OtherExtensions = strings.Fields(`.parquet .pq .arrow .feather .xlsx .xls .ods .xml .plist .pkl .pickle .npy .npz
	.mat .db .sqlite .duckdb .zip .gz .png .jpg .jpeg .gif .svg .pdf .yaml .yml .toml .html .sql .js .mjs
	.cjs .ts .py .go .c .h .cpp .cs .java .kt .swift .rs .lua .gd`)
