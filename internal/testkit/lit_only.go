package testkit

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/puzzle"
)

// LegalCosts returns the length of each press set's shortest legal order in a lit-only game, or -1 if it has none.
// It relaxes every set again and again, until none improves.
func LegalCosts(game puzzle.Game) []int {
	p, _, _ := newPlayer(game)
	costs, boards := slices.Repeat([]int{-1}, 1<<len(p.buttons)), make([]int, 1<<len(p.buttons))
	for set := 1; set < len(boards); set++ {
		boards[set] = p.unpress(boards[set&(set-1)], bits.TrailingZeros(uint(set)))
	}
	costs[0] = 0
	for improves := true; improves; {
		improves = false
		for set, board := range boards {
			for number, button := range p.buttons {
				after := costs[set^1<<number]
				if board&p.places[button.Cell] != 0 && after >= 0 && (costs[set] < 0 || after+1 < costs[set]) {
					costs[set], improves = after+1, true
				}
			}
		}
	}
	return costs
}

// WantLegalOrder checks that an order can be played on the board that a set of buttons solves, and leaves it dark.
func WantLegalOrder(t testing.TB, game puzzle.Game, set iter.Seq[int], order []int) {
	t.Helper()
	board := game.Press(game.Dark(), game.PressesOf(slices.Collect(set)...))
	if left, err := game.Play(board, order...); err != nil || left.Count() > 0 {
		t.Fatalf("the order %v on %s leaves %s: %v", order, board, left, err)
	}
}

// EachLitOnlyGame runs a subtest for a few small boards, and so many random graphs whose buttons are in any order.
func EachLitOnlyGame(t *testing.T, graphs int, test func(t *testing.T, game puzzle.Game)) {
	t.Helper()
	texts := []string{
		"1x1", "5x1", "3x2", "3x3", "3x3 wrap", "3x3 x", "4x3 moore", "3x3 rowcol", "4x2 hex wrap",
		"3x3 hex shape=11/111/11", "3x3 shape=101/111/101 all-symmetries",
	}
	for i := range texts {
		texts[i] += " lit-only"
	}
	random := rand.New(rand.NewPCG(12, 12))
	for range graphs {
		lights := 2 + random.IntN(8)
		file := randomGraph(random, 2, lights)
		delete(file, "rule")
		var buttons []map[string]any
		for _, button := range Game(t, string(Must(json.Marshal(file)))).Buttons() {
			buttons = append(buttons, map[string]any{"at": button.Cell, "toggles": button.Toggles})
		}
		random.Shuffle(lights, func(i, j int) { buttons[i], buttons[j] = buttons[j], buttons[i] })
		file = map[string]any{"size": fmt.Sprint(lights, "x1"), "buttons": buttons, "lit_only": true}
		texts = append(texts, string(Must(json.Marshal(file))))
	}
	for _, text := range texts {
		game := Game(t, text)
		t.Run(game.String(), func(t *testing.T) { test(t, game) })
	}
}

// NearBoards searches breadth first from the goal of a two-state game of any size, and returns the boards of each
// minimum up to the most.
func NearBoards(game puzzle.Game, most int) []map[puzzle.Board]bool {
	byMinimum, seen := []map[puzzle.Board]bool{{game.Goal(): true}}, map[puzzle.Board]bool{game.Goal(): true}
	buttons := game.Buttons()
	for presses := range most {
		byMinimum = append(byMinimum, map[puzzle.Board]bool{})
		for board := range byMinimum[presses] {
			for _, button := range buttons {
				before := puzzle.BoardOf(game.Size, append(board.Cells(), button.Toggles...)...)
				if !seen[before] && (!game.IsLitOnly() || before.Has(button.Cell)) {
					seen[before], byMinimum[presses+1][before] = true, true
				}
			}
		}
	}
	return byMinimum
}
