// Package generation makes the levels of several minima together, as one run of generate does.
package generation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"lightsout/analyze"
	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/engine/sample"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/puzzle"
)

// Largest stands, among a plan's minima, for the largest that the game has.
const Largest = -1

// Plan is what one run is to make.
type Plan struct {
	Game      puzzle.Game
	PressesAs puzzle.PressNotation
	// Request holds all that the minima share.
	Request analyze.Request
	// Counts holds the boards wanted of each minimum, or 0 for the Request's count.
	Counts map[int]int
	// Effort multiplies the budget for finding the largest minimum, and for proving any. 0 means the default.
	Effort int
	// Warn is told of each short bucket that is not the run's error, and of boards that are not equally likely.
	Warn func(error)
	// Progress, if set, is told how many of each minimum's boards are made.
	Progress func(done, total int64)

	largest int // once it is found
}

// Exclude leaves out a level's board, and reports false if it is of another game.
func (p *Plan) Exclude(level pack.Level) bool {
	isOurs := level.Game.WithAllSymmetries(p.Game.HasAllSymmetries()) == p.Game
	if isOurs {
		p.Request.Exclude = append(p.Request.Exclude, level.Board)
	}
	return isOurs
}

// Levels is the boards that a run made, by minimum.
type Levels struct {
	Solutions *big.Int // of each board
	// GaveUp says that there are fewer than were asked for, though more may exist.
	GaveUp    bool
	effort    int
	pressesAs puzzle.PressNotation
	solver    *analyze.Solver
	byMinimum map[int][]puzzle.Board
}

// Run makes the boards of every minimum. Unless the request allows too few boards, it makes all or none.
func (p *Plan) Run(ctx context.Context) (Levels, error) {
	solver, err := analyze.NewSolver(p.Game)
	if err := cmp.Or(err, p.PressesAs.Check(p.Game)); err != nil {
		return Levels{}, err
	}
	p.Effort = cmp.Or(p.Effort, budget.DefaultEffort)
	solver = solver.WithProgress(p.Progress).WithEffort(p.Effort)
	requests, err := p.requests(ctx, solver)
	if err != nil {
		return Levels{}, err
	}
	levels, shortages, err := p.generate(ctx, solver, requests)
	if last := len(shortages) - 1; last >= 0 && !p.Request.AtMost {
		levels, shortages, err = Levels{}, shortages[:last], shortages[last]
	}
	if levels.Len() > 0 && slices.ContainsFunc(requests, func(r analyze.Request) bool { return !solver.IsUniform(r) }) {
		p.Warn(errors.New("these boards were searched for: each minimum is exact, but they are not equally likely"))
	}
	for _, shortage := range shortages {
		p.Warn(shortage)
		levels.GaveUp = levels.GaveUp || errors.Is(shortage, analyze.ErrGaveUp)
	}
	return levels, err
}

// requests returns one for each minimum, the easiest first.
func (p *Plan) requests(ctx context.Context, solver *analyze.Solver) (requests []analyze.Request, err error) {
	counts := maps.Clone(p.Counts)
	if count, asked := counts[Largest]; asked {
		most, err := p.findLargest(ctx, solver)
		if err != nil {
			return nil, err
		}
		if _, repeated := counts[most]; repeated {
			return nil, fmt.Errorf("the minimum %d is given twice, once as max", most)
		}
		delete(counts, Largest)
		counts[most], p.largest = count, most
	}
	for _, presses := range slices.Sorted(maps.Keys(counts)) {
		request := p.Request
		request.Presses, request.Count = presses, cmp.Or(counts[presses], request.Count)
		requests = append(requests, request)
	}
	return requests, solver.CheckLimits(requests...)
}

func (p *Plan) findLargest(ctx context.Context, solver *analyze.Solver) (int, error) {
	most, err := solver.MaxPresses(ctx, p.Effort)
	if err == nil && most.Low < most.High {
		err = fmt.Errorf("the largest minimum of %s is not known, but is from %d to %d; ask for a number of presses",
			p.Game, most.Low, most.High)
	}
	return most.High, err
}

// generate goes on past a short bucket, so that all of them can be named at once.
func (p *Plan) generate(
	ctx context.Context, solver *analyze.Solver, requests []analyze.Request,
) (levels Levels, shortages []error, err error) {
	levels = Levels{solver.SolutionsPerBoard(), false, p.Effort, p.PressesAs, solver, map[int][]puzzle.Board{}}
	hardest := requests[len(requests)-1].Presses
	for i, request := range requests {
		boards, err := p.generateOne(ctx, solver, &requests[i])
		levels.byMinimum[request.Presses] = boards
		switch made := levels.Len(); {
		case err != nil && !errors.Is(err, analyze.ErrTooFew):
			return Levels{}, nil, err
		case made > sample.MaxBoards(p.Game): // under filters that could not be counted beforehand
			return Levels{}, nil, solver.CheckLimits(analyze.Request{Count: made})
		case errors.Is(err, analyze.ErrPastMaximum) && request.Presses < hardest:
			return levels, append(shortages, fmt.Errorf("%w, so none needs more, up to %d, either", err, hardest)), nil
		case err != nil:
			shortages = append(shortages, err)
		}
	}
	return levels, shortages, nil
}

// generateOne makes the request a search if it is for the largest minimum, which is known to have a board, and none can
// be drawn.
func (p *Plan) generateOne(
	ctx context.Context, solver *analyze.Solver, request *analyze.Request,
) ([]puzzle.Board, error) {
	drawing, search := *request, *request
	drawing.OnlyDraw, search.Search = true, p.Effort
	_, asksLargest := p.Counts[Largest]
	if asksLargest && request.Presses == p.largest && request.Search == 0 && !solver.IsUniform(search) {
		switch boards, err := solver.GenerateContext(ctx, drawing); {
		case len(boards) == 0 && errors.Is(err, analyze.ErrTooFew):
			*request = search
		case err == nil:
			return boards, nil
		}
	}
	return solver.GenerateContext(ctx, *request)
}

// Len returns the number of levels.
func (l Levels) Len() (count int) {
	for _, boards := range l.byMinimum {
		count += len(boards)
	}
	return count
}

// Unnamed is the first number of levels that get no names.
const Unnamed = 0

// Source gives the levels, easiest first, named by numbers from the first. Each claims its minimum, unless it was drawn
// from any.
func (l Levels) Source(first int) pack.Source {
	digits, minima := max(3, len(strconv.Itoa(first+l.Len()-1))), slices.Sorted(maps.Keys(l.byMinimum))
	if len(minima) > 0 && minima[0] == analyze.None { // Unsolvable boards come last.
		minima = append(minima[1:], analyze.None)
	}
	var sources []pack.Source
	number := first
	for _, presses := range minima {
		boards, game, start, claims := l.byMinimum[presses], l.solver.Game(), number, []pack.Claim{{Presses: presses}}
		number += len(boards)
		sources = append(sources, pack.Listed(len(boards), game.Size.Cells(), func(index int) pack.Level {
			level := pack.Level{Game: game, Board: boards[index], PressesAs: l.pressesAs, Claims: claims}
			if first != Unnamed {
				level.Name = fmt.Sprintf("%0*d", digits, start+index)
			}
			return level
		}))
	}
	return pack.Joined(sources...)
}

// Solvers returns some that can solve the levels again.
func (l Levels) Solvers() *answer.Solvers {
	// Solving a board may have to find the short solution that making it only had to prove.
	solvers := &answer.Solvers{Effort: new(minimum.EffortToRefind * l.effort)}
	if l.solver != nil {
		solvers.Keep(l.solver)
	}
	return solvers
}

// Unsolved is a record.Solve that gives one of the levels only the minimum that it was made with.
func Unsolved(_ *answer.Worker, a *answer.Answer, _ int, level *pack.Level) error {
	*a = answer.Answer{Level: *level}
	a.MinPresses, a.Solvable = level.Claims[0].Presses, level.Claims[0].Presses != analyze.None
	return nil
}

// Answers solves all the levels.
func (l Levels) Answers(first int, asked answer.Questions) (answers []answer.Answer, err error) {
	solvers := l.Solvers()
	for level := range l.Source(first).Levels() {
		level.Claims = nil
		a, err := solvers.Answer(level, asked)
		if err != nil {
			return nil, err
		}
		answers = append(answers, a)
	}
	return answers, nil
}
