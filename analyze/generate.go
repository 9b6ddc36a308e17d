package analyze

import (
	"errors"
	"fmt"
	"strings"

	"lightsout/internal/linear"
	"lightsout/internal/sample"
	"lightsout/puzzle"
)

// All is the Count of a Request that asks for every board of the class.
const All = -1

// Any is the Presses of a Request that draws from all solvable boards.
const Any = sample.AnyPresses

// Request asks for boards whose minimum is exactly Presses.
type Request struct {
	Presses int
	Count   int
	Seed    uint64

	// Distinct gives no two boards that a symmetry maps onto each other. Each such class is equally
	// likely, and comes in a random orientation.
	Distinct      bool
	UniqueOptimum bool           // only boards with one optimal solution
	Symmetric     bool           // only boards that a mirror or half turn of the game leaves unchanged
	Lights        *Range         // if set, only boards with so many lights on
	Exclude       []puzzle.Board // never these boards, nor with Distinct their images

	// AtMost has the boards of a short class returned beside the error that says how short it is.
	AtMost bool
	// Search, from 1, searches for boards that are too rare to draw, with so many times a budget of a few
	// seconds' work for each. Their minimum is exact, but they are not equally likely.
	Search int
}

// Range is the integers from Low to High, inclusive.
type Range struct {
	Low, High int
}

// ErrTooFew matches the error of a request for more boards than exist or can be found.
var ErrTooFew = errors.New("too few boards")

// ErrPastMaximum also matches it if no board needs so many presses, or more.
var ErrPastMaximum = errors.New("past the largest minimum")

type tooFewError struct {
	error
	pastMaximum bool
}

func (e tooFewError) Is(target error) bool {
	return target == ErrTooFew || target == ErrPastMaximum && e.pastMaximum
}

// Generate returns boards with the requested minimum, each equally likely and none twice.
// It returns all that were asked for, or an error.
//
// The same request gives the same boards on every machine and in every release, and a larger Count
// only appends.
func (s *Solver) Generate(request Request) ([]puzzle.Board, error) {
	game, limit := s.m.Game, sample.MaxBoards(s.m.Game)
	switch {
	case !s.m.SolutionsWithin(linear.MaxProvenSolutions):
		return nil, fmt.Errorf("%s has %s solutions per board, but a minimum is proven only up to 2^24", game, linear.Factors(s.m.Solutions))
	case request.Presses < 0 && request.Presses != Any || request.Count < 1 && request.Count != All:
		return nil, fmt.Errorf("cannot generate %d boards of %d presses", request.Count, request.Presses)
	case request.Count > limit && !sample.AlwaysListable(game):
		return nil, fmt.Errorf("%d boards are too many; the limit for %s is %d", request.Count, game.Size, limit)
	}

	class := sample.Class{
		Presses: request.Presses, Distinct: request.Distinct, UniqueOptimum: request.UniqueOptimum,
		Symmetric: request.Symmetric, MostLights: s.m.Lights, Exclude: request.Exclude,
	}
	if request.Lights != nil {
		class.FewestLights, class.MostLights = request.Lights.Low, request.Lights.High
	}
	stream := sample.NewStream(s.m, s.symmetries(), class, request.Seed)
	if request.Search > 0 {
		stream.UseSearch(request.Search)
	}
	if request.Count == All && !stream.Listable() {
		return nil, fmt.Errorf("the %s boards that need %s are too many to go through; ask for a number of them", game, request.describe())
	}
	var boards []puzzle.Board
	for len(boards) != request.Count {
		board, ok := stream.Next()
		if !ok && (request.Count != All || len(boards) == 0) {
			err := s.tooFew(request, stream, len(boards))
			if request.AtMost {
				return boards, err
			}
			return nil, err
		}
		if !ok {
			break
		}
		boards = append(boards, board)
	}
	return boards, nil
}

func (s *Solver) tooFew(request Request, stream *sample.Stream, found int) error {
	if found > 0 || request.Presses <= s.quickCensus().AtMost {
		return tooFewError{error: s.shortage(request, stream, found)}
	}
	most := fmt.Sprint("the most is ", s.quickCensus().AtMost)
	if s.quickCensus().AtLeast < s.quickCensus().AtMost {
		most = fmt.Sprint("none needs more than ", s.quickCensus().AtMost)
	}
	return tooFewError{fmt.Errorf("no %s board needs %s; %s", s.m.Game, Request{Presses: request.Presses}.describe(), most), true}
}

func (s *Solver) shortage(request Request, stream *sample.Stream, found int) error {
	game := s.m.Game
	switch {
	case stream.Searches():
		return fmt.Errorf("the search found only %d of %d %s boards that need %s; --effort lets it go on for longer",
			found, request.Count, game, request.describe())
	case !stream.Listable():
		return fmt.Errorf("%s boards that need %s are too rare to sample, if they exist: %d draws in a row failed, with %d of %d found; "+
			"--search looks for them instead",
			game, request.describe(), stream.Patience(), found, request.Count)
	case found == 0:
		return fmt.Errorf("no %s board needs %s", game, request.describe())
	case found == 1:
		return fmt.Errorf("%s has only 1 board that needs %s, not %d", game, request.describe(), request.Count)
	}
	return fmt.Errorf("%s has only %d boards that need %s, not %d", game, found, request.describe(), request.Count)
}

func (r Request) describe() string {
	var filters []string
	note := func(applies bool, filter string) {
		if applies {
			filters = append(filters, filter)
		}
	}
	note(r.UniqueOptimum, "with one optimal solution")
	note(r.Symmetric, "symmetric")
	if r.Lights != nil {
		filters = append(filters, fmt.Sprintf("with %d to %d lights", r.Lights.Low, r.Lights.High))
	}
	note(len(r.Exclude) > 0, "not excluded")
	note(r.Distinct, "up to symmetry")

	text := fmt.Sprintf("%d presses", r.Presses)
	switch r.Presses {
	case 1:
		text = "1 press"
	case Any:
		text = "any number of presses"
	}
	if len(filters) > 0 {
		text += " (" + strings.Join(filters, ", ") + ")"
	}
	return text
}
