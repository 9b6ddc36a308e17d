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
	for words := 16; words <= 1<<wordBitsInCache; words *= 4 {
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
	for bar, p := range map[int]packing{1: narrow, 256: narrow, 1<<15 - 1: narrow, 2: wide, 2 << 20: wide} {
		below, lanes := slices.Repeat([]uint64{uint64(bar-1) * p.eachLane}, words), 1<<p.laneBits
		testkit.Want(t, "none", p.firstReaching(below, bar), words)
		for place := range words * lanes {
			scores := slices.Clone(below)
			scores[place/lanes] += 1 << (place % lanes * p.width)
			testkit.Want(t, "the word", p.firstReaching(scores, bar), place/lanes)
		}
	}
}
