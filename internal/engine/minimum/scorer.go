package minimum

import (
	"math/bits"
)

// scorer is one worker's memory for a transform.
type scorer struct {
	*transform
	signedTerms []uint64 // per class, for the block in hand
	sums        []uint64 // of those, by the class's word
	scores      []uint64
}

func (t *transform) newScorer() *scorer {
	words := 1 << (t.blockBits - t.laneBits)
	return &scorer{t, make([]uint64, len(t.classes)), make([]uint64, words), make([]uint64, words)}
}

// run returns the best solution in one job's blocks, or the given one if none is as good.
func (s *scorer) run(job int, given bestSoFar, anyBetter bool) bestSoFar {
	blocks := uint64(1) << (min(s.m.Nullity(), jobBits) - s.blockBits)
	block, best := uint64(job)*blocks, given
	s.moveTo(block)
	for step := uint64(1); ; step++ {
		walshHadamard(s.scores, s.sums)
		s.collect(block, &best)
		if step == blocks || anyBetter && best.beats(given) {
			return best
		}
		bit := bits.TrailingZeros64(step) // a Gray code, so that one basis pattern is added at a time
		block ^= 1 << bit
		s.negate(s.held[bit])
	}
}

func (s *scorer) wordOf(class uint64) int { return int(class>>s.laneBits) & (len(s.sums) - 1) }

func (s *scorer) moveTo(block uint64) {
	clear(s.sums)
	s.sums[0] = uint64(s.m.Buttons) * s.eachLane // This keeps every score from being negative.
	for number, class := range s.classes {
		s.signedTerms[number] = signed(s.terms[number], class>>s.blockBits&block)
		s.sums[s.wordOf(class)] += s.signedTerms[number]
	}
}

func (s *scorer) negate(classes []int32) {
	for _, number := range classes {
		term := -s.signedTerms[number]
		s.signedTerms[number] = term
		s.sums[s.wordOf(s.classes[number])] += 2 * term
	}
}

// collect updates the best so far with each of a block's solutions.
func (s *scorer) collect(block uint64, best *bestSoFar) {
	for word := 0; ; word++ {
		word += s.firstReaching(s.scores[word:], best.score)
		if word == len(s.scores) {
			return
		}
		for lane := range 1 << s.laneBits {
			score := s.scores[word] >> (lane * s.width) & uint64(s.laneTop()-1)
			best.include(bestSoFar{int(score), block<<s.blockBits | uint64(word<<s.laneBits+lane), 1})
		}
	}
}
