package puzzle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// GameFile is what a game file holds. docs/games.md defines it.
type GameFile struct {
	Game    Game
	Name    string // a title for people
	Symbols string // that the game's boards are written in, if not the usual ones
}

// ReadGameFile reads all of a game file.
func ReadGameFile(data []byte) (GameFile, error) {
	fields, err := parseObject(data, append([]string{"name"}, fieldNames...))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := data[:min(int(syntax.Offset), len(data))]
		err = fmt.Errorf("line %d: it is not JSON: %w", 1+bytes.Count(before, []byte("\n")), err)
	}
	if err != nil {
		return GameFile{}, err
	}
	if fields["size"] == "" {
		return GameFile{}, errors.New(`it has no "size", such as "5x5"`)
	}
	spec, err := specOf(func(name string) string { return fields[name] })
	if err != nil {
		return GameFile{}, err
	}
	game, err := spec.Game(Size{})
	return GameFile{Game: game, Name: fields["name"], Symbols: spec.symbols}, err
}

// ParseGameFile is ReadGameFile, for the game and its name alone.
func ParseGameFile(data []byte) (game Game, title string, err error) {
	file, err := ReadGameFile(data)
	return file.Game, file.Name, err
}

// parseObject returns each member's text: a string's value, and anything else as it is written.
func parseObject(data []byte, keys []string) (map[string]string, error) {
	var whole json.RawMessage
	if err := json.Unmarshal(data, &whole); err != nil {
		return nil, err
	}
	// The text is valid JSON, so the decoder cannot fail.
	decoder, fields := json.NewDecoder(bytes.NewReader(whole)), map[string]string{}
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return nil, fmt.Errorf("it is not an object with the keys %s", strings.Join(keys, ", "))
	}
	for decoder.More() {
		token, _ := decoder.Token()
		key := strings.ToLower(fmt.Sprint(token))
		if _, repeated := fields[key]; repeated {
			return nil, fmt.Errorf("the key %q is given twice", key)
		} else if !slices.Contains(keys, key) {
			return nil, fmt.Errorf("%.60q is not a key; use %s", token, strings.Join(keys, ", "))
		}
		var value json.RawMessage
		_ = decoder.Decode(&value)
		fields[key] = jsonText(value)
	}
	return fields, nil
}

func jsonText(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

// File returns the game as a game file.
func (g Game) File() []byte {
	var members []string
	for _, field := range g.Fields() {
		value, _ := json.Marshal(field.Value) // plain values cannot fail
		if field.Name == "buttons" {
			value = fmt.Append(nil, field.Value)
		}
		members = append(members, fmt.Sprintf("  %q: %s", field.Name, value))
	}
	return []byte("{\n" + strings.Join(members, ",\n") + "\n}\n")
}
