package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// goal is the board to reach. The zero goal is every light off.
type goal struct {
	kind  goalKind
	board Board // only for a pattern
}

type goalKind int

const (
	allOff goalKind = iota
	allOn
	pattern
)

var goalNames = []string{allOff: "off", allOn: "on"}

func parseGoal(text string) (goal, error) {
	if kind := slices.Index(goalNames, strings.ToLower(text)); kind >= 0 {
		return goal{kind: goalKind(kind)}, nil
	}
	board, err := Notation{States: MaxStates}.Parse(text)
	if err != nil {
		return goal{}, fmt.Errorf("the goal is not on, off or a board: %w", err)
	}
	return goal{pattern, board}, nil
}

func (g goal) String() string {
	if g.kind == pattern {
		return g.board.String()
	}
	return goalNames[g.kind]
}

// fitted returns the goal's one form in a game with the given dark board and states.
func (g goal) fitted(dark Board, states int) (goal, error) {
	if g.kind != pattern {
		return g, nil
	}
	board, err := fit(g.board, dark, "goal")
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
	return goal{pattern, board}, nil
}
