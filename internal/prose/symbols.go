package prose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Symbols is the user's own character for each state, from 0 up, such as "RGB". If it is empty, states are digits.
type Symbols string

// PlainDigits returns the symbols of a game that is written as usual.
func PlainDigits(states int) Symbols { return Symbols("0123456789"[:states]) }

// SymbolsWithOn returns those of two states, of which only the one for on has been named.
func SymbolsWithOn(on rune) Symbols {
	if on == '.' {
		return "-."
	}
	return Symbols("." + string(on))
}

// State writes one state.
func (s Symbols) State(state int) string { return s.Board(strconv.Itoa(state)) }

// Board rewrites a board's text, or a line of its drawing.
func (s Symbols) Board(text string) string {
	if s == "" {
		return text
	}
	symbols := []rune(s)
	return strings.Map(func(r rune) rune {
		state := int(r - '0')
		switch {
		case r == '·', r == '_' && slices.Contains(symbols, '_'): // The game's shape then tells a hole from state 0.
			state = 0
		case r == '●':
			state = 1
		}
		if state < 0 || state >= len(symbols) {
			return r
		}
		return symbols[state]
	}, text)
}

// Drawing rewrites the lines of a drawn board.
func (s Symbols) Drawing(lines []string) []string {
	rewritten := make([]string, len(lines))
	for i, line := range lines {
		rewritten[i] = s.Board(line)
	}
	return rewritten
}

var goalPattern = regexp.MustCompile(`goal=[\d_/]+`)

// Game rewrites a game's text so that it names the symbols, and has its goal in them.
func (s Symbols) Game(text string) string {
	if s == "" {
		return text
	}
	inSymbols := func(goal string) string { return "goal=" + s.Board(strings.TrimPrefix(goal, "goal=")) }
	return goalPattern.ReplaceAllStringFunc(text, inSymbols) + " symbols=" + string(s)
}

// GameInBrief is Game for a message, which names the symbols only if it has a board in them.
func (s Symbols) GameInBrief(text string) string {
	if s == "" || !goalPattern.MatchString(text) {
		return text
	}
	return s.Game(text)
}

var goalToReach = regexp.MustCompile(`reach [\d_/]+`)

// Description rewrites a game's description, and adds what the symbols stand for.
func (s Symbols) Description(text string) string {
	if s == "" {
		return text
	}
	inSymbols := func(goal string) string { return "reach " + s.Board(strings.TrimPrefix(goal, "reach ")) }
	return goalToReach.ReplaceAllStringFunc(text, inSymbols) + " The states, from 0 up, are written " +
		strings.Join(strings.Split(string(s), ""), " ") + "."
}

// MisreadDigits reports whether a board in plain digits would be taken for one in these symbols, and differently.
func (s Symbols) MisreadDigits() bool {
	return strings.ContainsAny(string(s), "0123456789_") && s != PlainDigits(min(len(s), 10))
}
