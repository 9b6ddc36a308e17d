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
func ParseGame(text string) (Game, error) { return Spec{}.ParseGame(text) }

// ParseGame is like the function ParseGame, but also knows the spec's own buttons by their hash.
func (s Spec) ParseGame(text string) (Game, error) {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Game{}, notAGame(text)
	}
	var said Spec
	named, isNamed := namedGames()[strings.ToLower(words[0])]
	switch {
	case isNamed:
		words = words[1:]
	case sizePattern.MatchString(words[0]):
		words[0] = "size=" + words[0]
	default:
		return Game{}, notAGame(text)
	}
	seen := map[string]bool{}
	for _, word := range words {
		name, value, isPair := strings.Cut(strings.ToLower(word), "=")
		if name = strings.Replace(name, "all-symmetries", "all_symmetries", 1); !isPair && isSwitch(name) {
			value = "true"
		} else if !isPair {
			name, value = "rule", name
		}
		var err error
		switch wiring := valueOf(s.wiring); {
		case seen[name]:
			err = notAGame(text)
		case name != "buttons":
			err = said.Set(name, value)
		case wiring == nil || wiring.hash != value:
			err = fmt.Errorf("%.80q has its own buttons; %w", text, ErrNeedsGameFile)
		default:
			said.wiring = &wiring
		}
		if err != nil {
			return Game{}, err
		}
		seen[name] = true
	}
	if isNamed {
		return said.Refine(named.Game)
	}
	return said.Game(Size{})
}

// isSwitch reports whether a field is written as one word, with no value.
func isSwitch(field string) bool { return field == "wrap" || field == "all_symmetries" }

func (f Field) word() string { return strings.ReplaceAll(f.Name, "_", "-") }

func notAGame(text string) error {
	return fmt.Errorf("%.80q is not a game; write one of %s, or a size and then any rule, wrap, "+
		"states=, goal= and shape=, such as \"6x6 moore wrap\"", text, strings.Join(GameNames(), ", "))
}

// String names the game, leaving out what is classic: "5x5", "7x4 knight wrap", "3x3 states=3 goal=on",
// "merlin". Buttons of a user's own are written as a short hash.
func (g Game) String() string {
	name, differences := g.base()
	words := []string{cmp.Or(name, g.Size.String())}
	for _, field := range differences {
		switch {
		case field.Name == "rule":
			words = append(words, g.Rule.String())
		case isSwitch(field.Name):
			words = append(words, field.word())
		case field.Name == "buttons":
			words = append(words, "buttons="+g.extra().wiring.hash)
		default:
			words = append(words, fmt.Sprint(field.Name, "=", field.Value))
		}
	}
	return strings.Join(words, " ")
}

// Flags returns the command-line flags that name the game, such as "--size 6x6 --wrap". For buttons of a
// user's own they name game.json, which is to hold File.
func (g Game) Flags() string {
	name, differences := g.base()
	flags := "--size " + g.Size.String()
	if name != "" {
		flags = "--game " + name
	} else if g.HasOwnButtons() {
		return "--game game.json"
	}
	for _, field := range differences {
		if isSwitch(field.Name) {
			flags += " --" + field.word()
		} else {
			flags += fmt.Sprint(" --", field.Name, " ", field.Value)
		}
	}
	return flags
}

// base returns the named game that has this one's buttons, if any, and the fields in which this one
// differs from it, or else from the plain game of its size.
func (g Game) base() (name string, differences []Field) {
	base := Game{Size: g.Size}
	if wiring := g.extra().wiring; wiring != nil {
		for known, named := range namedGames() {
			if named.Game.extra().wiring == wiring {
				name, base = known, named.Game
			}
		}
	}
	usual := base.allFields(false)
	return name, slices.DeleteFunc(g.allFields(false), func(field Field) bool {
		return field.Value == nil || slices.Contains(usual, field)
	})
}
