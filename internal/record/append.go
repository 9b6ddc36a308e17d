package record

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/pack"
)

// Stored is a pack that levels are to be added to.
type Stored struct {
	Levels []pack.Level

	name     string
	options  pack.Options
	layout   pack.Layout
	text     []byte // without its byte order mark
	mark     []byte
	encoding encoding.Encoding
}

// OpenStored reads a pack's bytes. The format is the one to use if there are none, and otherwise must
// be the pack's own, or "".
func OpenStored(data []byte, name, format string, options pack.Options) (s *Stored, err error) {
	s = &Stored{name: name, options: options, encoding: encoding.Nop}
	for mark, own := range map[string]encoding.Encoding{
		"\xEF\xBB\xBF": encoding.Nop,
		"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		if bytes.HasPrefix(data, []byte(mark)) {
			s.mark, s.encoding = []byte(mark), own
		}
	}
	if s.text, err = s.encoding.NewDecoder().Bytes(data[len(s.mark):]); err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(s.text)) == 0 {
		s.text = []byte(emptyPack(cmp.Or(format, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), ".")))))
	}
	if s.Levels, s.layout, err = pack.Inspect(s.text, name, options); err != nil {
		return nil, err
	}
	last := len(s.Levels) - 1
	switch {
	case last < 0 && s.layout.Format == "text" && (format == "jsonl" || format == "" && strings.EqualFold(filepath.Ext(name), ".jsonl")):
		s.layout.Format = "jsonl"
	case s.layout.Format != "text":
	case last < 0 && format == "grid", last >= 0 && (s.layout.Drawn || s.Levels[last].Name != ""):
		s.layout.Format = "grid"
	}
	if format != "" && format != s.layout.Format {
		return nil, fmt.Errorf("%s is in the format %s, not %s; leave out --format", name, s.layout.Format, format)
	}
	return s, nil
}

func emptyPack(format string) string {
	return map[string]string{"csv": csvLine(csvHeader(Questions{}), ','), "json": "[\n]\n"}[format]
}

var lastNumber = regexp.MustCompile(`(\d{1,9})\D*$`)

// LastNumber returns the number that new levels go on from: that of the last level or in its name, or else the count of
// levels. It goes past any larger one, so that no name repeats.
func (s *Stored) LastNumber() int {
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

// With returns the pack's bytes with the records added, which are all of one game.
// It makes sure that every level, old and new, then reads as it should.
func (s *Stored) With(records []Record) ([]byte, error) {
	before, after := s.text[:s.layout.End], s.text[s.layout.End:]
	lineEnd := "\n"
	if found := regexp.MustCompile(`\r\n?|\n`).Find(s.text); found != nil {
		lineEnd = string(found)
	}
	var added string
	switch s.layout.Format {
	case "csv":
		before, added = s.addCSV(records)
	case "json", "jsonl":
		added = s.addJSON(records)
	default:
		added = s.addText(records)
	}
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

func (s *Stored) readsBack(text []byte, records []Record) error {
	options := s.options
	options.Note = nil
	levels, _, err := pack.Inspect(text, s.name, options)
	want := slices.Clone(s.Levels)
	for _, record := range records {
		want = append(want, record.Level)
	}
	if err == nil && !slices.EqualFunc(levels, want, func(a, b pack.Level) bool { return a.Game == b.Game && a.Board == b.Board }) {
		return errors.New("its levels would change")
	}
	return err
}
