package packedit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
)

// stored is a pack that levels are to be added to.
type stored struct {
	Levels []pack.Level

	name     string
	options  pack.Options
	layout   pack.Layout
	text     []byte // without its byte order mark
	mark     []byte
	encoding encoding.Encoding
}

// marks are the byte order marks that a pack may start with, and the encodings that they stand for.
var marks = map[string]encoding.Encoding{
	"\xEF\xBB\xBF": encoding.Nop,
	"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// openStored reads a pack's bytes. The format is the one to use if there are none, and otherwise must
// be the pack's own, or "".
func openStored(data []byte, name, format string, options pack.Options) (s *stored, err error) {
	s = &stored{name: name, options: options, encoding: encoding.Nop}
	for mark, own := range marks {
		if bytes.HasPrefix(data, []byte(mark)) {
			s.mark, s.encoding = []byte(mark), own
		}
	}
	if s.text, err = s.encoding.NewDecoder().Bytes(data[len(s.mark):]); err != nil {
		return nil, err
	}
	ifNew := cmp.Or(format, record.ExtensionOf(name))
	if len(bytes.TrimSpace(s.text)) == 0 {
		s.text = []byte(emptyPack(ifNew))
	}
	if s.Levels, s.layout, err = pack.Inspect(s.text, name, options); err != nil {
		return nil, err
	}
	if s.layout.Format == "text" {
		s.layout.Format = s.formatOfText(ifNew)
	}
	if isTSV := format == "tsv" && s.layout.Separator == '\t'; format != "" && format != s.layout.Format && !isTSV {
		return nil, fmt.Errorf("%s is in the format %s, not %s; leave out --format", name, s.layout.Format, format)
	}
	return s, nil
}

func emptyPack(format string) string {
	switch format {
	case "csv":
		return strings.Join(record.PlainColumns(), ",") + "\n"
	case "tsv":
		return strings.Join(record.PlainColumns(), "\t") + "\n"
	case "json":
		return "[\n]\n"
	}
	return ""
}

// formatOfText settles the format of a pack that has no record.
func (s *stored) formatOfText(ifNew string) string {
	switch last := len(s.Levels) - 1; {
	case last < 0 && (ifNew == "jsonl" || ifNew == "grid"):
		return ifNew
	case last >= 0 && (s.layout.Drawn || s.Levels[last].Name != ""):
		return "grid"
	}
	return "text"
}

var lastNumber = regexp.MustCompile(`(\d{1,9})\D*$`)

// LastNumber returns the number that new levels go on from: that of the last level or in its name, or else
// the count of levels. It goes past any larger one, so that no name repeats.
func (s *stored) LastNumber() int {
	most := 0
	for _, level := range s.Levels {
		number := cmp.Or(level.Number, most+1)
		if found := lastNumber.FindStringSubmatch(level.Name); found != nil && level.Number == 0 {
			number, _ = strconv.Atoi(found[1])
		}
		most = max(most, number)
	}
	return most
}

// with returns the pack's bytes with the records added, which are all of one game.
// It makes sure that every level, old and new, then reads as it should.
func (s *stored) with(records []answer.Answer) ([]byte, error) {
	lineEnd := "\n"
	if found := regexp.MustCompile(`\r\n?|\n`).Find(s.text); found != nil {
		lineEnd = string(found)
	}
	added, newColumns := record.PackStyle{Layout: s.layout, Reading: s.options}.Text(records)
	if len(s.Levels) > 0 && record.NeedsOnlyLevels(s.layout.Format) {
		changesGame := s.layout.Game == nil && s.Levels[len(s.Levels)-1].Game != records[0].Game
		if changesGame || s.layout.Format == "grid" {
			added = "\n" + added
		}
	}
	before, after := s.widened(newColumns), s.text[s.layout.End:]
	if s.layout.Format != "json" && len(before) > 0 && !bytes.ContainsAny(before[len(before)-1:], "\r\n") {
		added = "\n" + added
	}
	text := slices.Concat(before, []byte(strings.ReplaceAll(added, "\n", lineEnd)), after)
	if err := s.readsBack(text, records); err != nil {
		return nil, fmt.Errorf("cannot add to %s, which would not read back: %w", s.name, err)
	}
	data, err := s.encoding.NewEncoder().Bytes(text)
	return slices.Concat(s.mark, data), err
}

func (s *stored) readsBack(text []byte, records []answer.Answer) error {
	options := s.options
	options.Note, options.Summary = nil, nil
	levels, _, err := pack.Inspect(text, s.name, options)
	want := slices.Clone(s.Levels)
	for _, added := range records {
		want = append(want, added.Level)
	}
	same := func(a, b pack.Level) bool { return a.Game == b.Game && a.Board == b.Board }
	if err == nil && !slices.EqualFunc(levels, want, same) {
		return errors.New("its levels would change")
	}
	return err
}

// widened returns the pack's rows with more columns, which are empty but for their names.
func (s *stored) widened(names []string) (rows []byte) {
	separator, from := string(s.layout.Separator), 0
	for _, row := range s.layout.Rows {
		if row.Offset > s.layout.End || len(names) == 0 {
			break
		}
		rows, from = append(rows, s.text[from:row.Offset]...), row.Offset
		missing := len(s.layout.Header) - row.Fields
		if row.IsHeader {
			rows = append(rows, strings.Repeat(separator, max(0, missing)+1)+strings.Join(names, separator)...)
		} else {
			rows = append(rows, strings.Repeat(separator, max(0, missing+len(names)))...)
		}
	}
	return append(rows, s.text[from:s.layout.End]...)
}
