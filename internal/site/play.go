package site

import (
	"errors"

	"lightsout/analyze"
	"lightsout/puzzle"
	"lightsout/report"
)

const (
	mostMinimaOffered    = 24
	boardsPerMinimum     = 8
	mostSolutionsShipped = 16
	largestPlayedNullity = 20 // beyond this, proving each board's minimum takes too long
)

// play is all that the page's script knows. It holds no solver: hints come from these solutions.
type play struct {
	Width   int        `json:"width"`
	Toggles [][]int    `json:"toggles"`
	Levels  []playable `json:"levels"`
}

type playable struct {
	Minimum   int     `json:"minimum"`
	Lights    []int   `json:"lights"`
	Solutions [][]int `json:"solutions"` // the first is optimal
}

// playOf returns nil for a game that has no boards to offer.
func playOf(figures *report.Figures) (*play, error) {
	game := figures.Game
	if figures.Solutions.BitLen()-1 > largestPlayedNullity || !game.IsPlain() {
		return nil, nil
	}
	solver, err := analyze.NewSolver(game)
	if err != nil {
		return nil, err
	}
	p := &play{Width: game.Size.Width}
	for cell := range game.Size.Cells() {
		p.Toggles = append(p.Toggles, game.Toggles(cell).Cells())
	}
	for _, minimum := range minimaOffered(figures) {
		request := analyze.Request{Presses: minimum, Count: boardsPerMinimum}
		if figures.ByMinimum != nil && figures.ByMinimum[minimum].IsInt64() {
			request.Count = int(min(boardsPerMinimum, figures.ByMinimum[minimum].Int64()))
		}
		boards, err := solver.Generate(request)
		if errors.Is(err, analyze.ErrTooFew) {
			break // harder boards are rarer still
		} else if err != nil {
			return nil, err
		}
		for _, board := range boards {
			p.Levels = append(p.Levels, playable{minimum, board.Cells(), someSolutions(solver, board)})
		}
	}
	if len(p.Levels) == 0 {
		return nil, nil
	}
	return p, nil
}

// minimaOffered returns every minimum of a small game. For a large one it returns the easy ones, then
// even steps up to the largest.
func minimaOffered(figures *report.Figures) (minima []int) {
	const easy = mostMinimaOffered / 2
	most := figures.Maximum()
	if figures.ByMinimum == nil {
		most = easy
	}
	for i := 1; i <= min(most, mostMinimaOffered); i++ {
		if i <= easy || most <= mostMinimaOffered {
			minima = append(minima, i)
		} else {
			minima = append(minima, easy+(most-easy)*(i-easy)/(mostMinimaOffered-easy))
		}
	}
	return minima
}

func someSolutions(solver *analyze.Solver, board puzzle.Board) [][]int {
	best := solver.Solve(board).Solution
	solutions := [][]int{best.Cells()}
	for solution := range solver.Solutions(board) {
		if len(solutions) == mostSolutionsShipped {
			break
		}
		if solution != best {
			solutions = append(solutions, solution.Cells())
		}
	}
	return solutions
}
