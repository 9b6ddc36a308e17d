package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/analyze"
	"lightsout/internal/pack"
	"lightsout/internal/record"
	"lightsout/internal/sample"
	"lightsout/puzzle"
)

const mostCells = puzzle.MaxSide * puzzle.MaxSide

func generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate --presses N",
		Short: "Make boards whose true minimum is exactly the number asked for.",
		Example: `  lightsout generate --presses 12 --count 10 --seed 1
  lightsout generate --presses 15 --count all --distinct
  lightsout generate --presses 1:3,2:7,3-12:14 --distinct --format csv > levels.csv
  lightsout generate --size 7x7 --presses 10 --symmetric --format grid`,
		Long: `Every board of a class is equally likely, and none repeats. A seed gives the same boards in
every release, and a larger --count only appends. If a class has too few boards, nothing is
printed and the exit code is 1.`,
		Args: cobra.NoArgs,
	}
	given, format := addGameFlags(command, "5x5"), addFormatFlag(command, record.PackFormats)
	given.addOnFlag(command)
	request := analyze.Request{Count: 1}
	var counts map[int]int
	var seed *uint64
	addFlag(command, &counts, "presses", "LIST", "the minimum: 12, a range 3-15, or with counts 1:3,2:7,3-12:14", parsePresses)
	addFlag(command, &request.Count, "count", "N", "boards for each minimum, or all (default 1)", parseCount)
	addFlag(command, &seed, "seed", "N", "the seed (default: a new one, printed on stderr)", optional(parseNumber))
	addFlag(command, &request.Lights, "lights", "RANGE", "only boards with so many lights on, such as 5-10", optional(rangeIn(0, mostCells)))
	command.Flags().BoolVar(&request.Distinct, "distinct", false, "no two boards are rotations or reflections of each other")
	command.Flags().BoolVar(&request.UniqueOptimum, "unique-optimum", false, "only boards with one optimal solution")
	command.Flags().BoolVar(&request.Symmetric, "symmetric", false, "only boards with a mirror or half-turn symmetry")
	excluded := command.Flags().StringArray("exclude", nil, "leave out the boards in this `FILE`; may be repeated")

	command.RunE = func(*cobra.Command, []string) error {
		if counts == nil {
			return errors.New("say which minimum, such as --presses 12")
		}
		game := given.game()
		var sized puzzle.Spec
		if err := sized.Set("size", game.Size.String()); err != nil {
			return err
		}
		for _, path := range *excluded {
			for level, err := range levelsIn(command, path, pack.Options{Game: sized, On: given.on}, nil) {
				if err != nil {
					return err
				}
				request.Exclude = append(request.Exclude, level.Board)
			}
		}
		request.Seed = uint64(rand.Uint32())
		if seed != nil {
			request.Seed = *seed
		}
		classes, err := generateClasses(game, request, counts)
		if err != nil {
			return err
		}
		if seed == nil {
			warn(command.ErrOrStderr(), "repeat this with --seed %d", request.Seed)
		}
		named := strings.ContainsAny(command.Flags().Lookup("presses").Value.String(), "-–:,")
		return printPack(command.OutOrStdout(), *format, game, classes, named)
	}
	return command
}

func parseCount(text string) (int, error) {
	if strings.EqualFold(strings.TrimSpace(text), "all") {
		return analyze.All, nil
	}
	count, err := numberIn(1, math.MaxInt)(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a count; give a whole number from 1 up, or all", text)
	}
	return count, nil
}

// parsePresses returns each minimum's count, or 0 where --count is to decide.
func parsePresses(text string) (map[int]int, error) {
	counts := map[int]int{}
	for item := range strings.SplitSeq(text, ",") {
		span, countText, hasCount := strings.Cut(item, ":")
		minima, err := rangeIn(0, mostCells)(span)
		count := 0
		if err == nil && hasCount {
			count, err = parseCount(countText)
		}
		if err != nil {
			return nil, err
		}
		for minimum := minima.Low; minimum <= minima.High; minimum++ {
			if _, repeated := counts[minimum]; repeated {
				return nil, fmt.Errorf("the minimum %d is given twice", minimum)
			}
			counts[minimum] = count
		}
	}
	return counts, nil
}

// generateClasses returns the boards of every minimum, or none.
func generateClasses(game puzzle.Game, request analyze.Request, counts map[int]int) (map[int][]puzzle.Board, error) {
	solver, err := analyze.NewSolver(game)
	if err != nil {
		return nil, err
	}
	limit := sample.MaxBoards(game.Size.Cells())
	tooMany := fmt.Errorf("that is too many boards; the limit for %s is %d in all", game.Size, limit)
	asked := 0
	for minimum, count := range counts {
		if count == 0 {
			counts[minimum] = request.Count
		}
		asked += min(max(counts[minimum], 0), limit+1)
	}
	// A small game has too few boards to reach the limit, and says how many instead.
	if asked > limit && game.Size.Cells() > sample.AlwaysListable {
		return nil, tooMany
	}

	// The classes at the two ends are the likeliest to fail, so they go first.
	minima := slices.Sorted(maps.Keys(counts))
	minima = append(minima[len(minima)-1:], minima[:len(minima)-1]...)
	classes, made := map[int][]puzzle.Board{}, 0
	for _, request.Presses = range minima {
		request.Count = counts[request.Presses]
		if classes[request.Presses], err = solver.Generate(request); err != nil {
			return nil, err
		}
		if made += len(classes[request.Presses]); made > limit {
			return nil, tooMany
		}
	}
	return classes, nil
}

func printPack(to io.Writer, format string, game puzzle.Game, classes map[int][]puzzle.Board, named bool) error {
	total := 0
	for _, boards := range classes {
		total += len(boards)
	}
	out, number, digits := record.NewPackWriter(to, format), 0, max(3, len(strconv.Itoa(total)))
	var solvers record.Solvers
	for _, minimum := range slices.Sorted(maps.Keys(classes)) {
		for _, board := range classes[minimum] {
			answer := record.Record{Level: pack.Level{Game: game, Board: board, Claim: minimum}}
			number++
			if named {
				answer.Name = fmt.Sprintf("%0*d", digits, number)
			}
			var err error
			if !record.NeedsOnlyLevels(format) {
				answer, err = solvers.Record(answer.Level, record.Questions{})
			}
			if err != nil || !out.Write(answer) {
				return cmp.Or(out.Close(), err)
			}
		}
	}
	return out.Close()
}
