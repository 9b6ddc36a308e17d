package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Spec is what flags or a file have said of a game so far. The zero Spec leaves everything open.
type Spec struct {
	size    Size
	states  int
	symbols string // that boards are written in; no part of the game itself
	rule    *Rule
	wrap    *bool
	goal    *goal
	shape   *drawing // of the dark board; zero for no holes at any size
	wiring  **wiring // which points to nil for a game that follows its rule

	allSymmetries bool // which is never in conflict: it holds if anything says so
}

// Spec returns the spec that says all of the game.
func (g Game) Spec() Spec {
	e := g.extra()
	return Spec{
		size: g.Size, states: g.States(), rule: &g.Rule, wrap: &g.Wrap,
		goal: &e.goal, shape: &drawing{board: e.blank}, wiring: &e.wiring, allSymmetries: e.allSymmetries,
	}
}

// Set says one field, by its name and text in a game file. Say symbols before the goal, and buttons or edges last.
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
		*s.wrap, err = parseTruth(name, text)
	case "all_symmetries":
		s.allSymmetries, err = parseTruth(name, text)
	case "states":
		s.states, err = parseStates(text)
	case "symbols":
		s.symbols, err = parseSymbols(text)
		s.states = cmp.Or(s.states, utf8.RuneCountInString(s.symbols))
	case "goal":
		s.goal = new(goal)
		*s.goal, err = parseGoal(text, s.symbols)
	case "shape":
		s.shape = new(drawing)
		*s.shape, err = parseShape(text)
	case "buttons", "edges":
		err = s.setWiring(name, text)
	default:
		err = fmt.Errorf("a game has no field %.60q", name)
	}
	if named := utf8.RuneCountInString(s.symbols); err == nil && named > 0 && named != s.states {
		return fmt.Errorf("the symbols %s name %d states, not %d", s.symbols, named, s.states)
	}
	return err
}

func parseStates(text string) (int, error) {
	states, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	if err != nil || states < 2 || states > MaxStates {
		return 0, fmt.Errorf("states is %.60q, not a number from 2 to %d", text, MaxStates)
	}
	return states, nil
}

// setWiring reads buttons or edges, whose lights are those of the game as said so far.
func (s *Spec) setWiring(key, text string) error {
	switch {
	case valueOf(s.wiring) != nil:
		return errors.New(`give "buttons" or "edges", not both`)
	case s.rule != nil && !s.rule.suitsGraphs():
		return errOwnButtons
	}
	if err := checkArray(key, text); err != nil {
		return err
	}
	if key == "edges" {
		if err := s.layOutGraph(text); err != nil {
			return err
		}
	}
	game, err := s.Game(Size{})
	if err != nil {
		return err
	}
	read := newWiringReader(game).buttons
	if key == "edges" {
		read = newWiringReader(game).edges
	}
	wiring, err := read(text)
	if err != nil {
		return err
	}
	s.size, s.shape, s.wiring = game.Size, game.Spec().shape, &wiring
	return nil
}

// layOutGraph gives a graph its size and shape, unless something else has.
func (s *Spec) layOutGraph(edges string) error {
	if s.size != (Size{}) || s.shape != nil || valueOf(s.goal).kind == pattern && !s.goal.isFlat {
		return nil
	}
	lights, err := lightsInEdges(edges)
	if err != nil {
		return err
	}
	blank, err := graphBlank(lights)
	s.size, s.shape = blank.Size(), &drawing{board: blank}
	return err
}

func parseTruth(name, text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "t", "yes", "1":
		return true, nil
	case "false", "f", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s is %q, not true or false", name, text)
}

// parseShape returns the dark board of a shape.
func parseShape(text string) (drawing, error) {
	shape, err := Notation{}.draw(text)
	if err != nil {
		return drawing{}, fmt.Errorf("the shape: %v", err) //nolint:errorlint // no flag would settle it
	}
	if shape.board.Count() == 0 {
		return drawing{}, errors.New("the shape has no lights; write 1 for a light and 0 for a hole")
	}
	shape.board = shape.board.mapped(func(_ int, symbol byte) byte {
		if symbol == '1' {
			return '0'
		}
		return hole
	})
	return shape, nil
}

// Size returns the size, which a shape or a goal may have set. It is zero while it is open.
func (s Spec) Size() Size {
	if s.size != (Size{}) || s.shape == nil && s.goal == nil {
		return s.size
	}
	shape, goal := valueOf(s.shape), valueOf(s.goal)
	if shape.isFlat { // so the goal's rows, if it has any, decide
		return cmp.Or(goal.size(), shape.size())
	}
	return cmp.Or(shape.size(), goal.size())
}

// HasHoles reports whether the spec gives a shape with holes.
func (s Spec) HasHoles() bool { return s.shape != nil && s.shape.board.HasHoles() }

// Notation returns the notation of the spec's boards.
func (s Spec) Notation(on rune) Notation {
	return Notation{Size: s.Size(), On: on, States: s.states, Symbols: s.symbols}
}

// Sized returns the spec with another size, or with it open if that is zero.
func (s Spec) Sized(size Size) Spec {
	s.size = size
	return s
}

func shapeText(blank Board) string {
	return strings.NewReplacer("0", "1", "_", "0").Replace(blank.String())
}
