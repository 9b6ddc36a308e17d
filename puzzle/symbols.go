package puzzle

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

const (
	onSymbols  = "1●x#*"
	offSymbols = "0·○-."
	// Collections disagree on whether a letter O is a lit bulb or a zero.
	undecidedSymbol = 'o'
)

// IsCell reports whether the character stands for a cell in this notation.
func (n Notation) IsCell(r rune) bool {
	switch r = unicode.ToLower(r); {
	case r == hole, r == undecidedSymbol, strings.ContainsRune(onSymbols+offSymbols, r):
		return true
	case r >= '2' && int(r-'0') < n.States:
		return true
	}
	return n.On != 0 && r == unicode.ToLower(n.On)
}

// symbols holds the one or two lower-case characters that a board is written with.
type symbols struct {
	on    rune // chosen by the user, or 0
	seen  [2]rune
	count int
}

// index returns 0 for the first symbol seen and 1 for the second.
func (s *symbols) index(r rune) (uint64, error) {
	for i, seen := range s.seen[:s.count] {
		if r == seen {
			return uint64(i), nil
		}
	}
	switch {
	case s.on == 0 && !(Notation{}).IsCell(r):
		return 0, errors.New("write 1 for on and 0 for off")
	case s.count == 2:
		return 0, fmt.Errorf("the cells before it are written %q and %q", s.seen[0], s.seen[1])
	}
	s.seen[s.count] = r
	s.count++
	return uint64(s.count - 1), nil
}

func (s *symbols) firstIsOn() (bool, error) {
	first, second, alone := s.seen[0], s.seen[1], s.count == 1
	if s.count == 0 {
		return false, nil
	}
	if s.on != 0 {
		// A board of ones is not dark merely because the user named another symbol.
		if first == s.on || second == s.on || alone && (first != '1' || s.on == '0') {
			return first == s.on, nil
		}
		return false, fmt.Errorf("the board is written with %s, not with %q", s.describe(), s.on)
	}
	isOn := func(r rune) bool { return strings.ContainsRune(onSymbols, r) }
	isOff := func(r rune) bool { return strings.ContainsRune(offSymbols, r) }
	switch {
	case isOn(first) && (alone || isOff(second)):
		return true, nil
	case isOff(first) && (alone || isOn(second)):
		return false, nil
	}
	return false, fmt.Errorf("a board of %s is ambiguous; %w", s.describe(), ErrNeedsOn)
}

func (s *symbols) describe() string {
	if s.count == 1 {
		return fmt.Sprintf("%q", unicode.ToUpper(s.seen[0]))
	}
	return fmt.Sprintf("%q and %q", unicode.ToUpper(s.seen[0]), unicode.ToUpper(s.seen[1]))
}
