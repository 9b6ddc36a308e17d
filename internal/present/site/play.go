package site

import (
	"fmt"
	"html/template"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/present/export"
	"lightsout/puzzle"
)

// rules is what the page's script needs to play a game. assets/types.d.ts has the same.
type rules struct {
	Game   *export.Game `json:"game"`
	Cells  []int        `json:"cells"`  // of each button
	Checks []string     `json:"checks"` // the weights that prove a board unsolvable
}

// rulesOf returns nil for a game with too many solutions to try.
func rulesOf(game puzzle.Game) *rules {
	m := linear.New(game)
	exported, tooMany := export.NewGame(m)
	if tooMany != nil {
		return nil
	}
	r := &rules{Game: exported, Checks: []string{}}
	for _, button := range game.Buttons() {
		r.Cells = append(r.Cells, button.Cell)
	}
	checks := m.Checks()
	slices.SortStableFunc(checks, func(a, b linear.Vector) int { return m.Sum(a) - m.Sum(b) })
	for _, check := range checks {
		r.Checks = append(r.Checks, export.Digits(m.Ring, check))
	}
	return r
}

// script returns a page's module: the solver and the board that every page has, then its own part, started on its data.
func script(own string, data any) template.JS {
	bundle := export.Bundle(true, asset("board.js"), asset("words.js"), asset("play.js"), asset(own))
	return template.JS(fmt.Sprintf("%s\nstart(%s);\n", bundle, export.Literal(data)))
}

func asset(name string) string {
	text, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(text)
}
