package boardsearch

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func plenty() *budget.Budget { return budget.ForProof.Times(1) }

// eachBoard visits some solution of each solvable board of many small games, with the truth about it.
func eachBoard(t *testing.T, start func(t *testing.T, m *linear.Map) func(linear.Vector, testkit.Truth)) {
	check := func(t *testing.T, game puzzle.Game) {
		m := linear.New(game)
		visit, board := start(t, m), m.New(m.Lights)
		truths := testkit.BruteForce(game)
		for number := 0; number < len(truths); number += 1 + len(truths)/300 {
			m.SetNumber(board, uint64(number))
			if presses, isSolvable := m.LowestSolution(board); isSolvable {
				visit(presses, truths[number])
			}
		}
	}
	testkit.EachSmallGame(t, 12, check)
	for _, name := range []string{"4x4", "3x2 states=4", "2x2 states=6", "4x3 goal=same", "3x2 states=4 goal=same"} {
		check(t, testkit.Game(t, name))
	}
}

func TestTheTableMatchesBruteForce(t *testing.T) {
	eachBoard(t, func(t *testing.T, m *linear.Map) func(linear.Vector, testkit.Truth) {
		table, byMinimum := testkit.Must(NewTable(t.Context(), m,
			plenty())), testkit.ByMinimum(testkit.BruteForce(m.Game))
		for minimum := range byMinimum {
			byMinimum[minimum] /= m.Goals
		}
		testkit.Want(t, "the counts", fmt.Sprint(table.ByMinimum), fmt.Sprint(byMinimum))
		testkit.Want(t, "the hardest", table.Minimum(table.Hardest()), len(byMinimum)-1)
		return func(presses linear.Vector, truth testkit.Truth) {
			best, ties, isWhole := table.Optimum(presses, math.MaxInt, plenty())
			testkit.Want(t, "the optimum", fmt.Sprint(table.Minimum(presses), m.Number(best), ties, isWhole),
				fmt.Sprint(truth.Minimum, truth.Solution, truth.Optimal, true))
			_, ties, isWhole = table.Optimum(presses, 2, plenty())
			testkit.Want(t, "up to two ties", fmt.Sprint(ties, isWhole),
				fmt.Sprint(min(truth.Optimal, 2), truth.Optimal == 1))

			best, _, isWhole = table.Optimum(presses, math.MaxInt, &budget.Budget{})
			testkit.Want(t, "with no budget", fmt.Sprint(m.Sum(best), isWhole, effectOf(m, best)),
				fmt.Sprint(truth.Minimum, truth.Minimum == 0, effectOf(m, presses)))
		}
	})
}

func TestMeetingMatchesBruteForce(t *testing.T) {
	eachBoard(t, func(t *testing.T, m *linear.Map) func(linear.Vector, testkit.Truth) {
		meeting := NewMeeting(m)
		return func(presses linear.Vector, truth testkit.Truth) {
			if truth.Minimum > 7 {
				return
			}
			for _, bytes := range []int64{1 << 20, bytesPerKept * 20} {
				bound, solution := meeting.Find(t.Context(), presses, 0, 99,
					&budget.Budget{Steps: 1 << 40, Bytes: bytes})
				testkit.Want(t, "the solution", fmt.Sprint(bound, m.Sum(solution), effectOf(m, solution)),
					fmt.Sprint(truth.Minimum, truth.Minimum, effectOf(m, presses)))
			}
			bound, solution := meeting.Find(t.Context(), presses, 0, truth.Minimum, plenty())
			testkit.Want(t, "short of the minimum", fmt.Sprint(bound, solution), fmt.Sprint(truth.Minimum, " []"))
			bound, _ = meeting.Find(t.Context(), presses, 0, 99, &budget.Budget{Steps: 1000, Bytes: 1 << 20})
			testkit.Want(t, "that a small budget gives a true bound", bound <= truth.Minimum, true)
		}
	})
}

func TestBothSweepsAgreeBeyondBruteForce(t *testing.T) {
	m := linear.New(testkit.RandomWiring(rand.New(rand.NewPCG(1, 2)), 15, 20))
	table := testkit.Must(NewTable(t.Context(), m, plenty()))
	byBits := slices.Clone(table.minima)
	for number := range table.minima[1:] {
		table.minima[number+1] = unreached
	}
	extend := table.newDigitSweep()
	for minimum := range table.ByMinimum {
		extend(t.Context(), byte(minimum+1), -1)
	}
	testkit.Want(t, "that they agree", slices.Equal(table.minima, byBits), true)
}

func TestWhatATableCosts(t *testing.T) {
	for game, want := range map[string]string{
		"5x5": fmt.Sprint(1<<23*26/2, true), "2x2 moore states=3": fmt.Sprint(3*2/2*16, true), "6x6": "0 false",
		"3x3 lit-only": "18432 true", "5x5 lit-only": fmt.Sprint(1<<23*100, false),
	} {
		testkit.Want(t, game, fmt.Sprint(Steps(linear.New(testkit.Game(t, game)), 1<<24)), want)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := NewTable(ctx, linear.New(puzzle.Classic()), plenty())
	testkit.Want(t, "once cancelled", err, context.Canceled)
}
