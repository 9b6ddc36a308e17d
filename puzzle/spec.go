package puzzle

import (
	"cmp"
	"fmt"
	"strings"
)

// Classic returns the game meant where none is named: 5x5, with the rule cross.
func Classic() Game { return Game{Size: Size{Width: 5, Height: 5}} }

// Spec is what flags or a file have said of a game so far. The zero Spec leaves everything open.
type Spec struct {
	size Size
	rule *Rule
	wrap *bool
}

// Spec returns the spec that says all of the game.
func (g Game) Spec() Spec { return Spec{size: g.Size, rule: &g.Rule, wrap: &g.Wrap} }

// Set says one field: size, rule or wrap.
func (s *Spec) Set(name, text string) (err error) {
	switch name {
	case "size":
		s.size, err = ParseSize(text)
	case "rule":
		s.rule = new(Rule)
		*s.rule, err = ParseRule(text)
	case "wrap":
		s.wrap = new(bool)
		*s.wrap, err = parseWrap(text)
	default:
		err = fmt.Errorf("a game has no field %q", name)
	}
	return err
}

func parseWrap(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "t", "yes", "1":
		return true, nil
	case "false", "f", "no", "0":
		return false, nil
	}
	return false, fmt.Errorf("wrap is %q, not true or false", text)
}

// Size returns the size, which is zero while it is open.
func (s Spec) Size() Size { return s.size }

// Sized returns the spec with another size, or with it open if that is zero.
func (s Spec) Sized(size Size) Spec {
	s.size = size
	return s
}

// Under returns the input's spec, with whatever it leaves open taken from s.
func (s Spec) Under(input Spec) Spec {
	return Spec{size: cmp.Or(input.size, s.size), rule: cmp.Or(input.rule, s.rule), wrap: cmp.Or(input.wrap, s.wrap)}
}

// With adds what an input says of its game to what the flags said. The two must not conflict.
func (s Spec) With(input Spec) (Spec, error) {
	if input.size != (Size{}) {
		if s.size != (Size{}) && s.size != input.size {
			return s, conflict("size", input.size, s.size)
		}
		s.size = input.size
	}
	err := cmp.Or(merge("rule", &s.rule, input.rule), merge("wrap", &s.wrap, input.wrap))
	return s, err
}

func merge[T comparable](name string, flag **T, input *T) error {
	if input != nil && *flag != nil && **flag != *input {
		return conflict(name, *input, **flag)
	}
	*flag = cmp.Or(input, *flag)
	return nil
}

func conflict(name string, input, flag any) error {
	return fmt.Errorf("its %s is %v, but --%[1]s is %[3]v", name, input, flag)
}

// Game returns the game. A size left open is the given one or, if that is zero, the classic one.
func (s Spec) Game(size Size) Game {
	game := Game{Size: cmp.Or(s.size, size, Classic().Size), Wrap: s.wrap != nil && *s.wrap}
	if s.rule != nil {
		game.Rule = *s.rule
	}
	return game
}
