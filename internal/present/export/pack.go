package export

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"lightsout/internal/engine/linear"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
)

// Pack is a pack's levels, and a solver's data for each of their games. Its field names are a promise to users.
type Pack struct {
	Levels []Level          `json:"levels"`
	Games  map[string]*Game `json:"games"`
}

// NewPack solves some levels.
func NewPack(levels *Levels) (_ *Pack, err error) {
	games := map[string]*Game{}
	for _, game := range levels.Games {
		if games[game.String()], err = NewGame(linear.New(game)); err != nil {
			return nil, err
		}
	}
	if err := levels.Solve(new(answer.Solvers), func(*answer.Answer, []audit.Finding, []Field) {}); err != nil {
		return nil, err
	}
	return &Pack{levels.All, games}, nil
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
