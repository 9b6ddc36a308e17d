package puzzle

import (
	"encoding/json"
	"fmt"
)

// Field is one part of what a game is, by the name that flags, footers and records give it.
type Field struct {
	Name  string
	Value any // a string, a bool or an int
}

// written returns a part's value, or nil if the game lacks it. Buttons come as their wiring, which prints as its hash.
func (g Game) written(id partID) any {
	if parts[id].write == nil {
		return nil
	}
	return parts[id].write(g)
}

// Fields returns all that the game is. ParseFields reads it back.
func (g Game) Fields() (fields []Field) {
	for id := range partCount {
		value := g.written(id)
		if buttons, isWiring := value.(*wiring); isWiring {
			value = buttons.json()
		}
		if value != nil {
			fields = append(fields, Field{parts[id].Name, value})
		}
	}
	return fields
}

// Field returns one of the game's Parts, or nil if it has none. Its own buttons come as their hash.
func (g Game) Field(name string) any {
	id, exists := partNamed(name)
	switch {
	case !exists:
		return nil
	case id == buttonsPart && g.HasOwnButtons():
		return g.extra().wiring.String()
	}
	return g.written(id)
}

// ParseFields returns the game whose fields have the given texts, which are empty where absent.
func ParseFields(text func(name string) string) (Game, error) {
	spec, err := specOf(text)
	if err != nil {
		return Game{}, err
	}
	return spec.Game(Size{})
}

func specOf(text func(name string) string) (Spec, error) {
	texts := map[string]string{}
	for _, p := range parts {
		if value := text(p.Name); value != "" {
			texts[p.Name] = value
		}
	}
	return Spec{}.Read(texts)
}

// json returns the field's value as JSON.
func (f Field) json() []byte {
	if f.Name == parts[buttonsPart].Name { // which are JSON already
		return fmt.Append(nil, f.Value)
	}
	value, _ := json.Marshal(f.Value) // plain values cannot fail
	return value
}
