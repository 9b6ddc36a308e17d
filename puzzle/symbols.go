package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	onSymbols  = "1●x#*"
	offSymbols = "0·○-."
	// Collections disagree on whether a letter O is a lit bulb or a zero.
	undecidedSymbol = 'o'

	punctuation = "/|;,[]"
)

// IsCell reports whether the character stands for a cell in this notation.
func (n Notation) IsCell(r rune) bool {
	switch r = unicode.ToLower(r); {
	case r == hole, r == undecidedSymbol, strings.ContainsRune(onSymbols+offSymbols, r):
		return true
	case r >= '2' && int(r-'0') < n.States:
		return true
	}
	return n.On != 0 && r == unicode.ToLower(n.On) || strings.ContainsRune(strings.ToLower(n.Symbols), r)
}

func isPunctuation(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(punctuation, r) }

// setSymbols reads one symbol for each state, as a run, a list or a JSON array. That gives the number of states too.
func (s *Spec) setSymbols(text string, _ Notation) error {
	var items []string
	if json.Unmarshal([]byte(text), &items) == nil && utf8.RuneCountInString(strings.Join(items, "")) == len(items) {
		text = strings.Join(items, "")
	}
	symbols := []rune(strings.Join(strings.FieldsFunc(text, isGap), ""))
	distinct := len(slices.Compact(slices.Sorted(slices.Values(symbols))))
	switch {
	case slices.ContainsFunc(symbols, isPunctuation), strings.ContainsAny(string(symbols), `"{`):
		return fmt.Errorf(`the symbols %.60q hold one of %s"{, which mean something else in a pack`, text, punctuation)
	case distinct != len(symbols) || distinct < 2 || distinct > MaxStates:
		return fmt.Errorf("the symbols are %.60q, not 2 to %d different characters such as RGB", text, MaxStates)
	}
	s.values[symbolsPart], s.values[statesPart] = string(symbols), cmp.Or(s.states(), len(symbols))
	return nil
}

// alphabet is the symbols that the user has named for a board's states, from 0 up.
type alphabet []rune

// alphabetOf returns the alphabet that a board's text is in, or nil if it is in the usual symbols.
func (n Notation) alphabetOf(text string) alphabet {
	if n.On != 0 {
		// Naming the symbol for on names the whole alphabet, with the first other one as off.
		for _, r := range text {
			if !isPunctuation(r) && unicode.ToLower(r) != unicode.ToLower(n.On) {
				return alphabet{r, n.On}
			}
		}
		return alphabet{' ', n.On} // no cell is off
	}
	if n.Symbols == "" {
		return nil
	}
	// Answers are written in digits, so those are still read unless they could be taken for the symbols.
	named := alphabet(n.Symbols)
	isNamed := func(r rune) bool { return named.stateOf(r) >= 0 }
	if slices.ContainsFunc(named, unicode.IsDigit) || strings.ContainsFunc(text, isNamed) {
		return named
	}
	return nil
}

// refuseBothCases refuses a board that has a named symbol in both letter cases, since they may be two states.
func (n Notation) refuseBothCases(text string) error {
	named := n.Symbols
	if n.On != 0 {
		named = string(n.On)
	}
	for _, symbol := range named {
		upper, lower := unicode.ToUpper(symbol), unicode.ToLower(symbol)
		hasBoth := func(s string) bool { return strings.ContainsRune(s, upper) && strings.ContainsRune(s, lower) }
		if upper != lower && hasBoth(text) && !hasBoth(named) {
			return fmt.Errorf("the board has both %q and %q, which may be two states", upper, lower)
		}
	}
	return nil
}

// stateOf returns a symbol's state, or -1. Letter case counts only where it tells two symbols apart.
func (a alphabet) stateOf(r rune) int {
	if state := slices.Index(a, r); state >= 0 {
		return state
	}
	return slices.IndexFunc(a, func(symbol rune) bool { return unicode.ToLower(symbol) == unicode.ToLower(r) })
}

// usualPair is the one or two usual symbols that a board is written with, in lower case, as they were met.
type usualPair struct {
	seen  [2]rune
	count int
}

// index returns 0 for the first symbol seen and 1 for the second.
func (p *usualPair) index(r rune) (uint64, error) {
	if i := slices.Index(p.seen[:p.count], r); i >= 0 {
		return uint64(i), nil
	}
	switch {
	case !(Notation{}).IsCell(r):
		return 0, errors.New("write 1 for on and 0 for off")
	case p.count == 2:
		return 0, fmt.Errorf("the cells before it are written %q and %q", p.seen[0], p.seen[1])
	}
	p.seen[p.count] = r
	p.count++
	return uint64(p.count - 1), nil
}

func (p *usualPair) firstIsOn() (bool, error) {
	first, second, alone := p.seen[0], p.seen[1], p.count == 1
	isOn := func(r rune) bool { return strings.ContainsRune(onSymbols, r) }
	isOff := func(r rune) bool { return strings.ContainsRune(offSymbols, r) }
	switch {
	case p.count == 0, isOff(first) && (alone || isOn(second)):
		return false, nil
	case isOn(first) && (alone || isOff(second)):
		return true, nil
	}
	names := fmt.Sprintf("%q", unicode.ToUpper(first))
	if !alone {
		names += fmt.Sprintf(" and %q", unicode.ToUpper(second))
	}
	return false, settledBy{fmt.Errorf("a board of %s is ambiguous", names), ErrNeedsOn}
}
