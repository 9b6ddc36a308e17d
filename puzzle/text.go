package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrNeedsGameFile is the error of a game's text that names buttons by their hash alone.
var ErrNeedsGameFile = errors.New("give the game's file with --game")

// ParseGame reads what Game.String writes, or the name of a game.
func ParseGame(text string) (Game, error) {
	said, err := Spec{}.ReadGame(text)
	if err != nil {
		return Game{}, err
	}
	return said.Game(Size{})
}

// ReadGame returns the spec that says all of a game's text, with any symbols. It knows the receiver's own buttons by
// their hash.
func (s Spec) ReadGame(text string) (Spec, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Spec{}, notAGame(text)
	}
	named, isNamed := namedGames()[strings.ToLower(words[0])]
	switch {
	case isNamed:
		words = words[1:]
	case sizePattern.MatchString(words[0]):
		words[0] = "size=" + words[0]
	default:
		return Spec{}, notAGame(text)
	}

	texts, err := PartsIn(strings.Join(words, " "))
	if errors.Is(err, errRepeatedPart) {
		return Spec{}, notAGame(text)
	} else if err != nil {
		return Spec{}, err
	}
	hash, hasButtons := texts["buttons"]
	if hasButtons && (s.wiring() == nil || !strings.EqualFold(s.wiring().hash, hash)) {
		return Spec{}, fmt.Errorf("%.80q has its own buttons; %w", text, ErrNeedsGameFile)
	}
	delete(texts, "buttons")
	said, err := Spec{}.Read(texts)
	if err != nil {
		return Spec{}, err
	}
	said.values[buttonsPart] = onlyIf(hasButtons, s.wiring())

	file := GameFile{Symbols: said.symbols()}
	if isNamed {
		file.Game, err = said.ApplyTo(named.Game)
	} else {
		file.Game, err = said.Game(Size{})
	}
	return file.Spec(), err
}

var errRepeatedPart = errors.New("a part of the game is given twice")

// PartsIn returns the text of each part that some words of a game's text say, such as "moore wrap", for Spec.Read.
func PartsIn(words string) (map[string]string, error) {
	texts := map[string]string{}
	for word := range strings.FieldsSeq(words) {
		name, value, isPair := strings.Cut(word, "=")
		id, exists := partNamed(strings.ReplaceAll(strings.ToLower(name), "-", "_"))
		switch {
		case isPair && !exists:
			return nil, fmt.Errorf("a game has no field %.60q", name)
		case !isPair && exists && parts[id].IsSwitch():
			value = "true"
		case !isPair && slices.Contains(parts[wrapPart].Words, strings.ToLower(word)):
			id, value = wrapPart, "true"
		case !isPair:
			id, value = rulePart, word
		}
		if _, isRepeated := texts[parts[id].Name]; isRepeated {
			return nil, errRepeatedPart
		}
		texts[parts[id].Name] = value
	}
	return texts, nil
}

func notAGame(text string) error {
	text = strings.TrimSpace(text)
	return fmt.Errorf("%.80q is not a game; write one of %s, or a size and then any rule, wrap, "+
		"states=, goal= and shape=, such as \"6x6 moore wrap\"", text, strings.Join(GameNames(), ", "))
}

// String names the game, leaving out what is classic: "5x5", "7x4 knight wrap", "3x3 states=3 goal=on",
// "merlin". Buttons of a user's own are written as a short hash.
func (g Game) String() string {
	name, differences := g.base()
	words := []string{cmp.Or(name, g.Size.String())}
	for _, id := range differences {
		switch p := parts[id]; {
		case id == rulePart:
			words = append(words, g.Rule.String())
		case p.IsSwitch():
			words = append(words, p.Flag())
		default:
			words = append(words, fmt.Sprint(p.Flag(), "=", g.written(id)))
		}
	}
	return strings.Join(words, " ")
}

// Flags returns the command-line flags that name the game, such as "--size 6x6 --wrap". For buttons of a
// user's own they name game.json, which is to hold its GameFile.
func (g Game) Flags() string {
	name, differences := g.base()
	flags := "--size " + g.Size.String()
	if name != "" {
		flags = "--game " + name
	} else if g.HasOwnButtons() {
		return "--game game.json"
	}
	for _, id := range differences {
		flags += " --" + parts[id].Flag()
		if !parts[id].IsSwitch() {
			flags += fmt.Sprint(" ", g.written(id))
		}
	}
	return flags
}

// base returns the named game that has this one's buttons, if any, and the parts in which this one
// differs from it, or else from the plain game of its size.
func (g Game) base() (name string, differences []partID) {
	base := Game{Size: g.Size}
	if wiring := g.extra().wiring; wiring != nil {
		for known, named := range namedGames() {
			if named.Game.extra().wiring == wiring {
				name, base = known, named.Game
			}
		}
	}
	for id := range partCount {
		if value := g.written(id); value != nil && value != base.written(id) {
			differences = append(differences, id)
		}
	}
	return name, differences
}
