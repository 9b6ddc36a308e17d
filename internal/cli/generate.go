package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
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

const (
	mostCells   = puzzle.MaxSide * puzzle.MaxSide
	mostPresses = mostCells * (puzzle.MaxStates - 1)
)

func generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate --presses N",
		Short: "Make boards whose true minimum is exactly the number asked for.",
		Example: `  lightsout generate --presses 12 --count 10 --seed 1
  lightsout generate --presses 15 --count all --distinct
  lightsout generate --presses 1:3,2:7,3-12:14 --distinct --format csv > levels.csv
  lightsout generate --size 7x7 --presses 10 --symmetric --format grid
  lightsout generate --size 4x4 --presses 2-7 --count 10 --append levels.csv`,
		Long: `Every board of a class is equally likely, and none repeats. A seed gives the same boards in
every release, and a larger --count only appends. If a class has too few boards, nothing is
printed and the exit code is 1, unless --at-most is given.`,
		Args: cobra.NoArgs,
	}
	g := &generation{command: command, flags: addGameFlags(command, "5x5"), request: analyze.Request{Count: 1}}
	g.flags.addReadingFlags(command)
	format, request := addFormatFlag(command, record.PackFormats), &g.request
	var seed *uint64
	addFlag(command, &g.counts, "presses", "LIST", "the minimum: 12, a range 3-15, with counts 1:3,2:7,3-12:14, max, or any", parsePresses)
	addFlag(command, &request.Count, "count", "N", "boards for each minimum, or all (default 1)", parseCount)
	addFlag(command, &seed, "seed", "TEXT", "a number or any text (default: a new number, printed on stderr)", optional(parseSeed))
	addFlag(command, &request.Lights, "lights", "RANGE", "only boards with so many lights on, such as 5-10", optional(rangeIn(0, mostCells)))
	command.Flags().BoolVar(&request.Distinct, "distinct", false, "no two boards are rotations or reflections of each other")
	command.Flags().BoolVar(&request.UniqueOptimum, "unique-optimum", false, "only boards with one optimal solution")
	command.Flags().BoolVar(&request.Symmetric, "symmetric", false, "only boards with a mirror or half-turn symmetry")
	command.Flags().BoolVar(&request.AtMost, "at-most", false, "give what a short class has, instead of refusing")
	search := command.Flags().Bool("search", false, "search for boards too rare to draw; they are not equally likely")
	addEffortFlag(command, &g.effort)
	excluded := command.Flags().StringArray("exclude", nil, "leave out the boards in this `FILE`; may be repeated")
	appendTo := command.Flags().String("append", "", "add the boards to this `PACK`, or create it, in its own format")

	command.RunE = func(*cobra.Command, []string) (err error) {
		if g.counts == nil {
			return errors.New("say which minimum, such as --presses 12")
		}
		g.game = g.flags.game
		if *search {
			request.Search = max(1, g.effort)
		}
		for _, path := range *excluded {
			if err := g.exclude(path); err != nil {
				return err
			}
		}
		request.Seed = *cmp.Or(seed, new(uint64(rand.Uint32())))
		switch {
		case !command.Flags().Changed("append"):
			err = g.print(*format)
		case command.Flags().Changed("format"):
			err = g.appendTo(*appendTo, *format)
		default:
			err = g.appendTo(*appendTo, "")
		}
		if err == nil && *search {
			warn(command.ErrOrStderr(), "with --search each minimum is exact, but the boards are not equally likely")
		}
		if err == nil && seed == nil {
			warn(command.ErrOrStderr(), "repeat this with --seed %d", request.Seed)
		}
		return err
	}
	return command
}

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
		return fmt.Errorf("the largest minimum of %s is not known, but is from %d to %d; try --presses %[2]d --search, or --effort", g.game, most.Low, most.High)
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
