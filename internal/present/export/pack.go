package export

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/limits"
	"lightsout/puzzle"
)

// The limits of a pack, which a browser must hold.
const (
	maxLevels = 10_000
	maxCells  = 1 << 22 // of all its levels
	maxWires  = 1 << 25 // lights times buttons, over all its games
)

// Level is a level as a program gets it. Its field names are a promise to users.
type Level struct {
	Name       *string      `json:"name"`
	Game       string       `json:"game"`
	Board      puzzle.Board `json:"board"`
	MinPresses *int         `json:"min_presses"`
	// Fields holds those of the pack's own, such as a date. From CSV they are texts.
	Fields map[string]any `json:"fields"`
}

// Levels gathers a pack's levels, and the games that they are in. The zero value is ready.
type Levels struct {
	All   []Level
	Games []puzzle.Game // in the order that they are met

}

// Read returns all of a pack's levels. It stops at the first that cannot be read, or that passes a limit.
func (l *Levels) Read(levels iter.Seq2[pack.Level, error]) (all []pack.Level, err error) {
	isMet, cells, wires := map[puzzle.Game]bool{}, 0, 0
	for level, err := range levels {
		for i := 0; level.Input != nil && i < len(level.Input.Values); i++ {
			err = cmp.Or(err, level.Input.Values[i].Err)
		}
		if err := cmp.Or(err, limits.NeedsSmall("a pack for a browser", level.Game.Size.Cells())); err != nil {
			return nil, err
		}
		all, cells = append(all, level), cells+level.Game.Size.Cells()
		if !isMet[level.Game] {
			isMet[level.Game], l.Games = true, append(l.Games, level.Game)
			wires += len(level.Game.Lights()) * len(level.Game.Buttons())
		}
		switch {
		case len(all) > maxLevels:
			return nil, errors.New("the pack has more than 10,000 levels, which is the limit; split it")
		case cells > maxCells:
			return nil, errors.New("the pack's levels have more than 2^22 cells in all, which is the limit; split it")
		case wires > maxWires:
			return nil, errors.New("the lights times the buttons of the pack's games pass the limit of 2^25; split it")
		}
	}
	if len(all) == 0 {
		return nil, pack.ErrEmpty
	}
	return all, nil
}

// Add takes a level once it is solved.
func (l *Levels) Add(a *answer.Answer) {
	level := Level{Game: a.GameText, Board: a.Board, Fields: map[string]any{}}
	for i := 0; a.Input != nil && i < len(a.Input.Names); i++ {
		if a.Input.IsUsers(i) {
			level.Fields[a.Input.Name(i)] = json.RawMessage(a.Input.Values[i].JSON())
		}
	}
	if a.Name != "" {
		level.Name = new(a.Name)
	}
	if a.Proven {
		level.MinPresses = new(a.MinPresses)
	}
	l.All = append(l.All, level)
}

// Pack is a pack's levels, and a solver's data for each of their games. Its field names are a promise to users.
type Pack struct {
	Levels []Level          `json:"levels"`
	Games  map[string]*Game `json:"games"`
}

// NewPack reads and solves some levels.
func NewPack(levels iter.Seq2[pack.Level, error]) (*Pack, error) {
	var gathered Levels
	all, err := gathered.Read(levels)
	if err != nil {
		return nil, err
	}
	games := map[string]*Game{}
	for _, game := range gathered.Games {
		if games[game.String()], err = NewGame(linear.New(game)); err != nil {
			return nil, err
		}
	}
	var solvers answer.Solvers
	for _, level := range all {
		solved, err := solvers.Answer(level, answer.Questions{SkipProof: true})
		if err != nil {
			return nil, err
		}
		gathered.Add(&solved)
	}
	return &Pack{gathered.All, games}, nil
}

// prototypeKey finds the one key that means more in JavaScript than it does in JSON.
var prototypeKey = regexp.MustCompile(`([{,])"__proto__":`)

// Module returns the levels and their games' solvers as an ES module.
func (p *Pack) Module() string {
	var text strings.Builder
	anyLitOnly := slices.ContainsFunc(slices.Collect(maps.Values(p.Games)), func(g *Game) bool { return g.LitOnly })
	fmt.Fprintf(&text, "// Lights Out levels and their optimal solvers, written by `lightsout export`.\n%s\n",
		Bundle(anyLitOnly))
	text.WriteString("export const solvers = {\n")
	for _, name := range slices.Sorted(maps.Keys(p.Games)) {
		fmt.Fprintf(&text, "  %s: solverFor(%s),\n", Literal(name), Literal(p.Games[name]))
	}
	text.WriteString("};\n\nexport const levels = [\n")
	for _, level := range p.Levels {
		fmt.Fprintf(&text, "  %s,\n", prototypeKey.ReplaceAllString(Literal(level), `$1["__proto__"]:`))
	}
	return text.String() + "];\n"
}
