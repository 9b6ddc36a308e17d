package puzzle

import (
	"errors"
	"fmt"
	"strings"

	"lightsout/internal/jsontree"
)

// GameFile is what a game file holds. docs/games.md defines it.
type GameFile struct {
	Game        Game
	Name        string // a title for people
	Description string // of the game, in its maker's words
	Symbols     string // that the game's boards are written in, if not the usual ones
	// CountsBack says that a button adds a negative amount, which has been read for the file's own number of states.
	CountsBack bool
}

// ReadGameFile reads all of a game file.
func ReadGameFile(data []byte) (GameFile, error) {
	text := string(data)
	root, err := jsontree.Parse(text)
	if syntax, isSyntax := errors.AsType[*jsontree.Error](err); isSyntax {
		return GameFile{}, fmt.Errorf("line %d: %w", syntax.Line(text), err)
	}
	keys := []string{"name", "description"}
	for _, p := range parts {
		keys = append(keys, p.Name)
	}
	fields, err := parseObject(root.Text, keys)
	if err != nil {
		return GameFile{}, err
	}
	if fields["size"] == "" && fields["edges"] == "" {
		return GameFile{}, errors.New(`it has no "size", such as "5x5"`)
	}
	spec, err := specOf(func(name string) string { return fields[name] })
	if err != nil {
		return GameFile{}, err
	}
	game, err := spec.Game(Size{})
	return GameFile{
		Game: game, Name: fields["name"], Description: fields["description"], Symbols: spec.symbols(),
		CountsBack: strings.Contains(fields["buttons"], "-") && negativeAmount.MatchString(fields["buttons"]),
	}, err
}

// Spec returns the spec that says all of the file's game, and its symbols.
func (f GameFile) Spec() Spec {
	spec := f.Game.Spec()
	spec.values[symbolsPart] = onlyIf(f.Symbols != "", f.Symbols)
	return spec
}

// ParseGameFile is ReadGameFile, for the game and its name alone.
func ParseGameFile(data []byte) (game Game, title string, err error) {
	file, err := ReadGameFile(data)
	return file.Game, file.Name, err
}

// Bytes returns the file's text. Its boards are in digits, so it has no symbols.
func (f GameFile) Bytes() []byte {
	var members []string
	for _, field := range append([]Field{{"name", f.Name}, {"description", f.Description}}, f.Game.Fields()...) {
		if field.Value != "" {
			members = append(members, fmt.Sprintf("  %q: %s", field.Name, field.json()))
		}
	}
	return []byte("{\n" + strings.Join(members, ",\n") + "\n}\n")
}
