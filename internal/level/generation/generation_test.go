package generation

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/analyze"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
)

// outcome lists a run's warnings, its error, and then each level's name and minimum.
func outcome(t *testing.T, plan Plan, first int) string {
	t.Helper()
	var parts []string
	plan.Warn = func(err error) { parts = append(parts, "warning: "+err.Error()) }
	levels, err := plan.Run(t.Context())
	if err != nil {
		parts = append(parts, "error: "+err.Error())
	}
	for _, level := range testkit.Must(levels.Answers(first, answer.Questions{})) {
		parts = append(parts, fmt.Sprint(level.Name, "=", level.MinPresses))
	}
	return strings.Join(parts, "\n")
}

func TestARunMakesAllItsClassesOrNone(t *testing.T) {
	// 2x2 has 1, 4, 6, 4 and 1 boards of each minimum.
	const one, past = "2x2 has only 1 board that needs 0 presses, not 2", "no 2x2 board needs 5 presses; the most is 4"
	for _, c := range []struct {
		counts map[int]int
		atMost bool
		first  int
		want   string
	}{
		{map[int]int{3: 0, 1: 1}, false, 1, "001=1\n002=3\n003=3"},
		{map[int]int{Largest: 1, 0: 1}, false, 999, "0999=0\n1000=4"},
		{map[int]int{1: 1}, false, Unnamed, "=1"},
		{map[int]int{Largest: 1, 4: 1}, false, 1, "error: the minimum 4 is given twice, once as max"},
		{map[int]int{0: 0, 1: 0, 5: 0}, false, 1, "warning: " + one + "\nerror: " + past},
		{map[int]int{5: 0, 6: 0, 9: 0}, false, 1, "error: " + past + ", so none needs more, up to 9, either"},
		{map[int]int{0: 0, 5: 0}, true, 1, "warning: " + one + "\nwarning: " + past + "\n001=0"},
	} {
		plan := Plan{
			Game:    testkit.Game(t, "2x2"),
			Counts:  c.counts,
			Request: analyze.Request{Count: 2, AtMost: c.atMost},
		}
		testkit.Want(t, fmt.Sprint(c.counts), outcome(t, plan, c.first), c.want)
	}
}

func TestOnlyLevelsOfTheGameAreExcluded(t *testing.T) {
	game := testkit.Game(t, "2x2")
	plan := Plan{Game: game, Counts: map[int]int{0: 1}}
	testkit.Want(t, "another game's", plan.Exclude(pack.Level{Game: testkit.Game(t, "2x2 x"), Board: game.Dark()}),
		false)
	testkit.Want(t, "before", outcome(t, plan, 1), "001=0")
	testkit.Want(t, "its own", plan.Exclude(pack.Level{Game: game, Board: game.Dark()}), true)
	testkit.Want(t, "after", outcome(t, plan, 1), "error: no 2x2 board needs 0 presses (not excluded)")
}

func TestAMaximumThatIsNotKnownIsRefused(t *testing.T) {
	_, err := (&Plan{Game: testkit.Game(t, "61x61"), Counts: map[int]int{Largest: 1}}).Run(t.Context())
	testkit.WantError(t, err, "is not known, but is from")
}
