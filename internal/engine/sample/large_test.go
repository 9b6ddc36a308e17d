package sample

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/engine/linear"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// With half the buttons among the last, their sum would vary twice as much if every draw were kept.
func TestTiltedDigitsAreSharedOutAsTheExactCountsSay(t *testing.T) {
	const buttons, draws = 2 * lastDigits, 600
	for _, c := range [][2]int{{3, 40}, {3, buttons}, {3, 3500}, {5, 1500}} {
		m, presses := linear.New(testkit.Game(t, fmt.Sprint(buttons, "x1 states=", c[0]))), c[1]
		counter, random := newDigitCounter(m.Ring, presses), newRandom(1, 0)
		share := func(ways *big.Int) float64 {
			share, _ := new(big.Rat).SetFrac(ways, counter.ways(unpaired, buttons)[presses]).Float64()
			return share
		}
		var wantSquares, squares, ones float64
		half := counter.ways(unpaired, lastDigits)
		for sum := max(0, presses/2-150); sum <= min(presses, presses/2+150); sum++ {
			wantSquares += math.Pow(float64(sum-presses/2), 2) * share(new(big.Int).Mul(half[sum], half[presses-sum]))
		}
		sets, drawn := newTiltedSets(m, allSets(m, presses).pick(random).members.(digitSets)), m.New(buttons)
		for range draws {
			sets.draw(random, drawn)
			testkit.Want(t, "presses", m.Sum(drawn), presses)
			squares += math.Pow(float64(m.Sum(drawn[:lastDigits/8])-presses/2), 2) / draws
			ones += float64(bytes.Count(m.Unpack(drawn, buttons)[lastDigits:], []byte{1})) / draws / lastDigits
		}
		wantOnes := share(counter.ways(unpaired, buttons-1)[presses-1])
		if math.Abs(squares/wantSquares-1) > 0.2 || math.Abs(ones/wantOnes-1) > 0.025 {
			t.Errorf("%v: variance %f and share of ones %f, want %f and %f", c, squares, ones, wantSquares, wantOnes)
		}
	}
}

func TestALargeGameCountsItsSetsOnlyWhereTheyAreFew(t *testing.T) {
	m := linear.New(testkit.Game(t, "5000x1 states=3"))
	for presses, want := range map[int]int64{0: 1, 1: 5000, 2: 5000 * 5001 / 2, 9999: 5000, 10000: 1} {
		testkit.Want(t, fmt.Sprint(presses), fewOrMany(m, presses).Int64(), want)
	}
	testkit.Want(t, "too many to list", fewOrMany(m, 5000).IsInt64(), false)
}

func TestAnyPressesListOneSetForEachBoard(t *testing.T) {
	m, boards := linear.New(testkit.Game(t, "3x2")), map[string]int{}
	presses := m.New(m.Buttons)
	anyPresses{m}.each(presses, func() bool { boards[m.SolvedBy(presses, m.New(m.Lights)).Key()]++; return true })
	testkit.Want(t, "boards", len(boards), 16)
	testkit.Want(t, "sets of each", slices.Max(slices.Collect(maps.Values(boards))), 1)
}

func TestAStreamNarrowsToButtonClassesWhereSetsAreTooRarelyOptimal(t *testing.T) {
	bench := benchOf(testkit.Game(t, "77x77"))
	stream := bench.stream(Bucket{Presses: 4200}, 1)
	boards := take(stream, 2)
	testkit.Want(t, "the boards, and whether they were searched for", fmt.Sprint(len(boards), stream.Searches()),
		"2 false")
	for _, board := range boards {
		testkit.Want(t, "the minimum", bench.minimumOf(board), 4200)
	}
}

func TestAStreamOfFewBoardsEndsWhenAllHaveComeUp(t *testing.T) {
	m := linear.New(testkit.RandomWiring(rand.New(rand.NewPCG(5, 5)), 6, 30))
	stream := (&bench{m: m}).stream(Bucket{Presses: AnyPresses}, 1)
	boards := take(stream, -1)
	different := map[puzzle.Board]bool{}
	for _, board := range boards {
		different[board] = true
	}
	testkit.Want(t, "the boards", fmt.Sprint(len(boards), len(different)), fmt.Sprint(m.Effects(), m.Effects()))
	testkit.Want(t, "that few draws were wasted", stream.Misses() < 1<<14, true)
}

func TestQuartersGiveMoreDrawsOnlyWhereProofsWereLong(t *testing.T) {
	for game, want := range map[string]bool{"30x30": false, "39x39": true} {
		b := benchOf(testkit.Game(t, game))
		stream := b.stream(Bucket{Presses: 300}, 1)
		frozen := drawBudgetOf(b.m, stepsPerProof(b.m, stream.finder, 300), 300, 1)
		own := stream.fullBudget
		testkit.Want(t, game, own.stepsPerDraw+own.stepsPerProof < frozen.stepsPerDraw+frozen.stepsPerProof, want)
	}
}
