package cli

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"lightsout/analyze"
	"lightsout/internal/record"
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
