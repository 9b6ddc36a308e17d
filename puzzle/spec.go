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

// goal is every light off or on, or else a board.
type goal struct {
	on    bool
	board Board
}

func goalOf(board Board) goal {
	if board.Count() == 0 || board == board.filled('1') {
		return goal{on: board.Count() > 0}
	}
	return goal{board: board}
}

func (g goal) String() string {
	switch {
	case g.board != Board{}:
		return g.board.String()
	case g.on:
		return "on"
	}
	return "off"
}

// Spec returns the spec that says all of the game.
func (g Game) Spec() Spec {
	e := g.extra()
	return Spec{g.Size, g.States(), &g.Rule, &g.Wrap, &goal{e.goalOn, e.goal}, &e.blank, &e.wiring}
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
		s.goal = &goal{on: strings.EqualFold(text, "on")}
		if !s.goal.on && !strings.EqualFold(text, "off") {
			if s.goal.board, err = (Notation{States: MaxStates}).Parse(text); err != nil {
				err = fmt.Errorf("the goal is not on, off or a board: %w", err)
			}
		}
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

// Under returns the input's spec, with whatever it leaves open taken from s.
func (s Spec) Under(input Spec) Spec {
	return Spec{
		cmp.Or(input.Size(), s.size), cmp.Or(input.states, s.states), cmp.Or(input.rule, s.rule), cmp.Or(input.wrap, s.wrap),
		cmp.Or(input.goal, s.goal), cmp.Or(input.shape, s.shape), cmp.Or(input.wiring, s.wiring),
	}
}

// Refine returns the game with the spec's fields in place of its own, where that makes sense.
func (s Spec) Refine(game Game) (Game, error) {
	refined := game.Spec().Under(s)
	if s.shape != nil && s.goal == nil && refined.goal.board.Size() == s.shape.Size() {
		// The game's own goal loses the lights that the shape cuts out.
		refined.goal = &goal{board: refined.goal.board.mapped(func(cell int, symbol byte) byte {
			if s.shape.IsHole(cell) {
				return hole
			}
			return symbol
		})}
	}
	if game.HasOwnButtons() && s.rule != nil {
		return Game{}, errOwnButtons
	}
	return refined.Game(Size{})
}

var errOwnButtons = errors.New("the game has its own buttons, so it takes no rule or wrap")

// With adds what an input says of its game to what the flags said. The two must not conflict.
func (s Spec) With(input Spec) (Spec, error) {
	both := s.Under(input)
	// Each field is compared as it comes out in a whole game, so that spelling does not count.
	for _, differs := range []struct {
		field string
		is    bool
	}{
		{"size", s.Size() != Size{} && s.Size() != both.Size()},
		{"buttons", differ(s.wiring, input.wiring)}, {"rule", differ(s.rule, input.rule)}, {"wrap", differ(s.wrap, input.wrap)},
		{"states", s.states != 0 && s.states != both.states},
		{"shape", differ(s.shape, input.shape) && (s.HasHoles() || input.HasHoles())},
		{"goal", differ(s.goal, input.goal) && s.goalIn(both) != input.goalIn(both)},
	} {
		if differs.is && differs.field == "buttons" {
			return s, errors.New("its buttons are not those of --game")
		} else if differs.is {
			return s, fmt.Errorf("its %s is %s, but --%[1]s is %[3]s", differs.field, input.say(differs.field), s.say(differs.field))
		}
	}
	return both, nil
}

func differ[T comparable](a, b *T) bool { return a != nil && b != nil && *a != *b }

// goalIn returns the spec's goal as it would be in another's game.
func (s Spec) goalIn(other Spec) Board {
	other.goal = s.goal
	game, _ := other.Game(Size{})
	return game.Goal()
}

func (s Spec) say(field string) string {
	switch field {
	case "size":
		return s.Size().String()
	case "rule":
		return s.rule.String()
	case "wrap":
		return strconv.FormatBool(*s.wrap)
	case "states":
		return strconv.Itoa(s.states)
	case "goal":
		return s.goal.String()
	}
	if !s.HasHoles() {
		return "a full rectangle"
	}
	return shapeText(*s.shape)
}

func shapeText(blank Board) string {
	return strings.NewReplacer("0", "1", "_", "0").Replace(blank.String())
}
