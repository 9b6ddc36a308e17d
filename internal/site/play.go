package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"slices"

	"lightsout/internal/export"
	"lightsout/internal/linear"
	"lightsout/report"
)

// play is what the page's script needs besides the solver.
type play struct {
	Cells   []int    `json:"cells"`   // of each button
	Checks  []string `json:"checks"`  // the weights that prove a board unsolvable
	Hardest []string `json:"hardest"` // boards that need Most
	Most    int      `json:"most"`
}

// script returns the page's module, or "" for a game with too many solutions to try.
func script(figures *report.Figures) (template.JS, error) {
	if figures.Solutions.Cmp(big.NewInt(export.MaxSolutions)) > 0 {
		return "", nil
	}
	m, p := linear.New(figures.Game), play{Most: figures.AtLeast, Checks: []string{}}
	for _, button := range figures.Game.Buttons() {
		p.Cells = append(p.Cells, button.Cell)
	}
	checks := m.Checks()
	slices.SortStableFunc(checks, func(a, b linear.Vector) int { return m.Sum(a) - m.Sum(b) })
	for _, check := range checks {
		p.Checks = append(p.Checks, export.Digits(m.Ring, check))
	}
	for _, board := range figures.Hardest {
		p.Hardest = append(p.Hardest, board.String())
	}
	solver, solverErr := export.Module(m)
	data, dataErr := json.Marshal(p)
	player, playerErr := assets.ReadFile("assets/play.js")
	// The braces keep the two scripts' names apart.
	text := fmt.Sprintf("%s{\nconst play = %s;\n%s}\n", solver, data, export.Inline(string(player)))
	return template.JS(text), errors.Join(solverErr, dataErr, playerErr)
}
