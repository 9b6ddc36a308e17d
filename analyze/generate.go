package analyze

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/engine/sample"
	"lightsout/internal/limits"
	"lightsout/internal/pool"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// All is the Count of a Request that asks for every board that it describes.
const All = -1

// Any is the Presses of a Request that draws from all solvable boards.
const Any = sample.AnyPresses

// Request asks for boards whose minimum is exactly Presses.
type Request struct {
	Presses int
	Count   int
	Seed    uint64

	// Distinct gives no two boards that the game's Group maps onto each other. Each such orbit is equally
	// likely, and comes in a random orientation.
	Distinct      bool
	UniqueOptimum bool           // only boards with one optimal solution
	Symmetric     bool           // only boards that a mirror or half turn of the game leaves unchanged
	Axes          []string       // if set, only those that one of these does; see puzzle.Axes
	Lights        *Range         // if set, only boards with so many lights on
	Exclude       []puzzle.Board // never these boards, nor with Distinct their images

	// AtMost returns the boards that do exist, if they are too few, beside the error that says so.
	AtMost bool
	// Search, from 1, searches for boards that are too rare to draw, with so many times a budget of a few
	// seconds' work for each. Their minimum is exact, but they are not equally likely.
	Search int
	// OnlyDraw gives up where drawing does, even in a game whose boards are few enough to go through.
	OnlyDraw bool
}

// searches is false for a request of all boards, which must be exact.
func (r Request) searches() bool { return r.Search > 0 && r.Count != All }

// Range is the integers from Low to High, inclusive.
type Range struct {
	Low, High int
}

// Generate returns boards with the requested minimum, each equally likely and none twice.
// It returns all that were asked for, or an error.
//
// The same request gives the same boards on every machine and in every release, and a larger Count
// only appends.
func (s *Solver) Generate(request Request) ([]puzzle.Board, error) {
	return s.GenerateContext(context.Background(), request)
}

// GenerateContext is Generate, but stops with the context's error once that is cancelled.
func (s *Solver) GenerateContext(ctx context.Context, request Request) ([]puzzle.Board, error) {
	finder := s.finder()
	defer s.finders.Put(finder)
	stream, err := s.streamOf(ctx, finder, request)
	if err != nil {
		return nil, err
	}
	progress := pool.Options{Progress: s.progress}
	defer progress.Report(int64(request.Count), int64(request.Count))
	if request.searches() {
		stream.UseSearch(request.Search, s.progress)
	}
	var boards []puzzle.Board
	for len(boards) != request.Count {
		if request.Count != All && !stream.Searches() { // a search shows its own progress
			progress.Report(int64(len(boards)), int64(request.Count))
		}
		board, ok := stream.Next()
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !ok {
			break
		}
		boards = append(boards, board)
	}
	switch {
	case stream.IsUndecided():
		return nil, s.undecided(request)
	case len(boards) == request.Count, request.Count == All && len(boards) > 0:
		return boards, nil
	case request.AtMost:
		return boards, s.tooFew(request, stream, len(boards))
	}
	return nil, s.tooFew(request, stream, len(boards))
}

// IsUniform reports whether every board that a request allows is equally likely. That is so unless it asks for a
// Search, and its boards are of a kind that is searched for.
func (s *Solver) IsUniform(request Request) bool {
	if !request.searches() {
		return true
	}
	stream, err := s.streamOf(context.Background(), s.finder(), request)
	return err != nil || !stream.CanSearch()
}

// streamOf refuses a request that is past a limit.
func (s *Solver) streamOf(ctx context.Context, finder *minimum.Finder, request Request) (*sample.Stream, error) {
	game, limit := s.m.Game, sample.MaxBoards(s.m.Game)
	finder.Progress = nil // The boards are the progress.
	switch unproven := s.checkProvable(finder, request.Presses); {
	case unproven != nil && request.Presses != None:
		return nil, unproven
	case request.Presses < 0 && request.Presses != Any && request.Presses != None, request.Count < 1 &&
		request.Count != All:
		return nil, fmt.Errorf("cannot generate %d boards of %d presses", request.Count, request.Presses)
	case request.Count > limit && !sample.AlwaysListable(s.m):
		return nil, fmt.Errorf("%d boards are too many; the limit for %s is %d", request.Count, game.Size, limit)
	case s.m.IsLarge() && (request.Symmetric || request.Axes != nil) &&
		(request.Presses < 0 || request.Presses > sample.MostSymmetricPresses):
		return nil, fmt.Errorf("past %s, a symmetric board is made only for a minimum of up to %s",
			prose.Count(limits.Small, "light"), prose.Count(sample.MostSymmetricPresses, "press"))
	}
	for _, board := range request.Exclude {
		if err := game.CheckBoard(board); err != nil {
			return nil, err
		}
	}
	bucket := sample.Bucket{
		Presses: request.Presses, Distinct: request.Distinct, UniqueOptimum: request.UniqueOptimum,
		MostLights: s.m.Lights, Exclude: request.Exclude,
	}
	if request.Lights != nil {
		bucket.FewestLights, bucket.MostLights = request.Lights.Low, request.Lights.High
	}
	var group puzzle.Symmetries
	var err error
	if request.Symmetric || request.Axes != nil {
		bucket.Symmetric = true
		bucket.Mirrors, err = game.Mirrors(request.Axes...)
	}
	if request.Distinct && err == nil {
		group, err = s.group()
	}
	if err != nil {
		return nil, err
	}
	var stream *sample.Stream
	if request.Presses == None {
		stream, err = s.unsolvableStream(ctx, group, bucket, request.Seed)
	} else {
		stream = sample.NewStream(ctx, s.m, finder, group, bucket, request.Seed)
		stream.IsHopeless = func() bool { return request.Presses > s.quickCensus().AtMost }
	}
	if err != nil {
		return nil, err
	}
	if request.OnlyDraw {
		stream.OnlyDraw()
	}
	if request.Count == All {
		stream.WillBeListed()
	}
	if request.Count == All && !stream.Listable() {
		return nil, fmt.Errorf("the %s boards that need %s are too many to list; ask for a number of them, "+
			"since neither --effort nor --search lists more",
			game, request.describe())
	}
	return stream, nil
}

// checkProvable says why no board of a minimum could be shown to have it, or returns nil.
func (s *Solver) checkProvable(finder *minimum.Finder, presses int) error {
	err := finder.Check()
	if err == nil || s.m.Costs.IsLitOnly && (presses >= 0 || minimum.HasFewBoards(s.m)) {
		return nil
	}
	isTooMany := func(presses int) bool {
		steps, exists := finder.ShortProof(presses)
		return !exists || steps > budget.ForProof.Times(s.effort).Steps
	}
	switch most := sort.Search(s.m.Buttons*s.m.States, isTooMany) - 1; {
	case presses >= 0 && presses <= most:
		return nil
	case most > 0:
		return fmt.Errorf("%w; at this effort, ask for at most %s", err, prose.Count(most, "press"))
	}
	return err
}

// CheckLimits refuses at once requests that, alone or together, are sure to pass a limit of Generate.
func (s *Solver) CheckLimits(requests ...Request) error {
	limit, total := int64(sample.MaxBoards(s.m.Game)), int64(0)
	isNone := func(request Request) bool { return request.Presses == None }
	// A small game has too few boards to reach the limit, and says how many instead.
	if sample.AlwaysListable(s.m) && s.m.Solvable().Int64() <= limit && !slices.ContainsFunc(requests, isNone) {
		return nil
	}
	for _, request := range requests {
		boards := min(int64(request.Count), limit+1)
		if request.Count == All {
			stream, err := s.streamOf(context.Background(), s.finder(), request)
			if errors.Is(err, ErrTooFew) {
				continue
			} else if err != nil {
				return err
			}
			boards = stream.AtLeast()
		}
		total += boards
		if total > limit {
			return fmt.Errorf("that is too many boards; the limit for %s is %d in all", s.m.Game.Size, limit)
		}
	}
	return nil
}
