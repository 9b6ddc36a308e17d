package sample

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
)

// The boards take 13 jobs. If those shared one random stream, the chi-square would be 13 times too large.
func TestAnEstimateIsOneUniformSample(t *testing.T) {
	const boards = 50_000
	// The top row's ten buttons do nothing, so a board has 1,024 solutions and needs one press for each light.
	game := testkit.Game(t, "10x2 010/000/000")
	m, want := linear.New(game), []float64{1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1}
	counts := testkit.Must(Minima(t.Context(), m, boards, 1, 1, pool.Options{}))
	chiSquare, total := 0.0, int64(0)
	for minimum, ways := range want {
		expected := boards * ways / 1024
		chiSquare += math.Pow(float64(counts[minimum])-expected, 2) / expected
		total += counts[minimum]
	}
	const oneInAThousand = 29.6 // on 10 degrees of freedom
	if total != boards || chiSquare > oneInAThousand {
		t.Errorf("%v has the chi-square %.1f", counts, chiSquare)
	}
	alone := testkit.Must(Minima(t.Context(), m, boards, 1, 1, pool.Options{Workers: 1}))
	if !slices.Equal(alone, counts) {
		t.Errorf("one worker gave %v, and all %v", alone, counts)
	}
}

// TestEstimatesArePinned holds users' seeds fixed. Never update this.
func TestEstimatesArePinned(t *testing.T) {
	counts := testkit.Must(Minima(t.Context(), linear.New(testkit.Game(t, "2x1 states=3")), 900_000, 7, 1,
		pool.Options{}))
	testkit.Want(t, "the counts", fmt.Sprint(counts), "[299934 300429 299637 0 0]")
}
