package puzzle

import (
	"encoding/json"
	"regexp"
	"strconv"
)

// gameJSON is a game as encoding/json stores it: its exported fields, then whatever keeps it from being plain.
type gameJSON struct {
	Size    Size
	Rule    Rule
	Wrap    bool
	States  int             `json:",omitempty"`
	Goal    string          `json:",omitempty"`
	Shape   string          `json:",omitempty"`
	Buttons json.RawMessage `json:",omitempty"`

	AllSymmetries bool `json:",omitempty"`
}

// MarshalJSON writes all of the game, its own buttons included. For a game file, use File.
func (g Game) MarshalJSON() ([]byte, error) {
	stored := gameJSON{Size: g.Size, Rule: g.Rule, Wrap: g.Wrap}
	if g.IsPlain() {
		return json.Marshal(stored)
	}
	if err := g.Validate(); err != nil {
		return nil, err
	}
	e := g.extra()
	stored.States, stored.Goal, stored.AllSymmetries = g.States(), e.goal.String(), e.allSymmetries
	if e.blank.HasHoles() {
		stored.Shape = shapeText(e.blank)
	}
	if e.wiring != nil {
		stored.Buttons = json.RawMessage(e.wiring.json())
	}
	return json.Marshal(stored)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (g *Game) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	// As with any struct, a field that the JSON lacks keeps its value.
	stored := gameJSON{Size: g.Size, Rule: g.Rule, Wrap: g.Wrap}
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	fields := map[string]string{"goal": stored.Goal, "shape": stored.Shape, "buttons": string(stored.Buttons)}
	if stored.States != 0 {
		fields["states"] = strconv.Itoa(stored.States)
	}
	if stored.Size != (Size{}) {
		fields["size"] = stored.Size.String()
	}
	game, err := ParseFields(func(name string) string { return fields[name] })
	if err != nil {
		return err
	}
	game.Size, game.Rule, game.Wrap = stored.Size, stored.Rule, stored.Wrap
	if !game.IsPlain() {
		if err := game.Validate(); err != nil {
			return err
		}
	}
	*g = game.WithAllSymmetries(stored.AllSymmetries)
	return nil
}

// MarshalText writes the rule's name or stencil.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what ParseRule does.
func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRule(string(text))
	return err
}

// UnmarshalJSON reads a rule's text. It takes {}, which older releases wrote for every rule, as cross.
func (r *Rule) UnmarshalJSON(data []byte) error { return unmarshalText(data, r.UnmarshalText) }

// MarshalText writes the board's text, which is empty for the zero Board.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// pressRow matches presses that are laid out in one row, which may be wider than any board.
var pressRow = regexp.MustCompile(`^\d+/$`)

// UnmarshalText reads a board of any number of states, or a set of presses.
func (b *Board) UnmarshalText(text []byte) (err error) {
	switch width := len(text) - 1; {
	case len(text) == 0:
		*b = Board{}
	case width <= maxButtons && pressRow.Match(text):
		*b = fromSymbols(Size{Width: width, Height: 1}, text[:width])
	default:
		*b, err = Notation{States: MaxStates}.Parse(string(text))
	}
	return err
}

// UnmarshalJSON reads a board's text. It takes {}, which older releases wrote for every board, as no board.
func (b *Board) UnmarshalJSON(data []byte) error { return unmarshalText(data, b.UnmarshalText) }

// unmarshalText passes on a JSON string, and does nothing for an empty object or null.
func unmarshalText(data []byte, read func(text []byte) error) error {
	var object map[string]any
	if json.Unmarshal(data, &object) == nil && len(object) == 0 {
		return nil
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return read([]byte(text))
}
