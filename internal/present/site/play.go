package site

import (
	"html/template"
	"math"
	"slices"
	"strconv"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/syndromes"
	"lightsout/internal/present/export"
	"lightsout/puzzle"
)

// rules is what the page's script needs to play a game. assets/types.d.ts has the same.
type rules struct {
	Game    *export.Game    `json:"game"`
	Cells   []int           `json:"cells"`           // of each button
	Checks  []string        `json:"checks"`          // the weights that prove a board unsolvable
	Mends   map[string]mend `json:"mends,omitempty"` // by syndrome
	Layout  *layout         `json:"layout"`
	Centred []int           `json:"centred,omitempty"`
}

// rulesOf returns nil for a game with too many solutions to try.
func rulesOf(v view, meetsUnsolvable bool) *rules {
	m := linear.New(v.Game)
	exported, tooMany := export.NewGame(m)
	if tooMany != nil {
		return nil
	}
	r := &rules{Game: exported, Checks: []string{}, Layout: v.Layout, Centred: centredRows(v.Game)}
	for number, button := range v.Buttons() {
		exported.Buttons[number] = v.buttonName(button)
		r.Cells = append(r.Cells, button.Cell)
	}
	checks := slices.Collect(m.Checks())
	slices.SortStableFunc(checks, func(a, b linear.Vector) int { return m.Sum(a) - m.Sum(b) })
	for _, check := range checks {
		r.Checks = append(r.Checks, export.Digits(m.Ring, check))
	}
	if meetsUnsolvable {
		r.Mends = mendsOf(m, checks)
	}
	return r
}

// centredRows returns the lengths of a game's rows, if it has holes and is read without them.
func centredRows(game puzzle.Game) (lengths []int) {
	text := strings.ReplaceAll(game.Dark().String(), "_", "")
	board, err := puzzle.Notation{IsHexagonal: game.IsHexagonal()}.Parse(text)
	if err != nil || board != game.Dark() || !board.HasHoles() {
		return nil
	}
	for row := range strings.SplitSeq(text, "/") {
		lengths = append(lengths, len(row))
	}
	return lengths
}

// mend is what to add to some lights, by their numbers, to make a board solvable.
type mend map[int]int

// mostSyndromes keeps the mends to a few kilobytes of the page.
const mostSyndromes = 256

// mendsOf returns the smallest mend for each syndrome, or nothing if they are too many or the game has none.
func mendsOf(m *linear.Map, checks []linear.Vector) map[string]mend {
	count := math.Pow(float64(m.States), float64(len(checks)))
	if count == 1 || count > mostSyndromes {
		return nil
	}
	game, err := syndromes.New(m)
	if err != nil {
		return nil
	}
	solver, err := analyze.NewSolver(game.Game)
	if err != nil {
		return nil
	}
	mends := map[string]mend{}
	for number := uint64(1); number < uint64(count); number++ {
		result := solver.Solve(game.Game.BoardNumbered(number))
		if !result.Proven {
			continue
		}
		changes, amounts, excess := game.Changes(result.Solution), mend{}, ""
		for light, amount := range m.Unpack(changes, m.Lights) {
			if amount > 0 {
				amounts[light] = int(amount)
			}
		}
		for _, check := range checks { // in the page's order
			excess += strconv.Itoa((m.States - m.Dot(check, changes)) % m.States)
		}
		mends[excess] = amounts
	}
	return mends
}

// script returns a page's module: the parts that every page has, and then its own. The page runs the same text again
// in a worker, to solve boards without freezing.
func script(own ...string) template.JS {
	var parts []string
	shared := strings.Fields("lights.js board.js words.js marking.js solving.js address.js taps.js play.js")
	for _, name := range append(shared, own...) {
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
