package explain

import (
	"regexp"
	"strings"
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func explained(game puzzle.Game, board puzzle.Board, trial *uint64) (string, bool) {
	text, solvable, err := Level(new(answer.Solvers), pack.Level{Game: game, Board: board}, trial)
	return testkit.Must(text, err), solvable
}

var listedSolution = regexp.MustCompile(`(?m)^ *(\d+  +\d+  +\d+|[\d/_]+)  +\d+(  fewest)?$`)

func TestTheListsAgreeWithBruteForce(t *testing.T) {
	testkit.EachSmallGame(t, 3, func(t *testing.T, game puzzle.Game) {
		truths := testkit.BruteForce(game)
		for number := 0; number < len(truths); number += 1 + len(truths)/4 {
			truth := truths[number]
			text, solvable := explained(game, game.BoardNumbered(uint64(number)), nil)
			testkit.Want(t, "solvable", solvable, truth.Solutions > 0)
			testkit.Want(t, "a proof", strings.Contains(text, "The board is unsolvable"), !solvable)
			if truth.Solutions <= mostListed && !game.GoalIsAnyState() {
				testkit.Want(t, text+"solutions", len(listedSolution.FindAllString(text, -1)), truth.Solutions)
				testkit.Want(t, text+"optimal ones", strings.Count(text, "fewest"), truth.Optimal)
			}
		}
	})
}

func TestAGoalOfAnyStateIsTakenOneStateAtATime(t *testing.T) {
	game := testkit.Game(t, "4x4 goal=same")
	text, _ := explained(game, testkit.Board("0011/0111/1111/1111"), nil)
	for _, want := range []string{
		"    0        5\n    1        1  fewest\n", "With 32 solutions in all, the minimum is 1 press: R1C1",
		"With 1111/1111/1111/1111 as the goal:", "The goal is reached after 1 press.",
	} {
		testkit.Want(t, text+want, strings.Contains(text, want), true)
	}
	text, _ = explained(game, testkit.Board("1000/0000/0000/0000"), nil)
	testkit.Want(t, text, strings.Contains(text, "an odd number are not") && !strings.Contains(text, "trial"), true)
}

// This was worked out by hand.
func TestAWholeExplanation(t *testing.T) {
	text, _ := explained(testkit.Game(t, "2x2"), testkit.Board("10/11"), nil)
	testkit.Want(t, "the text", text, `10/11 (2x2)

  ● ·
  ● ●

Choose the presses in the top row. Each later row is then forced: press under every light
still on. So every solution is one of 4 trials, and a trial succeeds if it leaves the
bottom row dark.

trial  top row  left  presses
    0       00    00        1  fewest
    1       10    10
    2       01    01
    3       11    11

With 1 solution in all, the minimum is 1 press: R2C1

Trial 0 (00), row by row

Row 1, the trial's choice, 0 presses
  before    press     after
  ● ·       · ·       ● ·
  ● ●       · ·       ● ●

Row 2, under the lights in row 1, 1 press: R2C1
  before    press     after
  ● ·       · ·       · ·
  ● ●       ● ·       · ·

Every light is off after 1 press.
`)
}

func TestWhatIsSaidInEachCase(t *testing.T) {
	for _, c := range []struct {
		game  string
		trial *uint64
		want  string
	}{
		{"2x2", new(uint64(3)), "left as 11, so this trial fails"},
		{"2x2 states=3 goal=00/00", nil, "until it is at its goal"},
		{"3x3 goal=on", nil, "The goal is reached after 5 presses"},
		{"2x1 goal=10/", nil, "No trial succeeds"},
		{"9x9", nil, "Only the successes are listed"},
		{"19x19", nil, "Here are 256 of the 65,536"},
		{"3x3 wrap", nil, "exactly 16 solutions"},
		{"31x31 wrap goal=on", nil, "not proven minimal"},
	} {
		game := testkit.Game(t, c.game)
		if text, _ := explained(game, game.Dark(), c.trial); !strings.Contains(text, c.want) {
			t.Errorf("%s: %q is not in\n%.2000s", c.game, c.want, text)
		}
	}
}

func TestTheBestSolutionIsAlwaysListed(t *testing.T) {
	game := testkit.Game(t, "19x19")
	text, _ := explained(game, testkit.Toggles(game, game.Size.Cells()-1), nil)
	testkit.Want(t, "the optimal ones listed", strings.Count(text, "1  fewest"), 1)
}

func TestATrialThatDoesNotExistIsRefused(t *testing.T) {
	for name, cause := range map[string]string{"2x2": "trials 0 to 3", "3x3 wrap": "no trials"} {
		game := testkit.Game(t, name)
		_, _, err := Level(new(answer.Solvers), pack.Level{Game: game, Board: game.Dark()}, new(uint64(4)))
		testkit.WantError(t, err, cause)
	}
}
