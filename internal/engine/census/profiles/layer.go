package profiles

import (
	"math/big"
	"math/bits"
	"slices"

	"lightsout/internal/engine/combinatorics"
)

// layer is the distinct profiles after some stages. Its memory holds few pointers, so that millions
// of profiles cost the collector nothing.
type layer struct {
	width  int        // entries in a profile
	pages  [][]uint16 // the profiles
	slots  []slot     // a hash table of them, whose length is a power of two
	spans  []span
	routes []route

	// counts holds, for each profile and each offset in its span, a number of press sets in so many words.
	counts []uint64
	starts []int
	words  int
}

type slot struct{ hash, numberFromOne uint32 }

func (s slot) taken() bool { return s.numberFromOne != 0 }

// span is the least and the greatest offset that a profile is reached with.
type span struct{ low, high uint16 }

// route is how a profile is reached with its greatest offset.
type route struct {
	from   uint32
	choice uint8
}

const pageProfiles = 1 << 10

func (l *layer) profile(number int) []uint16 {
	return l.pages[number/pageProfiles][number%pageProfiles*l.width:][:l.width]
}

func hashOf(profile []uint16) uint32 {
	const golden = 0x9E3779B97F4A7C15 // 2^64 over the golden ratio, which spreads a word's bits upwards
	mix := func(hash, word uint64) uint64 { return (bits.RotateLeft64(hash, 29) ^ word) * golden }
	hash := uint64(0)
	for ; len(profile) >= 4; profile = profile[4:] {
		hash = mix(hash, uint64(profile[0])|uint64(profile[1])<<16|uint64(profile[2])<<32|uint64(profile[3])<<48)
	}
	for _, distance := range profile {
		hash = mix(hash, uint64(distance))
	}
	return uint32(hash >> 32)
}

// reach records one way to a profile, and returns the profile's number.
func (l *layer) reach(profile []uint16, hash uint32, offsets span, by route) uint32 {
	if 2*len(l.spans) >= len(l.slots) {
		l.growSlots()
	}
	at := l.firstSlot(hash)
	for ; l.slots[at].taken(); at = l.nextSlot(at) {
		number := l.slots[at].numberFromOne - 1
		if l.slots[at].hash != hash || !slices.Equal(l.profile(int(number)), profile) {
			continue
		}
		known := &l.spans[number]
		if offsets.high > known.high {
			known.high, l.routes[number] = offsets.high, by
		}
		known.low = min(known.low, offsets.low)
		return number
	}
	number := len(l.spans)
	if number%pageProfiles == 0 {
		l.pages = append(l.pages, make([]uint16, pageProfiles*l.width))
	}
	copy(l.profile(number), profile)
	l.slots[at] = slot{hash, uint32(number + 1)}
	l.spans, l.routes = append(l.spans, offsets), append(l.routes, by)
	return uint32(number)
}

func (l *layer) firstSlot(hash uint32) int { return int(uint64(hash) * uint64(len(l.slots)) >> 32) }

func (l *layer) nextSlot(at int) int { return (at + 1) & (len(l.slots) - 1) }

func (l *layer) growSlots() {
	old := l.slots
	l.slots = make([]slot, max(64, 2*len(old)))
	for _, entry := range old {
		if !entry.taken() {
			continue
		}
		at := l.firstSlot(entry.hash)
		for l.slots[at].taken() {
			at = l.nextSlot(at)
		}
		l.slots[at] = entry
	}
}

// bytes returns about how much memory the layer holds.
func (l *layer) bytes() int64 {
	const bytesPerProfile = 20 // its span, its route and the start of its counts
	entries := len(l.pages) * pageProfiles * l.width
	return int64(2*entries + 8*len(l.slots) + bytesPerProfile*len(l.spans) + 8*len(l.counts))
}

// placeCounts works out where each profile's counts go, and returns the words that they all take.
func (l *layer) placeCounts(words int) int {
	l.words, l.starts = words, make([]int, len(l.spans)+1)
	for number, offsets := range l.spans {
		l.starts[number+1] = l.starts[number] + int(offsets.high-offsets.low+1)*words
	}
	return l.starts[len(l.spans)]
}

// addCounts adds a multiple of an earlier profile's counts to one of this layer's.
func (l *layer) addCounts(to uint32, earlier *layer, from int, gain uint16, times uint64) {
	sums := l.counts[l.starts[to]+int(earlier.spans[from].low+gain-l.spans[to].low)*l.words:]
	terms := earlier.counts[earlier.starts[from]:earlier.starts[from+1]]
	for ; len(terms) > 0; terms = terms[earlier.words:] {
		var carry uint64
		for i, term := range terms[:earlier.words] {
			high, low := bits.Mul64(term, times)
			low, first := bits.Add64(low, carry, 0)
			low, second := bits.Add64(low, sums[i], 0)
			sums[i], carry = low, high+first+second
		}
		for i := earlier.words; carry != 0; i++ {
			sums[i], carry = bits.Add64(sums[i], carry, 0)
		}
		sums = sums[l.words:]
	}
}

// lastCounts returns the counts of the last layer's one profile, from offset 0.
func (l *layer) lastCounts() []*big.Int {
	counts := combinatorics.Zeros(int(l.spans[0].high) + 1)
	for i, word := range slices.Backward(l.counts) {
		count := counts[int(l.spans[0].low)+i/l.words]
		count.Lsh(count, 64).Add(count, new(big.Int).SetUint64(word))
	}
	return counts
}
