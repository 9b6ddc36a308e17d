package puzzle

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"lightsout/internal/jsontree"
)

// plainJSON is a game's exported fields, as encoding/json stores them. Its other parts follow under their jsonKey.
type plainJSON struct {
	Size Size
	Rule Rule
	Wrap bool
}

// jsonKey spells a part's name as a Go field would be: all_symmetries is AllSymmetries.
func jsonKey(name string) (key string) {
	for word := range strings.SplitSeq(name, "_") {
		key += strings.ToUpper(word[:1]) + word[1:]
	}
	return key
}

// MarshalJSON writes all of the game, its own buttons included.
func (g Game) MarshalJSON() ([]byte, error) {
	text, err := json.Marshal(plainJSON{g.Size, g.Rule, g.Wrap})
	if err != nil || !g.hasExtras() {
		return text, err
	}
	for _, field := range g.Fields() {
		if id, _ := partNamed(field.Name); id > wrapPart {
			text = fmt.Appendf(text[:len(text)-1], ",%q:%s}", jsonKey(field.Name), field.json())
		}
	}
	return text, g.Validate()
}

// UnmarshalJSON reads what MarshalJSON writes.
func (g *Game) UnmarshalJSON(data []byte) error {
	// As with any struct, a field that the JSON lacks keeps its value, and keys match in any letter case.
	plain, members := plainJSON{g.Size, g.Rule, g.Wrap}, map[string]json.RawMessage{}
	if err := cmp.Or(json.Unmarshal(data, &plain), json.Unmarshal(data, &members)); err != nil || members == nil {
		return err
	}
	texts := map[string]string{}
	for key, value := range members {
		for _, p := range parts[wrapPart+1:] {
			if strings.EqualFold(key, jsonKey(p.Name)) && string(value) != "0" {
				texts[p.Name] = jsontree.Plain(string(value))
			}
		}
	}
	if plain.Size != (Size{}) {
		texts[parts[sizePart].Name] = plain.Size.String()
	}
	game, err := ParseFields(func(name string) string { return texts[name] })
	game.Size, game.Rule, game.Wrap = plain.Size, plain.Rule, plain.Wrap
	if err == nil && game.hasExtras() {
		err = game.Validate()
	}
	if err == nil {
		*g = game
	}
	return err
}

// MarshalText writes the rule's name or stencil.
func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what parseRule does.
func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = parseRule(string(text))
	return err
}

// MarshalText writes the board's text, which is empty for the zero Board.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a board of any number of states, or a set of presses.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b = Board{}
	if len(text) > 0 {
		*b, err = ParseBoard(string(text))
	}
	return err
}
