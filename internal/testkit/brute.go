// Package testkit holds what the tests of several packages share. Only tests import it.
package testkit

import (
	"math"
	"slices"

	"lightsout/puzzle"
)

// Truth is what brute force finds of one board.
type Truth struct {
	Solutions, Minimum, Optimal int
	Solution                    uint64
	Canonical                   bool
}

// BruteForce plays every set of presses, and returns the truth about each board by its number.
func BruteForce(game puzzle.Game) []Truth {
	p, goals, boards := newPlayer(game)
	truths := make([]Truth, boards)
	var costs []int
	if game.IsLitOnly() {
		costs = LegalCosts(game)
	}
	var play func(button, board, count int, presses uint64)
	play = func(button, board, count int, presses uint64) {
		for times := 0; button >= 0 && times < p.states; times++ {
			play(button-1, board, count+times, presses*uint64(p.states)+uint64(times))
			board = p.unpress(board, button)
		}
		if button >= 0 {
			return
		}
		truth := &truths[board]
		truth.Solutions++
		if costs != nil {
			count = int(min(uint(costs[presses]), math.MaxInt32))
		}
		if truth.Solutions == 1 || count < truth.Minimum {
			truth.Minimum, truth.Solution, truth.Optimal = count, presses, 0
		}
		if count == truth.Minimum {
			truth.Optimal, truth.Solution = truth.Optimal+1, min(truth.Solution, presses)
		}
	}
	for _, goal := range goals {
		play(len(p.buttons)-1, goal, 0, 0)
	}
	group := Must(game.Group())
	for number := range truths {
		truths[number].Canonical = !slices.ContainsFunc(group, func(symmetry puzzle.Symmetry) bool {
			image := 0
			for cell, place := range p.places {
				image += number / place % p.states * p.places[symmetry[cell]]
			}
			return image < number
		})
	}
	return truths
}

// ByMinimum counts the solvable boards of each minimum.
func ByMinimum(truths []Truth) (boards []int) {
	for _, truth := range truths {
		if truth.Solutions > 0 {
			boards = append(boards, make([]int, max(0, truth.Minimum+1-len(boards)))...)
			boards[truth.Minimum]++
		}
	}
	return boards
}

// Of returns the truth about one of a game's boards.
func Of(truths []Truth, game puzzle.Game, board puzzle.Board) Truth {
	return truths[game.Number(game.Digits(board)).Int64()]
}
