package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// goal is the board to reach. The zero goal is every light off.
type goal struct {
	kind    goalKind
	drawing // only for a pattern; never flat in a Game
}

type goalKind int

const (
	allOff goalKind = iota
	allOn
	allSame
	pattern
)

var goalNames = []string{allOff: "off", allOn: "on", allSame: "same"}

func parseGoal(text, symbols string) (goal, error) {
	if kind := slices.Index(goalNames, strings.ToLower(text)); kind >= 0 {
		return goal{kind: goalKind(kind)}, nil
	}
	written, err := Notation{States: MaxStates, Symbols: symbols}.draw(text)
	if err != nil {
		return goal{}, fmt.Errorf("the goal is not on, off, same or a board: %w", err)
	}
	return goal{pattern, written}, nil
}

func (g goal) String() string {
	if g.kind == pattern {
		return g.board.String()
	}
	return goalNames[g.kind]
}

// goalOf returns the one form of the goal that is a board, in a game with the given dark board and states.
func goalOf(board, dark Board, states int) (goal, error) {
	board, err := fit(board, dark, "goal")
	if err != nil {
		return goal{}, err
	}
	highest := 0
	board.each(func(_, digit int) { highest = max(highest, digit) })
	switch {
	case highest >= states:
		return goal{}, fmt.Errorf("the goal has a %d, but the game has %d states; give more with --states",
			highest, states)
	case board == dark:
		return goal{kind: allOff}, nil
	case board == dark.filled('1'):
		return goal{kind: allOn}, nil
	}
	return goal{pattern, drawing{board: board}}, nil
}
