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
	Layout *layout      `json:"layout"`
}

// rulesOf returns nil for a game with too many solutions to try.
func rulesOf(game puzzle.Game, drawn *layout) *rules {
	m := linear.New(game)
	exported, tooMany := export.NewGame(m)
	if tooMany != nil {
		return nil
	}
	r := &rules{Game: exported, Checks: []string{}, Layout: drawn}
	for number, button := range game.Buttons() {
		if drawn.Kind == "graph" {
			exported.Buttons[number] = fmt.Sprint("vertex ", button.Cell)
		}
		r.Cells = append(r.Cells, button.Cell)
	}
	checks := m.Checks()
	slices.SortStableFunc(checks, func(a, b linear.Vector) int { return m.Sum(a) - m.Sum(b) })
	for _, check := range checks {
		r.Checks = append(r.Checks, export.Digits(m.Ring, check))
	}
	return r
}

// script returns a page's module: the parts that every page has, and then its own. The page runs the same text again
// in a worker, to solve boards without freezing.
func script(own ...string) template.JS {
	var parts []string
	for _, name := range append([]string{"lights.js", "board.js", "words.js", "solving.js", "address.js", "play.js"},
		own...) {
		parts = append(parts, asset(name))
	}
	return template.JS(export.Bundle(true, parts...) + `
if (globalThis.document) start(JSON.parse(part("data").textContent));
else onmessage = ({ data }) => postMessage(work(data));
`)
}

func asset(name string) string {
	text, err := assets.ReadFile("assets/" + name)
	if err != nil {
		panic(err) // it is embedded
	}
	return string(text)
}
