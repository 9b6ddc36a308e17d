package answer

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func levelOf(t *testing.T, game, board string) pack.Level {
	return pack.Level{Line: 3, Game: testkit.Game(t, game), Board: testkit.Board(board)}
}

func TestWhatIsSkippedChangesNothingElse(t *testing.T) {
	testkit.EachRandomGame(t, 4, func(t *testing.T, game puzzle.Game) {
		var solvers Solvers
		truths, attempt := testkit.BruteForce(game), game.Buttons()[0].Name
		for number := 0; number < len(truths); number += 1 + len(truths)/20 {
			level, truth := pack.Level{Game: game, Board: game.BoardNumbered(uint64(number))}, truths[number]
			for _, skip := range []bool{false, true} {
				asked := Questions{Attempt: &attempt, Canonical: true, SkipMinimum: skip, SkipProof: skip}
				a := testkit.Must(solvers.Answer(level, asked))
				solvable := truth.Solutions > 0
				testkit.Want(t, "the answer",
					fmt.Sprint(a.Solvable, a.Solutions, a.Proven, a.Proof != nil, *a.Canonical == a.Board,
						a.Rating.Left),
					fmt.Sprint(solvable, truth.Solutions, solvable && !skip, !solvable && !skip, truth.Canonical,
						game.Press(level.Board, game.PressesOf(0))))
			}
		}
	})
}

func TestWhatCannotBeAnsweredSaysWhy(t *testing.T) {
	own := levelOf(t, "2x1", "11/")
	own.Attempt = new(`["R1C1", "R2C1"]`)
	dark := func(game string) pack.Level { return levelOf(t, game, testkit.Game(t, game).Dark().String()) }
	for want, c := range map[string]struct {
		level pack.Level
		asked Questions
	}{
		"line 3: the attempt: R2C1": {own, Questions{Attempt: new("")}},
		"--attempt: R2C1":           {dark("2x1"), Questions{Attempt: new("R2C1")}},
		"at most 2^20":              {dark("22x1 rowcol"), Questions{All: true}},
		"the limit is":              {dark("22x1 rowcol all-symmetries"), Questions{Canonical: true}},
	} {
		_, err := new(Solvers).Answer(c.level, c.asked)
		testkit.WantError(t, err, want)
	}
	testkit.Must(new(Solvers).Answer(dark("21x1 rowcol"), Questions{All: true}))
}

func TestTheEffortThatIsAdvisedProvesTheMinimum(t *testing.T) {
	for game, want := range map[string]string{
		"61x61 goal=on": "its 1,099,511,627,776 solutions are too many to try without more effort " +
			"(--effort 1 proves nearly every board of this game)",
		"63x39 wrap goal=on": "its 268,435,456 solutions are too many to try without --effort 1",
	} {
		level := pack.Level{Game: testkit.Game(t, game), Board: testkit.Game(t, game).Dark()}
		a := testkit.Must((&Solvers{Effort: new(0)}).Answer(level, Questions{}))
		testkit.Want(t, game+" at effort 0", fmt.Sprint(a.Proven, " ", a.WhyUnproven()), "false "+want)
		testkit.Want(t, game+" by default", testkit.Must(new(Solvers).Answer(level, Questions{})).Proven, true)
	}
	past := testkit.Must(new(Solvers).Answer(levelOf(t, "45x45 rowcol", strings.Repeat("0", 45*45)), Questions{}))
	testkit.Want(t, "past any effort", past.EffortAdvice(), "")
}

func TestSolversAreKeptUpToALimit(t *testing.T) {
	var solvers Solvers
	small, large := testkit.Game(t, "2x1"), testkit.Game(t, "64x64")
	testkit.Want(t, "three matrices of bits, and more", bytesOf(large), 3*4096*4096/8+320*4096+8192)
	testkit.Want(t, "of digits", bytesOf(testkit.Game(t, "64x64 states=3")), 3*4096*4096+320*4096+8192)
	first := testkit.Must(solvers.of(small))
	solvers.bytes = maxSolverBytes
	for side := range fewestKept - 1 {
		testkit.Must(solvers.of(testkit.Game(t, fmt.Sprint(side+1))))
	}
	testkit.Want(t, "among the first few", testkit.Must(solvers.of(small)), first)
	testkit.Must(solvers.of(puzzle.Classic()))
	testkit.Want(t, "past them", fmt.Sprint(len(solvers.known), solvers.bytes),
		fmt.Sprint(1, bytesOf(puzzle.Classic())))
}

func TestEffortIsAdvisedInLitOnlyPlayOnlyWhereItMayHelp(t *testing.T) {
	for _, c := range []struct {
		game    string
		atLeast int
		want    string
	}{{"5x5", 9, " without --effort 1"}, {"7x7", 29, " without more --effort"}, {"12x12", 80, ""}} {
		a := Answer{Level: pack.Level{Game: testkit.Game(t, c.game+" lit-only")}}
		a.gameCache, a.AtLeast = testkit.Must(new(Solvers).of(a.Game)), c.atLeast
		testkit.Want(t, c.game, a.WhyUnproven(), "its legal orders are too many to try"+c.want)
	}
}

func TestAProofIsPutInItsGamesTerms(t *testing.T) {
	for game, want := range map[string][2]string{
		"2x1":           {"are lit, and", "change one light of R1C1 R1C2"},
		"2x1 goal=on":   {"differ from the goal", "change one light of"},
		"2x1 goal=same": {"an odd number are not", "change one light of"},
		"2x1 states=3": {"is 2 on this board and 0 in the goal, counting modulo 3",
			"add 2 to R1C1, or 1 to R1C2"},
		"2x1 states=3 goal=01/":  {"is 2 on this board and 1 in the goal", "add"},
		"2x1 states=3 goal=same": {"0 when all lights are alike", "add 2 to R1C1"},
		"2x1 010/000/000":        {"are lit, and", "change the light at R1C1"},
	} {
		a := testkit.Must(new(Solvers).Answer(levelOf(t, game, "10/"), Questions{}))
		lines := a.WhyUnsolvable()
		testkit.Want(t, fmt.Sprint(game, lines),
			strings.Contains(lines[0], want[0]) && strings.Contains(lines[2], want[1]), true)
		_, isChosen := a.Reaches()
		testkit.Want(t, "a state is reached", isChosen, false)
	}
}

func TestPressesInWords(t *testing.T) {
	a := testkit.Must(new(Solvers).Answer(levelOf(t, "3x3 states=3 goal=same", "002/022/222"), Questions{}))
	state, _ := a.Reaches()
	testkit.Want(t, "the solution", fmt.Sprint(a.Presses(a.Solution), " ", state), "2 presses: R1C1 R1C1 2")
	testkit.Want(t, "none", a.Presses(a.Game.Dark()), "0 presses")
}

func TestGamesThatDifferInTheirGoalShareTheirAlgebra(t *testing.T) {
	var solvers Solvers
	first := testkit.Must(solvers.of(testkit.Game(t, "3x2 goal=100/000")))
	second := testkit.Must(solvers.of(testkit.Game(t, "3x2 goal=010/000")))
	testkit.Want(t, "shared", first.SolutionsPerBoard, second.SolutionsPerBoard)
	testkit.Want(t, "its own text", second.GameText, "3x2 goal=010/000")
	testkit.Want(t, "its own symmetries", len(testkit.Must(second.Group())), 2)
}

func TestOnlyTheWorkThatIsNeededIsDoneAndKnown(t *testing.T) {
	level := levelOf(t, "2x1", "11/")
	for needs, want := range map[schema.Work]string{
		schema.Minimum: "true false", schema.Proof: "false false", schema.ClosestBoard: "false true",
	} {
		a := testkit.Must(new(Solvers).Answer(level, QuestionsFor(needs)))
		testkit.Want(t, "what is known", fmt.Sprint(a.Knows(schema.IfProven), a.Knows(schema.IfClosestProven)), want)
	}
}

func TestPressesArePlayedOnTheAnswersBoard(t *testing.T) {
	a := testkit.Must(new(Solvers).Answer(levelOf(t, "3x1", "101/"), Questions{}))
	_, left, err := a.Play("100/")
	testkit.Want(t, "a set that does not solve it", fmt.Sprint(left, err), "011/ <nil>")
}
