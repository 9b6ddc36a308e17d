package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/generation"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/packedit"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// generateRun is generate's flags, and what it does with them.
type generateRun struct {
	command  *cobra.Command
	given    *gameFlags
	plan     generation.Plan
	records  *recordFlags
	seed     *uint64
	search   bool
	excluded []string
	pack     string // to append to
	gaveUp   bool   // with --at-most
}

const usePresses = "say which minimum with --presses, as in --presses 12"

var likePresses = regexp.MustCompile(`min|press|moves|^par$`)

func generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate --presses N",
		Short: "Make boards whose true minimum is exactly the number asked for.",
		Example: `  lightsout generate --presses 12 --count 10 --seed 1
  lightsout generate --presses 15 --count all --distinct
  lightsout generate --presses 1:3,2:7,3-12:14 --distinct --format csv > levels.csv
  lightsout generate --size 7x7 --presses 10 --symmetric --format grid
  lightsout generate --size 4x4 --presses 2-7 --count 10 --append levels.csv`,
		Long: `A board's minimum is the fewest presses that solve it. Every board with that minimum is equally
likely, and none repeats. Only a search is not uniform, and it says so: that is --search, or
--presses max where drawing finds no board. A seed gives the same boards in every release, and a
larger --count gives those boards and then more. If there are too few boards, nothing is printed
and the exit code is 1. With --at-most those that were found are printed, and the exit code is 0
if it is known that there are no more.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("generate takes no argument; %s", usePresses)
			}
			return nil
		},
	}
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
		if isUnknown && likePresses.MatchString(unknown.GetSpecifiedName()) {
			return fmt.Errorf("%w; %s", err, usePresses)
		}
		return command.Root().FlagErrorFunc()(command, err)
	})
	g := &generateRun{command: command, given: addGameFlags(command, "5x5")}
	g.addFlags()
	command.RunE = func(*cobra.Command, []string) error { return g.run() }
	return command
}

func (g *generateRun) run() error {
	if g.plan.Counts == nil {
		return errors.New(usePresses)
	}
	if *g.records.format == "parquet" && g.command.Flags().Changed("append") {
		return errors.New("a pack is text, CSV or JSON; write Parquet with -o")
	}
	if g.given.levels != nil && !g.command.Flags().Changed("append") {
		return errors.New("--levels says where to add levels, so it needs --append")
	}
	if err := g.records.prepare(g.given, false); err != nil {
		return err
	}
	stderr := g.command.ErrOrStderr()
	g.plan.Game, g.plan.Warn = g.given.game, func(err error) { warn(stderr, "%v", err) }
	g.plan.PressesAs = g.given.pressesAs
	g.plan.Progress = progressBar(g.command, "drawing boards")
	g.plan.Request.Seed = *cmp.Or(g.seed, new(uint64(rand.Uint32())))
	if g.search {
		g.plan.Request.Search = g.plan.Effort
	}
	deliver := g.printLevels
	if g.command.Flags().Changed("append") {
		deliver = g.appendToPack
	}
	if err := deliver(); err != nil {
		return err
	}

	if g.seed == nil {
		warn(stderr, "repeat this with --seed %d", g.plan.Request.Seed)
	}
	if g.gaveUp {
		return errAnswerIsNo
	}
	return nil
}

func (g *generateRun) makeLevels() (generation.Levels, error) {
	levels, err := g.plan.Run(g.command.Context())
	g.gaveUp = levels.GaveUp
	return levels, err
}

const useAppend = "to add levels to it, give --append and no other output"

// packs reads a level that names no game as check would, in the game of the flags. A pack may hold other games too.
func (g *generateRun) packs() packSource {
	packs := g.given.packs()
	packs.Game, packs.Mixed = packs.Game.OverriddenBy(g.plan.Game.Spec()), true
	return packs
}

func (g *generateRun) excludeAll() (err error) {
	for i := 0; err == nil && i < len(g.excluded); i++ {
		err = g.exclude(g.excluded[i])
	}
	return err
}

func (g *generateRun) printLevels() error {
	if err := g.excludeAll(); err != nil {
		return err
	}
	return g.records.deliver(g.print)
}

func (g *generateRun) exclude(path string) error {
	packs, others := g.packs(), 0
	packs.Levels = nil // They are paths in the pack that is added to.
	if err := protect(g.command, path, useAppend); err != nil {
		return err
	}
	for level, err := range packs.levelsIn(path).Levels() {
		if err != nil {
			return err
		}
		if !g.plan.Exclude(level) {
			others++
		}
	}
	if others > 0 {
		warn(g.command.ErrOrStderr(), "%s: ignored %s of other games than %s",
			path, prose.Count(others, "board"), g.plan.Game)
	}
	return nil
}

func (g *generateRun) print(to io.Writer) error {
	levels, err := g.makeLevels()
	if err != nil {
		return err
	}
	first := generation.Unnamed
	if isList := strings.ContainsAny(g.command.Flags().Lookup("presses").Value.String(), "-–:,"); isList {
		first = 1
	}
	// A grid's heading has the minimum, which a board drawn from any does not come with.
	_, anyMinimum := g.plan.Counts[analyze.Any]
	solve, asked := generation.Unsolved, g.records.Questions()
	if format := g.records.Format; !record.NeedsOnlyLevels(format) || anyMinimum && format == "grid" {
		solve = func(w *answer.Worker, a *answer.Answer, _ int, level *pack.Level) error {
			return w.Answer(a, level, asked)
		}
	}
	g.records.Solutions = levels.Solutions
	return record.NewPackWriter(to, g.records.Options).WriteAll(levels.Source(first), levels.Solvers(), solve, nil)
}

func (g *generateRun) appendToPack() error {
	if g.pack == "" || g.pack == "-" {
		return errors.New("--append needs the path of a pack")
	}
	if err := protect(g.command, g.pack, useAppend); err != nil {
		return err
	}
	format := ""
	if g.command.Flags().Changed("format") {
		format = g.records.Format
	}
	reading := g.packs().Options
	reading.Numbers = false // New boards are written out, so the old ones must be too.
	held, err := packedit.Open(g.pack, reading, g.records.force)
	if err != nil {
		return err
	}
	defer held.Close()
	file, err := held.Read()
	if err != nil {
		return err
	}
	// The flags may not go with the pack's own game at all, as another size does not with its goal.
	if game, err := file.Game().OverriddenBy(g.given.spec).Game(puzzle.Size{}); err == nil {
		g.plan.Game = game
	}
	g.records.Format, err = file.Format(format)
	if err := cmp.Or(err, g.excludeAll()); err != nil {
		return err
	}
	for _, level := range slices.Concat(file.Levels, file.Others) {
		g.plan.Exclude(level)
	}
	levels, err := g.makeLevels()
	if err != nil {
		return err
	}
	added, err := levels.Answers(file.LastNumber()+1, file.Questions())
	if err != nil {
		return err
	}
	if err := file.Append(added, g.records.Options); err != nil {
		return err
	}
	warn(g.command.ErrOrStderr(), "added %s of %s to %s, which has %d", prose.Count(len(added), "level"),
		g.given.symbols().GameInBrief(g.plan.Game.String()), g.pack, len(file.Levels)+len(added))
	if len(file.Blank) > 0 {
		g.given.say(fmt.Sprintf("these fields of your own are blank in them: %.400s", strings.Join(file.Blank, ", ")))
	}
	return nil
}
