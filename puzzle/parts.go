package puzzle

import (
	"fmt"
	"slices"
	"strings"
)

// Part describes one thing that can be said of a game, such as its size or its goal. The same name serves as a flag,
// a key of a game file, a word of the game's text, a field of a record and a key of a table's footer.
type Part struct {
	Name string
	// Placeholder stands for the value in a flag's help. It is empty for a switch, which is true or false.
	Placeholder string
	// Help describes the flag. A part without it has no flag, and is given only in files.
	Help string
	// Choices lists the words that the part takes, if it takes any.
	Choices []string
	// Words lists what people call the part, if they have more words for it than its name.
	Words []string
}

// Parts lists the parts of a game, in the order that they are read and written.
func Parts() []Part {
	all := make([]Part, len(parts))
	for id := range parts {
		all[id] = parts[id].Part
	}
	return all
}

type partID int

// A part comes after those that are needed to read it: a goal may be written in the symbols, for example.
const (
	sizePart partID = iota
	rulePart
	wrapPart
	statesPart
	symbolsPart
	goalPart
	shapePart
	buttonsPart
	edgesPart
	allSymmetriesPart
	litOnlyPart
	partCount
)

// part is a row of the one table that says how each part is read, written and merged.
type part struct {
	Part
	// parse stores the part in a spec. Any board in the text is written in the given notation.
	parse func(s *Spec, text string, boards Notation) error
	// of returns the value that the spec of a whole game holds. It is nil for a part that a game does not keep.
	of func(g Game) any
	// write returns the part as a Field's value, or nil to leave it out.
	write func(g Game) any
	// merge settles two sources that differ. Without it the later source wins, and a flag conflicts with an input.
	merge func(earlier, later any) any
	// describe returns what a source says, in a form that does not depend on its spelling. It is for a part
	// with several spellings, which conflicts only if these differ. The spec called merged holds both sources.
	describe func(source, merged *Spec) any
}

// parts is filled in by init, because reading buttons needs a game, and making a game needs this table.
var parts [partCount]part

func init() {
	parts = [partCount]part{
		sizePart: {
			Part:  Part{Name: "size", Placeholder: "WxH", Help: "the board's width and height"},
			parse: store(sizePart, parseSize),
			of:    func(g Game) any { return onlyIf(g.Size != Size{}, g.Size) },
			write: func(g Game) any { return g.Size.String() },
		},
		rulePart: {
			Part: Part{
				Name: "rule", Placeholder: "RULE", Choices: ruleNames,
				Help:  "which lights a press changes: " + ruleChoices + " (default cross)",
				Words: []string{"rule", "neighborhood", "neighbourhood", "neighbor", "neighbour"},
			},
			parse: store(rulePart, parseRule),
			of:    func(g Game) any { return g.Rule },
			write: func(g Game) any { return onlyIf(!g.HasOwnButtons(), g.Rule.String()) },
		},
		wrapPart: {
			Part: Part{
				Name: "wrap", Help: "join opposite edges, making a torus",
				Words: []string{"wrap", "wraparound", "wrapping", "wrapped", "torus", "toroidal"},
			},
			parse: storeTruth(wrapPart),
			of:    func(g Game) any { return g.Wrap },
			write: func(g Game) any { return g.Wrap },
		},
		statesPart: {
			Part: Part{
				Name: "states", Placeholder: "K", Words: []string{"states", "colors", "colours", "modulus"},
				Help: "how many states a light counts through, from 2 to 10 (default 2)",
			},
			parse: store(statesPart, parseStates),
			of:    func(g Game) any { return g.States() },
			write: func(g Game) any { return g.States() },
		},
		symbolsPart: {
			Part: Part{
				Name: "symbols", Placeholder: "TEXT", Help: "the symbol for each state, from state 0 up, such as RGB",
			},
			parse: (*Spec).setSymbols,
			merge: func(_, later any) any { return later },
		},
		goalPart: {
			Part: Part{
				Name: "goal", Placeholder: "GOAL", Choices: goalNames, Words: []string{"goal", "target"},
				Help: "off, on, same (all lights alike), a state for every light, or the board to reach (default off)",
			},
			parse:    (*Spec).setGoal,
			of:       func(g Game) any { return g.extra().goal },
			write:    func(g Game) any { return g.extra().goal.String() },
			describe: describeGoal,
		},
		shapePart: {
			Part: Part{
				Name: "shape", Placeholder: "BOARD",
				Help: "a board with 1 for each light and 0 for each hole, such as 010/111/010",
			},
			parse:    (*Spec).setShape,
			of:       func(g Game) any { return drawing{board: g.extra().dark} },
			write:    func(g Game) any { return onlyIf(g.extra().dark.isText, shapeText(g.extra().dark)) },
			describe: describeShape,
		},
		buttonsPart: {
			Part:  Part{Name: "buttons", Placeholder: "LIST"},
			parse: func(s *Spec, text string, _ Notation) error { return s.setWiring("buttons", text) },
			of:    func(g Game) any { return g.extra().wiring },
			write: func(g Game) any { return onlyIf(g.HasOwnButtons(), g.extra().wiring) },
		},
		edgesPart: { // another way to give the buttons
			Part:  Part{Name: "edges", Placeholder: "LIST"},
			parse: func(s *Spec, text string, _ Notation) error { return s.setWiring("edges", text) },
		},
		allSymmetriesPart: switchPart(allSymmetriesPart, "all_symmetries",
			"count boards as the same under every symmetry, not only the grid's").onIfAnySourceSaysSo(),
		litOnlyPart: switchPart(litOnlyPart, "lit_only", "only a light that is on may be pressed"),
	}
}

// switchPart returns the row of a part that is off in the classic game, and is written only where it is on.
// Game.isOn reads it.
func switchPart(id partID, name, help string) part {
	return part{
		Part:  Part{Name: name, Help: help},
		parse: storeTruth(id),
		of:    func(g Game) any { return g.isOn(id) },
		write: func(g Game) any { return onlyIf(g.isOn(id), true) },
	}
}

func (p part) onIfAnySourceSaysSo() part {
	p.merge = func(earlier, later any) any { return earlier == true || later == true }
	return p
}

func store[T any](id partID, parse func(text string) (T, error)) func(*Spec, string, Notation) error {
	return func(s *Spec, text string, _ Notation) (err error) {
		s.values[id], err = parse(text)
		return err
	}
}

func storeTruth(id partID) func(*Spec, string, Notation) error {
	return store(id, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "t", "yes", "y", "on", "1":
			return true, nil
		case "false", "f", "no", "n", "off", "0":
			return false, nil
		}
		return false, fmt.Errorf("%s is %q, not true or false", parts[id].Name, text)
	})
}

func onlyIf(applies bool, value any) any {
	if !applies {
		return nil
	}
	return value
}

func partNamed(name string) (id partID, exists bool) {
	at := slices.IndexFunc(parts[:], func(p part) bool { return p.Name == name })
	return partID(at), at >= 0
}

// Flag returns the part's name as a flag and a game's text spell it, with a hyphen for an underscore.
func (p Part) Flag() string { return strings.ReplaceAll(p.Name, "_", "-") }

// IsSwitch reports whether the part is true or false, and so is written as one word.
func (p Part) IsSwitch() bool { return p.Placeholder == "" }
