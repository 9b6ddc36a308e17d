// Package answer solves levels of any game, and puts what it finds into words.
package answer

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
	"lightsout/internal/limits"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const maxListedSolutions = 1 << 20

// Questions are what is asked about a level. The zero value asks for its minimum, or the proof that it has none.
type Questions struct {
	All                 bool
	Attempt             *string // a player's presses, for a level that has none of its own
	Canonical           bool
	Closest             bool // of any board
	ClosestIfUnsolvable bool

	SkipMinimum, SkipProof bool
	// KeepsBadAttempts makes an attempt that cannot be read part of the answer, and not an error.
	KeepsBadAttempts bool
}

// QuestionsFor asks for some work, and no more.
func QuestionsFor(needs schema.Work) Questions {
	return Questions{
		All: needs&schema.AllSolutions != 0, Canonical: needs&schema.CanonicalForm != 0,
		Closest: needs&schema.ClosestBoard != 0, KeepsBadAttempts: needs&schema.AttemptError != 0,
		SkipMinimum: needs&schema.Minimum == 0, SkipProof: needs&schema.Proof == 0,
	}
}

// Answer is a level and all that was asked about it.
type Answer struct {
	pack.Level
	*gameCache
	analyze.Result
	Solutions      *big.Int               // shared between answers; never changed
	Proof          *analyze.Proof         // if unsolvable
	Closest        *analyze.Closest       // if asked for, unless play is lit-only
	All            iter.Seq[puzzle.Board] // if asked for: every solution, smallest first
	Rating         *analyze.Rating
	Pressed        []int         // the buttons of the rated attempt, with any repeats
	SaysUnsolvable bool          // The attempt is that word, in place of presses.
	AttemptError   error         // why there is no Rating
	Canonical      *puzzle.Board // if asked for
}

var noSolutions = new(big.Int)

// Answer solves one level.
func (s *Solvers) Answer(level pack.Level, asked Questions) (a Answer, err error) {
	err = s.NewWorker(func() error { return nil }).Answer(&a, &level, asked)
	return a, err
}

// Worker answers for one goroutine.
type Worker struct {
	solvers        *Solvers
	beforeLongWork func() error
	latest         *gameCache
}

// NewWorker is given a function to call before a level that takes much time or memory. In a pool, that should wait for
// all earlier levels, so that their answers are not held up, and so that only one such level is in hand at a time.
func (s *Solvers) NewWorker(beforeLongWork func() error) *Worker {
	return &Worker{solvers: s, beforeLongWork: beforeLongWork}
}

func (w *Worker) cacheOf(game *puzzle.Game, asked Questions) (known *gameCache, err error) {
	if game.Size.Cells() > limits.Small { // Even its algebra is large, and so the worker does not hold on to it.
		if err := w.beforeLongWork(); err != nil {
			return nil, err
		}
		return w.solvers.of(*game)
	}
	if w.latest == nil || w.latest.game != *game {
		if w.latest, err = w.solvers.of(*game); err != nil {
			return nil, err
		}
	}
	const mostListedBits = 4
	if w.latest.takesLong || asked.All && w.latest.SolutionsPerBoard.BitLen() > mostListedBits {
		err = w.beforeLongWork()
	}
	return w.latest, err
}

// Answer solves a level into a.
func (w *Worker) Answer(a *Answer, level *pack.Level, asked Questions) error {
	isSmall := level.Game.Size.Cells() <= limits.Small
	if asked.Closest && !isSmall {
		return limits.NeedsSmall("the closest board", level.Game.Size.Cells())
	}
	game, err := w.cacheOf(&level.Game, asked)
	if err == nil && level.PressesAs.IsNumbers() {
		err = level.PressesAs.Check(level.Game)
	}
	if err != nil {
		return err
	}
	if asked.All && game.SolutionsPerBoard.Cmp(big.NewInt(maxListedSolutions)) > 0 {
		return fmt.Errorf("%s has %s solutions per board, but --all lists at most 2^20",
			level.Game, prose.Factors(game.SolutionsPerBoard))
	}
	*a = Answer{gameCache: game, Solutions: game.SolutionsPerBoard}
	if a.Level = *level; asked.Canonical {
		group, err := game.Group()
		if err != nil {
			return err
		}
		a.Canonical = new(group.Canonical(level.Board))
	}
	if err := a.solve(asked); err != nil {
		return err
	}
	if !a.Solvable {
		a.Solutions = noSolutions
	}
	if !a.Solvable && !asked.SkipProof {
		proof, _ := game.solver.Disprove(level.Board)
		a.Proof = &proof
	}
	if (asked.Closest || asked.ClosestIfUnsolvable && !a.Solvable) && !a.Game.IsLitOnly() && isSmall {
		closest, err := game.solver.Closest(context.Background(), level.Board)
		if err != nil {
			return err
		}
		a.Closest = &closest
	}
	if asked.All {
		a.All = game.solver.SolutionsBySize(level.Board)
	}
	return nil
}

// solve sets the result, and the rating of any attempt.
func (a *Answer) solve(asked Questions) (err error) {
	var buttons []int
	var left puzzle.Board
	attempt := cmp.Or(a.Attempt, asked.Attempt)
	if attempt != nil {
		switch buttons, left, err = a.Play(*attempt); {
		case err == nil:
		case strings.EqualFold(strings.Trim(*attempt, " \t\r\n.[]\""), "unsolvable"):
			a.SaysUnsolvable, left = true, a.Board
		case asked.KeepsBadAttempts:
			a.AttemptError, attempt, buttons = err, nil, nil
		case a.Attempt != nil:
			return fmt.Errorf("%s: the attempt: %w; to go on past such attempts, add attempt_error to --fields",
				a.Place(), err)
		default:
			return fmt.Errorf("--attempt: %w", err)
		}
		a.Pressed = buttons
	}
	switch {
	case asked.SkipMinimum && attempt != nil:
		a.Rating = &analyze.Rating{Presses: a.Game.PressesOf(buttons...), Left: left}
		fallthrough
	case asked.SkipMinimum:
		a.Solvable = a.solver.Solvable(a.Board)
	case attempt != nil:
		a.Rating = new(a.solver.Rate(a.Board, buttons))
		a.Result = a.Rating.Best
	default:
		a.Result = a.solver.Solve(a.Board)
	}
	return nil
}

// Reaches returns the state that the solution ends in, or false if there is none or the game gives no choice.
func (a *Answer) Reaches() (state int, isChosen bool) {
	if !a.Solvable || !a.Game.GoalIsAnyState() {
		return 0, false
	}
	return int(a.Game.Digits(a.Game.Press(a.Board, a.Solution))[0]), true
}

// AttemptSolves reports whether the rated attempt is a right answer: presses that solve the board, or a true word that
// none can.
func (a *Answer) AttemptSolves() bool {
	if a.SaysUnsolvable {
		return !a.Solvable
	}
	return a.Game.IsSolved(a.Rating.Left)
}

// Counted names the presses of the rated attempt that count: those left once repeats cancel or, in lit-only play, all.
func (a *Answer) Counted() []string {
	if a.Game.IsLitOnly() {
		return a.namesOf(a.Pressed)
	}
	return a.namesOf(a.Game.ButtonsOf(a.Rating.Presses))
}

// Knows reports whether the answer is certain of the fields that are known in some case.
func (a *Answer) Knows(when schema.Known) bool {
	switch when {
	case schema.IfProven:
		return a.Proven || !a.Solvable
	case schema.IfCounted:
		return a.OptimalSolutions > 0 || !a.Solvable
	case schema.IfClosestProven:
		return a.Closest != nil && a.Closest.Proven && a.Closest.Way.Proven
	}
	return true
}
