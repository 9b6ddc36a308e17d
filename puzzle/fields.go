package puzzle

import "slices"

// Field is one part of what a game is, by the name that flags, footers and records give it.
type Field struct {
	Name  string
	Value any // a string, a bool or an int
}

// allFields gives nil for what the game lacks, and the buttons in full or as their hash.
func (g Game) allFields(inFull bool) []Field {
	e := g.extra()
	var rule, shape, buttons, allSymmetries any = g.Rule.String(), nil, nil, nil
	if e.allSymmetries {
		allSymmetries = true
	}
	if e.blank.spelled {
		shape = shapeText(e.blank)
	}
	if e.wiring != nil {
		rule, buttons = nil, e.wiring.hash
		if inFull {
			buttons = e.wiring.json()
		}
	}
	return []Field{
		{"size", g.Size.String()}, {"rule", rule}, {"wrap", g.Wrap},
		{"states", g.States()}, {"goal", e.goal.String()}, {"shape", shape}, {"buttons", buttons},
		{"all_symmetries", allSymmetries},
	}
}

// Fields returns all that the game is: for a plain one, its size, rule and wrap. ParseFields reads it back.
func (g Game) Fields() []Field {
	return slices.DeleteFunc(g.allFields(true), func(field Field) bool {
		return field.Value == nil || g.IsPlain() && (field.Name == "states" || field.Name == "goal")
	})
}

// Field returns the game's size, rule, wrap, states, goal or shape, or nil if it has none.
func (g Game) Field(name string) any {
	for _, field := range g.allFields(false) {
		if field.Name == name {
			return field.Value
		}
	}
	return nil
}

// fieldNames lists the fields of a game file that say what the game is, in an order that Spec.Set can take.
var fieldNames = []string{
	"size", "states", "symbols", "shape", "goal", "rule", "wrap", "all_symmetries", "buttons", "edges",
}

// ParseFields returns the game whose fields have the given texts, which are empty where absent.
func ParseFields(text func(name string) string) (Game, error) {
	spec, err := specOf(text)
	if err != nil {
		return Game{}, err
	}
	return spec.Game(Size{})
}

func specOf(text func(name string) string) (spec Spec, err error) {
	for _, name := range fieldNames {
		if value := text(name); value != "" {
			if err := spec.Set(name, value); err != nil {
				return Spec{}, err
			}
		}
	}
	return spec, nil
}
