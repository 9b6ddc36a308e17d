// Package answer solves levels of any game, and puts what it finds into words.
package answer

import (
	"fmt"
	"iter"
	"math/big"

	"lightsout/analyze"
	"lightsout/internal/pack"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const maxListedSolutions = 1 << 20

// Questions are the extras that may be asked about a level.
type Questions struct {
	All     bool
	Attempt *string // a player's presses
}

// Answer is a level and all that was asked about it.
type Answer struct {
	pack.Level
	*shared
	analyze.Result
	Solutions *big.Int               // shared between answers; never changed
	Proof     *analyze.Proof         // if unsolvable
	All       iter.Seq[puzzle.Board] // if asked for: every solution, smallest first
	Rating    *analyze.Rating
	Pressed   int // in the rated attempt, counting repeats
}

var noSolutions = new(big.Int)

// Answer solves a level.
func (s *Solvers) Answer(level pack.Level, asked Questions) (Answer, error) {
	game, err := s.of(level.Game)
	if err != nil {
		return Answer{}, err
	}
	if asked.All && game.solutions.Cmp(big.NewInt(maxListedSolutions)) > 0 {
		return Answer{}, fmt.Errorf("%s has %s solutions per board, but --all lists at most 2^20",
			level.Game, prose.Factors(game.solutions))
	}
	a := Answer{Level: level, shared: game, Solutions: game.solutions}
	if asked.Attempt == nil {
		a.Result = game.solver.Solve(level.Board)
	} else {
		buttons, err := level.Game.ParseButtons(*asked.Attempt)
		if err != nil {
			return Answer{}, fmt.Errorf("--attempt: %w", err)
		}
		a.Rating, a.Pressed = new(game.solver.Rate(level.Board, buttons)), len(buttons)
		a.Result = a.Rating.Best
	}
	if !a.Solvable {
		proof, _ := game.solver.Disprove(level.Board)
		a.Proof, a.Solutions = &proof, noSolutions
	}
	if asked.All {
		a.All = game.solver.SolutionsBySize(level.Board)
	}
	return a, nil
}

// Reaches returns the state that the solution ends in, or false if there is none or the game gives no choice.
func (a *Answer) Reaches() (state int, isChosen bool) {
	if !a.Solvable || !a.Game.GoalIsAnyState() {
		return 0, false
	}
	return int(a.Game.Digits(a.Game.Press(a.Board, a.Solution))[0]), true
}
