package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/analyze"
	"lightsout/internal/pack"
	"lightsout/internal/prose"
	"lightsout/internal/record"
	"lightsout/internal/sample"
	"lightsout/puzzle"
)

// generation is one run of generate.
type generation struct {
	command *cobra.Command
	flags   *gameFlags
	game    puzzle.Game
	request analyze.Request
	counts  map[int]int // by minimum
	effort  int
}

func (g *generation) exclude(path string) error {
	reading, others := g.flags.reading(), 0
	reading.Game, reading.Mixed = g.game.Spec(), true
	for level, err := range levelsIn(g.command, path, reading, nil) {
		switch {
		case err != nil:
			return err
		case level.Game == g.game:
			g.request.Exclude = append(g.request.Exclude, level.Board)
		default:
			others++
		}
	}
	if others > 0 {
		warn(g.command.ErrOrStderr(), "%s: ignored %s of other games than %s", path, prose.Count(others, "board"), g.game)
	}
	return nil
}

// findLargest puts the largest minimum in the place of max.
func (g *generation) findLargest(solver *analyze.Solver) error {
	count, asked := g.counts[largestMinimum]
	if !asked {
		return nil
	}
	most, err := solver.MaxPresses(g.command.Context(), g.effort)
	_, repeated := g.counts[most.High]
	switch {
	case err != nil:
		return err
	case most.Low < most.High:
		return fmt.Errorf("the largest minimum of %s is not known, but is from %d to %d; ask for --presses %[2]d, with --search if need be, or raise --effort", g.game, most.Low, most.High)
	case repeated:
		return fmt.Errorf("the minimum %d is given twice, once as max", most.High)
	}
	delete(g.counts, largestMinimum)
	g.counts[most.High] = count
	return nil
}

// classes returns the boards of every minimum, or none.
func (g *generation) classes() (map[int][]puzzle.Board, error) {
	solver, err := analyze.NewSolver(g.game)
	if err != nil {
		return nil, err
	}
	if err := g.findLargest(solver); err != nil {
		return nil, err
	}
	minima := slices.Sorted(maps.Keys(g.counts))
	requests := slices.Repeat([]analyze.Request{g.request}, len(minima))
	for i, minimum := range minima {
		requests[i].Presses, requests[i].Count = minimum, cmp.Or(g.counts[minimum], g.request.Count)
	}
	if err := solver.CheckLimits(requests...); err != nil {
		return nil, err
	}

	classes, made := map[int][]puzzle.Board{}, 0
	var short []error
	for i, minimum := range minima {
		classes[minimum], err = solver.Generate(requests[i])
		made += len(classes[minimum])
		switch {
		case err != nil && !errors.Is(err, analyze.ErrTooFew):
			return nil, err
		case made > sample.MaxBoards(g.game): // under filters that could not be counted beforehand
			return nil, solver.CheckLimits(analyze.Request{Count: made})
		case err == nil:
			continue
		}
		short = append(short, err)
		if errors.Is(err, analyze.ErrPastMaximum) && i+1 < len(minima) {
			short[len(short)-1] = fmt.Errorf("%w, so none needs more, up to %d, either", err, minima[len(minima)-1])
			break
		}
	}
	if !g.request.AtMost && len(short) > 0 {
		short, err = short[:len(short)-1], short[len(short)-1]
	} else {
		err = nil
	}
	for _, shortage := range short {
		warn(g.command.ErrOrStderr(), "%v", shortage)
	}
	return classes, err
}

// records yields the levels, easiest class first. If first is positive, they are numbered from it.
func (g *generation) records(classes map[int][]puzzle.Board, first int, solved bool) iter.Seq2[record.Record, error] {
	last := first - 1
	for _, boards := range classes {
		last += len(boards)
	}
	return func(yield func(record.Record, error) bool) {
		var solvers record.Solvers
		number, digits := first, max(3, len(strconv.Itoa(last)))
		for _, minimum := range slices.Sorted(maps.Keys(classes)) {
			for _, board := range classes[minimum] {
				level := record.Record{Level: pack.Level{Game: g.game, Board: board, Claim: minimum}}
				if first > 0 {
					level.Name = fmt.Sprintf("%0*d", digits, number)
					number++
				}
				var err error
				if solved {
					level, err = solvers.Record(level.Level, record.Questions{})
					level.Claim = level.MinPresses
				}
				if !yield(level, err) {
					return
				}
			}
		}
	}
}

func (g *generation) print(format string) error {
	classes, err := g.classes()
	if err != nil {
		return err
	}
	first := 0
	if strings.ContainsAny(g.command.Flags().Lookup("presses").Value.String(), "-–:,") {
		first = 1
	}
	_, anyMinimum := classes[analyze.Any]
	out := record.NewPackWriter(g.command.OutOrStdout(), format)
	for level, err := range g.records(classes, first, !record.NeedsOnlyLevels(format) || anyMinimum && format == "grid") {
		if err != nil || !out.Write(level) {
			return cmp.Or(out.Close(), err)
		}
	}
	return out.Close()
}
