// Package record answers levels, and prints the records of solve and generate.
package record

import (
	"fmt"
	"iter"
	"math/big"

	"lightsout/analyze"
	"lightsout/internal/pack"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

const (
	maxListedSolutions = 1 << 20
	maxSolverBytes     = 256 << 20
)

// Record is a level and all that was asked about it.
type Record struct {
	pack.Level
	game *gameFields
	analyze.Result
	Solutions *big.Int               // shared between records; never changed
	Proof     *analyze.Proof         // if unsolvable
	All       iter.Seq[puzzle.Board] // if asked for: every solution, smallest first
	Rating    *analyze.Rating
	Pressed   int // in the rated attempt, counting repeats
}

// Solvers answers for levels of any game, and keeps their algebra. The zero value is ready.
type Solvers struct {
	known  map[puzzle.Game]*solver
	latest *solver
	bytes  int
}

type solver struct {
	*analyze.Solver
	solutions *big.Int
	fields    gameFields
}

// gameFields is how records name a game. It is worked out once for each.
type gameFields struct {
	rule, wrap         any
	ruleText, wrapText string
	text               string // empty for a plain game
	buttons            []puzzle.Button
}

func fieldsOf(game puzzle.Game) gameFields {
	rule, wrap := game.Field("rule"), game.Field("wrap")
	fields := gameFields{rule: rule, wrap: wrap, wrapText: fmt.Sprint(wrap), buttons: game.Buttons()}
	fields.ruleText, _ = rule.(string)
	if !game.IsPlain() {
		fields.text = game.String()
	}
	return fields
}

var noSolutions = new(big.Int)

func (s *Solvers) of(game puzzle.Game) (*solver, error) {
	if s.latest != nil && s.latest.Game() == game {
		return s.latest, nil
	}
	if s.known[game] == nil {
		made, err := analyze.NewSolver(game)
		if err != nil {
			return nil, err
		}
		// A solver's matrices have about this many bytes.
		size := game.Size.Cells() * (game.Size.Cells()/4 + 128)
		if game.States() > 2 {
			size *= 8
		}
		if s.known == nil || s.bytes+size > maxSolverBytes {
			s.known, s.bytes = map[puzzle.Game]*solver{}, 0
		}
		s.known[game], s.bytes = &solver{made, made.SolutionsPerBoard(), fieldsOf(game)}, s.bytes+size
	}
	s.latest = s.known[game]
	return s.latest, nil
}

// Questions are the extras that a record may answer.
type Questions struct {
	All     bool
	Attempt *string // a player's presses
	Game    bool    // a CSV column for the game's text, even if the first record's game is plain
}

// Record solves a level.
func (s *Solvers) Record(level pack.Level, asked Questions) (Record, error) {
	solver, err := s.of(level.Game)
	if err != nil {
		return Record{}, err
	}
	if asked.All && solver.solutions.Cmp(big.NewInt(maxListedSolutions)) > 0 {
		return Record{}, fmt.Errorf("%s has %s solutions per board, but --all lists at most 2^20", level.Game, prose.Factors(solver.solutions))
	}
	record := Record{Level: level, game: &solver.fields, Solutions: solver.solutions}
	if asked.Attempt == nil {
		record.Result = solver.Solve(level.Board)
	} else {
		buttons, err := level.Game.ParseButtons(*asked.Attempt)
		if err != nil {
			return Record{}, fmt.Errorf("--attempt: %w", err)
		}
		record.Rating, record.Pressed = new(solver.Rate(level.Board, buttons)), len(buttons)
		record.Result = record.Rating.Best
	}
	if !record.Solvable {
		proof, _ := solver.Disprove(level.Board)
		record.Proof, record.Solutions = &proof, noSolutions
	}
	if asked.All {
		record.All = solver.SolutionsBySize(level.Board)
	}
	return record, nil
}
