package puzzle

// Field is one part of what a game is, by the name that flags, footers and records give it.
type Field struct {
	Name  string
	Value any // a string, a bool or an int
}

// Fields returns all that the game is. ParseFields reads it back.
func (g Game) Fields() []Field {
	return []Field{{"size", g.Size.String()}, {"rule", g.Rule.String()}, {"wrap", g.Wrap}}
}

// Field returns the value of one of Fields, or nil.
func (g Game) Field(name string) any {
	for _, field := range g.Fields() {
		if field.Name == name {
			return field.Value
		}
	}
	return nil
}

var fieldNames = []string{"size", "rule", "wrap"}

// ParseFields returns the game whose fields have the given texts, which are empty where absent.
func ParseFields(text func(name string) string) (Game, error) {
	var spec Spec
	for _, name := range fieldNames {
		if value := text(name); value != "" {
			if err := spec.Set(name, value); err != nil {
				return Game{}, err
			}
		}
	}
	return spec.Game(Size{}), nil
}

// Flags returns the command-line flags that name the game, such as "--size 6x6 --wrap".
func (g Game) Flags() string {
	flags := "--size " + g.Size.String()
	if g.Rule != (Rule{}) {
		flags += " --rule " + g.Rule.String()
	}
	if g.Wrap {
		flags += " --wrap"
	}
	return flags
}
