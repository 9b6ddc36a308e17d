package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Spec is what flags or a file have said of a game so far. The zero Spec leaves everything open.
type Spec struct {
	values [partCount]any // nil where a part is open
}

// valueOf returns a part of a spec, or the zero value if it is open.
func valueOf[T any](s *Spec, id partID) T {
	value, _ := s.values[id].(T)
	return value
}

func (s *Spec) says(id partID) bool { return s.values[id] != nil }
func (s *Spec) statedSize() Size    { return valueOf[Size](s, sizePart) }
func (s *Spec) rule() Rule          { return valueOf[Rule](s, rulePart) }
func (s *Spec) states() int         { return valueOf[int](s, statesPart) }
func (s *Spec) symbols() string     { return valueOf[string](s, symbolsPart) }
func (s *Spec) goal() goal          { return valueOf[goal](s, goalPart) }
func (s *Spec) shape() drawing      { return valueOf[drawing](s, shapePart) }
func (s *Spec) wiring() *wiring     { return valueOf[*wiring](s, buttonsPart) }

// Spec returns the spec that says all of the game.
func (g Game) Spec() (s Spec) {
	for id := range parts {
		if of := parts[id].of; of != nil {
			s.values[id] = of(g)
		}
	}
	return s
}

// Read returns a spec of what one source, such as the flags or a file, says: a text for each of some Parts, by name.
// The receiver adds only the way that boards are written, for a goal in symbols that were named elsewhere.
func (s Spec) Read(texts map[string]string) (source Spec, err error) {
	for id := range parts {
		if text, isSaid := texts[parts[id].Name]; isSaid {
			if err := source.set(partID(id), text, s.OverriddenBy(source)); err != nil {
				return Spec{}, err
			}
		}
	}
	return source, nil
}

// Set says one part, by its name and text in a game file. It reads the text by what has been said so far.
// Read takes several parts in any order.
func (s *Spec) Set(name, text string) error {
	id, exists := partNamed(name)
	if !exists {
		return fmt.Errorf("a game has no field %.60q", name)
	}
	return s.set(id, text, *s)
}

func (s *Spec) set(id partID, text string, known Spec) error {
	err := parts[id].parse(s, strings.TrimSpace(text), known.Notation(0))
	if err == nil && !s.symbolsFit() {
		named := utf8.RuneCountInString(s.symbols())
		return fmt.Errorf("the symbols %s name %d states, not %d", s.symbols(), named, s.states())
	}
	return err
}

func (s *Spec) symbolsFit() bool {
	return !s.says(symbolsPart) || utf8.RuneCountInString(s.symbols()) == s.states()
}

func parseStates(text string) (int, error) {
	states, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	if err != nil || states < 2 || states > MaxStates {
		return 0, fmt.Errorf("states is %.60q, not a number from 2 to %d", text, MaxStates)
	}
	return states, nil
}

// Size returns the size, which a shape or a goal may have set. It is zero while it is open.
func (s Spec) Size() Size {
	if s.says(sizePart) || !s.says(shapePart) && !s.says(goalPart) {
		return s.statedSize()
	}
	shape, goal := s.shape(), s.goal()
	if shape.isFlat { // so the goal's rows, if it has any, decide
		return cmp.Or(goal.size(), shape.size())
	}
	return cmp.Or(shape.size(), goal.size())
}

// HasHoles reports whether the spec gives a shape with holes.
func (s Spec) HasHoles() bool { return s.shape().board.HasHoles() }

// Notation returns the notation of the spec's boards. A symbol for on takes the place of the spec's own symbols.
func (s Spec) Notation(on rune) Notation {
	notation := Notation{Size: s.Size(), On: on, States: s.states(), IsHexagonal: s.rule().isHex}
	if on == 0 {
		notation.Symbols = s.symbols()
	}
	return notation
}

// Sized returns the spec with another size, or with it open if that is zero.
func (s Spec) Sized(size Size) Spec {
	s.values[sizePart] = onlyIf(size != Size{}, size)
	return s
}

// Only returns the spec with the named parts, and every other part open.
func (s Spec) Only(names ...string) Spec {
	for id := range parts {
		if !slices.Contains(names, parts[id].Name) {
			s.values[id] = nil
		}
	}
	return s
}
