package minimum

import "math/bits"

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

// visitor is given a pattern's number and the presses that it leaves. It returns the most presses that are still of
// interest, or a negative number for none.
type visitor func(pattern uint64, presses int) (most int)

// run visits those of one job's patterns that leave at most so many presses.
func (s *scorer) run(terms []uint64, job, most int, visit visitor) {
	blocks := uint64(1) << (s.bitsInJob() - s.blockBits)
	block := uint64(job) * blocks
	s.moveTo(terms, block)
	for step := uint64(1); most >= 0; step++ {
		walshHadamard(s.scores, s.sums)
		if most = s.collect(block, min(most, len(s.buttons)), visit); step == blocks {
			return
		}
		bit := bits.TrailingZeros64(step) // a Gray code, so that one basis pattern is added at a time
		block ^= 1 << bit
		s.negate(s.held[bit])
	}
}

func (s *scorer) wordOf(class uint64) int { return int(class>>s.laneBits) & (len(s.sums) - 1) }

func (s *scorer) moveTo(terms []uint64, block uint64) {
	clear(s.sums)
	s.sums[0] = uint64(len(s.buttons)) * s.eachLane // This keeps every score from being negative.
	for number, class := range s.classes {
		s.signedTerms[number] = signed(terms[number], class>>s.blockBits&block)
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

// collect is run for one block.
func (s *scorer) collect(block uint64, most int, visit visitor) int {
	buttons := len(s.buttons)
	for word := 0; most >= 0; word++ {
		word += s.firstReaching(s.scores[word:], 2*max(0, buttons-most))
		if word == len(s.scores) {
			break
		}
		for lane := range 1 << s.laneBits {
			presses := buttons - int(s.scores[word]>>(lane*s.width)&uint64(s.laneTop()-1))/2
			if pattern := block<<s.blockBits | uint64(word<<s.laneBits+lane); presses <= most && pattern>>s.rank == 0 {
				most = visit(pattern, presses)
			}
		}
	}
	return most
}
