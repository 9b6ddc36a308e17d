package puzzle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// goal is the board to reach. The zero goal is every light off.
type goal struct {
	kind    goalKind
	state   byte // only for allAt
	drawing      // only for a pattern; never flat in a Game
}

type goalKind int

const (
	allOff goalKind = iota
	allOn
	allSame
	pattern
	allAt // every light at one state; a Game has it as one of the others
)

var goalNames = []string{allOff: "off", allOn: "on", allSame: "same"}

// allLights is what people write before the name of a goal.
var allLights = regexp.MustCompile(`^all[ _-]?(lights[ _-]?|the )?`)

func (s *Spec) setGoal(text string, boards Notation) error {
	if kind := slices.Index(goalNames, allLights.ReplaceAllString(strings.ToLower(text), "")); kind >= 0 {
		s.values[goalPart] = goal{kind: goalKind(kind)}
		return nil
	}
	written, err := Notation{States: MaxStates, Symbols: boards.Symbols, IsHexagonal: boards.IsHexagonal}.draw(text)
	if err != nil {
		return fmt.Errorf("the goal is not on, off, same, a state or a board: %w", err)
	}
	s.values[goalPart] = goal{kind: pattern, drawing: written}
	if written.isFlat && written.board.Size().Cells() == 1 && !written.board.IsHole(0) {
		s.values[goalPart] = goal{kind: allAt, state: byte(written.board.At(0))}
	}
	return nil
}

// describeGoal returns a source's goal as it comes out in the merged game, where 11/11 is the same as on.
func describeGoal(source, merged *Spec) any {
	withGoal := *merged
	withGoal.values[goalPart] = source.goal()
	game, err := withGoal.Game(Size{})
	if err != nil {
		return source.goal()
	}
	return game.extra().goal
}

func (g goal) String() string {
	switch g.kind {
	case pattern:
		return g.board.String()
	case allAt:
		return fmt.Sprint(g.state)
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
		return goal{}, fmt.Errorf("the goal has a %d, but the game has %d states", highest, states)
	case board == dark:
		return goal{kind: allOff}, nil
	case board == dark.filled('1'):
		return goal{kind: allOn}, nil
	}
	return goal{kind: pattern, drawing: drawing{board: board}}, nil
}
