package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Spec is what flags or a file have said of a game so far. The zero Spec leaves everything open.
type Spec struct {
	size   Size
	states int
	rule   *Rule
	wrap   *bool
	goal   *goal
	shape  *Board   // the dark board; zero for no holes at any size
	wiring **wiring // which points to nil for a game that follows its rule
}

// Spec returns the spec that says all of the game.
func (g Game) Spec() Spec {
	e := g.extra()
	return Spec{
		size: g.Size, states: g.States(), rule: &g.Rule, wrap: &g.Wrap,
		goal: &e.goal, shape: &e.blank, wiring: &e.wiring,
	}
}

// Set says one field: size, rule, wrap, states, goal or shape.
func (s *Spec) Set(name, text string) (err error) {
	text = strings.TrimSpace(text)
	switch name {
	case "size":
		s.size, err = ParseSize(text)
	case "rule":
		s.rule = new(Rule)
		*s.rule, err = ParseRule(text)
	case "wrap":
		s.wrap = new(bool)
		*s.wrap, err = parseWrap(text)
	case "states":
		s.states, err = strconv.Atoi(strings.TrimSuffix(text, ".0"))
		if err != nil || s.states < 2 || s.states > MaxStates {
			err = fmt.Errorf("states is %.60q, not a number from 2 to %d", text, MaxStates)
		}
	case "goal":
		s.goal = new(goal)
		*s.goal, err = parseGoal(text)
	case "shape":
		s.shape = new(Board)
		*s.shape, err = parseShape(text)
	default:
		err = fmt.Errorf("a game has no field %.60q", name)
	}
	return err
}

func parseWrap(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "t", "yes", "1":
		return true, nil
	case "false", "f", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("wrap is %q, not true or false", text)
}

// parseShape returns the dark board of a shape.
func parseShape(text string) (Board, error) {
	shape, err := ParseBoard(text)
	if err != nil {
		return Board{}, fmt.Errorf("the shape: %v", err) //nolint:errorlint // no flag would settle it
	}
	if shape.Count() == 0 {
		return Board{}, errors.New("the shape has no lights; write 1 for a light and 0 for a hole")
	}
	return shape.mapped(func(_ int, symbol byte) byte {
		if symbol == '1' {
			return '0'
		}
		return hole
	}), nil
}

// Size returns the size, which a shape or a goal may have set. It is zero while it is open.
func (s Spec) Size() Size {
	size := s.size
	if s.shape != nil {
		size = cmp.Or(size, s.shape.Size())
	}
	if s.goal != nil {
		size = cmp.Or(size, s.goal.board.Size())
	}
	return size
}

// HasHoles reports whether the spec gives a shape with holes.
func (s Spec) HasHoles() bool { return s.shape != nil && s.shape.HasHoles() }

// Notation returns the notation of the spec's boards.
func (s Spec) Notation(on rune) Notation { return Notation{Size: s.Size(), On: on, States: s.states} }

// Sized returns the spec with another size, or with it open if that is zero.
func (s Spec) Sized(size Size) Spec {
	s.size = size
	return s
}

func shapeText(blank Board) string {
	return strings.NewReplacer("0", "1", "_", "0").Replace(blank.String())
}
