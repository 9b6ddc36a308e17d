package record

import (
	"bufio"
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/prose"
	"lightsout/puzzle"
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
	// another returns a layout for another worker, once a record has been written, or nil if there can be none.
	another() layout
}

// recordFunc is a layout that has nothing to finish.
type recordFunc func(out *bufio.Writer, index int, a *answer.Answer) error

func (f recordFunc) write(out *bufio.Writer, index int, a *answer.Answer) error {
	return f(out, index, a)
}
func (recordFunc) finish(*bufio.Writer, int) error { return nil }
func (f recordFunc) another() layout               { return f }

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

// ExtensionOf returns a file's extension as the name of a format would have it.
func ExtensionOf(path string) string {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), "."))
	return cmp.Or(map[string]string{"ndjson": "jsonl"}[extension], extension)
}

// OtherExtensions are those that other programs would take for something that is not text, CSV or JSON.
var OtherExtensions = strings.Fields(`.parquet .pq .arrow .feather .xlsx .xls .ods .xml .plist .pkl .pickle .npy .npz
	.mat .db .sqlite .duckdb .zip .gz .png .jpg .jpeg .gif .svg .pdf .yaml .yml .toml .html .sql .js .mjs
	.cjs .ts .py .go .c .h .cpp .cs .java .kt .swift .rs .lua .gd`)
