package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// readJSON reads records one at a time, from arrays or from a plain sequence such as JSON Lines.
func readJSON(text io.Reader, given Options, out *sink) {
	source := &jsonSource{text: text, line: 1}
	decoder := json.NewDecoder(source)
	var err error
	for inArray := false; err == nil && !out.stopped; {
		more := decoder.More()
		source.skipTo(decoder.InputOffset())
		switch {
		case !more:
			if _, err = decoder.Token(); errors.Is(err, io.EOF) && inArray {
				err = io.ErrUnexpectedEOF
			}
			inArray = false
		case !inArray && source.unread[0] == '[':
			_, err = decoder.Token()
			inArray = true
		default:
			var raw json.RawMessage
			if err = decoder.Decode(&raw); err == nil {
				source.skipTo(decoder.InputOffset() - int64(len(raw)))
				out.put(jsonLevel(raw, given, source.line))
			} else if errors.Is(err, io.EOF) {
				err = io.ErrUnexpectedEOF
			}
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		source.skipTo(source.offset + int64(len(source.unread)-len(bytes.TrimLeft(source.unread, ", \t\r\n"))))
		out.fail(source.line, fmt.Errorf("cannot read the JSON: %w", err))
	}
}

func jsonLevel(raw json.RawMessage, given Options, line int) (Level, error) {
	var record struct {
		Name, Board, Rule, Wrap json.RawMessage
		Claim                   json.RawMessage `json:"min_presses"`
	}
	if raw[0] != '{' {
		record.Board = raw
	} else if err := json.Unmarshal(raw, &record); err != nil {
		return Level{Line: line}, err
	}
	f := fields{jsonText(record.Name), jsonText(record.Board), jsonText(record.Rule), jsonText(record.Wrap), jsonText(record.Claim)}
	if f.board == "" {
		return Level{Line: line, Name: f.name}, errors.New(`the record has no "board"; a JSON pack is an array of records, or one on each line`)
	}
	return f.level(given, line)
}

// jsonText returns a string's value, an array of strings as rows, and anything else as it is written.
func jsonText(raw json.RawMessage) string {
	var text string
	if len(raw) == 0 || json.Unmarshal(raw, &text) == nil {
		return text
	}
	var rows []string
	if json.Unmarshal(raw, &rows) == nil {
		return strings.Join(rows, "/") + "/"
	}
	return string(raw)
}

// jsonSource keeps what the decoder has read ahead, to number lines and to bound a record's length.
type jsonSource struct {
	text   io.Reader
	unread []byte // from offset on
	offset int64
	line   int
}

func (s *jsonSource) Read(into []byte) (int, error) {
	room := maxRecordBytes + 1 - len(s.unread)
	if room <= 0 {
		return 0, errTooLong
	}
	n, err := s.text.Read(into[:min(len(into), room)])
	s.unread = append(s.unread, into[:n]...)
	return n, err
}

func (s *jsonSource) skipTo(offset int64) {
	passed := s.unread[:offset-s.offset]
	s.line += bytes.Count(passed, []byte("\n"))
	s.unread, s.offset = s.unread[len(passed):], offset
}
