package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"
)

// Under returns the input's spec, with whatever it leaves open taken from s.
func (s Spec) Under(input Spec) Spec {
	both := Spec{
		size:    cmp.Or(input.size, s.size),
		states:  cmp.Or(input.states, s.states),
		symbols: cmp.Or(input.symbols, s.symbols),
		rule:    cmp.Or(input.rule, s.rule),
		wrap:    cmp.Or(input.wrap, s.wrap),
		goal:    cmp.Or(input.goal, s.goal),
		shape:   cmp.Or(input.shape, s.shape),
		wiring:  cmp.Or(input.wiring, s.wiring),

		allSymmetries: input.allSymmetries || s.allSymmetries,
	}
	// The input's shape or goal may set the size too, unless it is flat and can take the one that s has.
	flat := valueOf(input.shape).isFlat || valueOf(input.goal).isFlat
	if own := input.Size(); input.size == (Size{}) && own != (Size{}) && (!flat || own.Cells() != s.size.Cells()) {
		both.size = own
	}
	if utf8.RuneCountInString(both.symbols) != both.states { // they were named for another game
		both.symbols = ""
	}
	return both
}

// Refine returns the game with the spec's fields in place of its own, where that makes sense.
func (s Spec) Refine(game Game) (Game, error) {
	if game.HasOwnButtons() && s.rule != nil && !s.rule.suitsGraphs() {
		return Game{}, errOwnButtons
	}
	refined := game.Spec().Under(s)
	if s.shape != nil && s.goal == nil && refined.goal.board.Size() == refined.size {
		// The game's own goal loses the lights that the shape cuts out.
		dark, err := s.shape.in(refined.size, "shape")
		if err != nil {
			return Game{}, err
		}
		refined.goal.board = refined.goal.board.mapped(func(cell int, symbol byte) byte {
			if dark.cutsOut(cell) {
				return hole
			}
			return symbol
		})
	}
	return refined.Game(Size{})
}

// With adds what an input says of its game to what the flags said. The two must not conflict.
func (s Spec) With(input Spec) (Spec, error) {
	both := s.Under(input)
	conflict := func(field string, its, flag any) (Spec, error) {
		return s, fmt.Errorf("its %s is %v, but --%[1]s is %[3]v", field, its, flag)
	}
	// Each field is compared as it comes out in a whole game, so that spelling does not count.
	switch {
	case s.Size() != Size{} && s.Size() != both.Size():
		return conflict("size", input.Size(), s.Size())
	case differ(s.wiring, input.wiring):
		return s, errors.New("its buttons are not those of --game")
	case differ(s.rule, input.rule):
		return conflict("rule", *input.rule, *s.rule)
	case differ(s.wrap, input.wrap):
		return conflict("wrap", *input.wrap, *s.wrap)
	case s.states != 0 && s.states != both.states:
		return conflict("states", input.states, s.states)
	case differ(s.shape, input.shape) && s.holes() != input.holes():
		return conflict("shape", input.shapeInWords(), s.shapeInWords())
	case differ(s.goal, input.goal) && s.goalIn(both) != input.goalIn(both):
		return conflict("goal", *input.goal, *s.goal)
	}
	return both, nil
}

func differ[T comparable](a, b *T) bool { return a != nil && b != nil && *a != *b }

// goalIn returns the spec's goal as it would be in another's game.
func (s Spec) goalIn(other Spec) goal {
	other.goal = s.goal
	game, err := other.Game(Size{})
	if err != nil {
		return *s.goal
	}
	return game.extra().goal
}

func (s Spec) shapeInWords() string {
	if !s.HasHoles() {
		return "a full rectangle"
	}
	return shapeText(s.shape.board)
}

// holes returns the shape's cells in reading order, which is the same whether or not it is flat, or "" for no holes.
func (s Spec) holes() string {
	if !s.HasHoles() {
		return ""
	}
	return s.shape.board.data
}
