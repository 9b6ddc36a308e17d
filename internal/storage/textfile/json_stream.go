package textfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"lightsout/internal/jsontext"
)

// MaxDepth bounds how deeply JSON is nested.
const MaxDepth = 64

// maxHeldBytes is the length past which an array or an object is streamed.
const maxHeldBytes = 1 << 20

// JSONStream reads one JSON value of any length. Its first fault ends every array and object.
type JSONStream struct {
	Source *Source
	// MustHold reports whether the value of a key is needed whole, up to the limit of a record.
	MustHold func(key string) bool

	Err     error
	ErrLine int
}

// JSONNode is a value, with its key if it has one. The Text of one that is streamed is its opening bracket, and all its
// children must be taken before the value after it.
type JSONNode struct {
	Line
	Key string

	stream *JSONStream // unless it is held
	depth  int
}

// IsHeld reports whether the node's Text is all of it.
func (n JSONNode) IsHeld() bool { return n.stream == nil }

// Root starts on the value. An array is always streamed, so that its items are answered as they arrive.
func (s *JSONStream) Root() JSONNode {
	if s.peek() == '[' {
		return s.value(0, 0)
	}
	return s.value(0, maxHeldBytes)
}

func (s *JSONStream) fail(linesDown int, err error) JSONNode {
	if s.Err == nil {
		s.Err, s.ErrLine = err, s.Source.line+linesDown
	}
	return JSONNode{Line: Line{Text: "null"}}
}

// has reports whether the look-ahead can be made to reach an index.
func (s *JSONStream) has(index int) bool {
	for index >= len(s.Source.ahead) {
		if err := s.Source.more(); errors.Is(err, io.EOF) {
			return false
		} else if err != nil {
			s.fail(jsontext.LineEnds(string(s.Source.ahead)), err)
			return false
		}
	}
	return true
}

// peek takes any white space, and returns the next byte, or 0.
func (s *JSONStream) peek() byte {
	for i := 0; s.has(i); i++ {
		if next := s.Source.ahead[i]; next != ' ' && next != '\n' && next != '\r' && next != '\t' {
			s.Source.take(i)
			return next
		}
	}
	return 0
}

// value finds where the next value ends by its brackets alone, and then has the library check it.
func (s *JSONStream) value(depth, mostHeld int) JSONNode {
	first, length, open, inString := s.peek(), 0, 0, false
	for isWhole := false; !isWhole && (length < len(s.Source.ahead) || s.has(length)); length++ {
		switch c := s.Source.ahead[length]; {
		case length >= mostHeld && (first == '[' || first == '{'):
			return JSONNode{Line: s.Source.take(1), stream: s, depth: depth}
		case inString && c == '\\':
			length++
		case c == '"' || inString && c < ' ':
			inString, isWhole = !inString, inString && open == 0 || c < ' '
		case inString:
		case c == '[' || c == '{':
			if open++; depth+open > MaxDepth {
				return s.fail(0, fmt.Errorf("the JSON is nested past the limit of %d deep", MaxDepth))
			}
		case open > 0 && (c == ']' || c == '}'):
			open--
			isWhole = open == 0
		case open == 0 && length > 0 && (c <= ' ' || c == ',' || c == ']' || c == '}'):
			length, isWhole = length-1, true
		}
	}
	text := s.Source.ahead[:min(length, len(s.Source.ahead))]
	if s.Err != nil || !json.Valid(text) {
		line, err := jsontext.FaultLine(text)
		return s.fail(line-1, fmt.Errorf("cannot read the JSON: %w", err))
	}
	return JSONNode{Line: s.Source.take(len(text))}
}

// expect takes one byte of punctuation.
func (s *JSONStream) expect(wanted byte) {
	if s.peek() == wanted {
		s.Source.take(1)
	} else {
		s.fail(0, fmt.Errorf("cannot read the JSON: a %q is missing", wanted))
	}
}

// Children yields an array's items, or an object's members.
func (n JSONNode) Children(yield func(JSONNode) bool) {
	if n.IsHeld() {
		n.heldChildren(yield)
		return
	}
	s, closing := n.stream, n.Text[0]+('}'-'{') // as ] is two past [
	for count := 0; s.Err == nil && s.peek() != closing; count++ {
		if count > 0 {
			s.expect(',')
		}
		key, mostHeld := "", maxHeldBytes
		if n.Text == "{" {
			if s.peek() != '"' {
				s.expect('"')
			}
			if key = jsontext.Plain(s.value(n.depth+1, 0).Text); s.MustHold(key) {
				mostHeld = math.MaxInt
			}
			s.expect(':')
		}
		child := s.value(n.depth+1, mostHeld)
		if child.Key = key; s.Err != nil || !yield(child) {
			return
		}
	}
	s.expect(closing)
}

func (n JSONNode) heldChildren(yield func(JSONNode) bool) {
	key, line, counted := "", n.Number, 0
	for offset, item := range jsontext.Items(n.Text) {
		if n.Text[0] == '{' && key == "" {
			key = item
			continue
		}
		line, counted = line+jsontext.LineEnds(n.Text[counted:offset]), offset
		if !yield(JSONNode{Line: Line{line, item, n.Start + offset}, Key: jsontext.Plain(key)}) {
			return
		}
		key = ""
	}
}
