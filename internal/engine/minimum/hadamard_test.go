package minimum

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"lightsout/internal/testkit"
)

func TestBothTransformsAreTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for words := 16; words <= 1<<(mostBlockBits-laneBits); words *= 4 {
		from, want := make([]uint64, words), make([]uint64, words)
		for c := range from {
			from[c] = random.Uint64()
			for q := range want {
				want[q] += from[c] * uint64(1-2*(bits.OnesCount(uint(q&c))%2))
			}
		}
		for name, transform := range map[string]func(to, from []uint64){
			"in words": walshHadamardInWords, "as this processor does it": walshHadamard,
		} {
			got := make([]uint64, words)
			if transform(got, from); !slices.Equal(got, want) {
				t.Errorf("%d words, %s: wrong", words, name)
			}
		}
	}
}

func TestAScoreIsFoundInEveryPlace(t *testing.T) {
	const words = 37
	for _, bar := range []int{1, 255, 256, 2 * 4096} {
		below := slices.Repeat([]uint64{uint64(bar-1) * eachLane}, words)
		testkit.Want(t, "none", firstReaching(below, bar), words)
		for place := range words * lanes {
			scores := slices.Clone(below)
			scores[place/lanes] += 1 << (place % lanes * laneWidth)
			testkit.Want(t, "the word", firstReaching(scores, bar), place/lanes)
		}
	}
}
