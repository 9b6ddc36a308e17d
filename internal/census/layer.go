package census

import (
	"math/big"
	"math/bits"
	"slices"
)

// layer is the distinct profiles after some stages. Its memory holds few pointers, so that millions
// of profiles cost the collector nothing.
type layer struct {
	width  int        // entries in a profile
	pages  [][]uint16 // the profiles
	slots  []uint64   // a hash table: the high half of a hash, then a profile's number from 1
	spans  []span
	routes []route

	// counts holds, for each profile and each offset in its span, a number of press sets in so many words.
	counts []uint64
	starts []int
	words  int
}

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
	hash := uint64(0)
	for ; len(profile) >= 4; profile = profile[4:] {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(profile[0]) ^ uint64(profile[1])<<16 ^ uint64(profile[2])<<32 ^ uint64(profile[3])<<48) * 0x9E3779B97F4A7C15
	}
	for _, distance := range profile {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(distance)) * 0x9E3779B97F4A7C15
	}
	return uint32(hash >> 32)
}

// reach records one way to a profile, and returns the profile's number.
func (l *layer) reach(profile []uint16, hash uint32, offsets span, by route) uint32 {
	if 2*len(l.spans) >= len(l.slots) {
		l.growSlots()
	}
	slot := l.firstSlot(hash)
	for ; l.slots[slot] != 0; slot = (slot + 1) & (len(l.slots) - 1) {
		number := uint32(l.slots[slot]) - 1
		if uint32(l.slots[slot]>>32) != hash || !slices.Equal(l.profile(int(number)), profile) {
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
	l.slots[slot], l.spans, l.routes = uint64(hash)<<32|uint64(number+1), append(l.spans, offsets), append(l.routes, by)
	return uint32(number)
}

func (l *layer) firstSlot(hash uint32) int { return int(uint64(hash) * uint64(len(l.slots)) >> 32) }

func (l *layer) growSlots() {
	old := l.slots
	l.slots = make([]uint64, max(64, 2*len(old)))
	for _, entry := range old {
		if entry == 0 {
			continue
		}
		slot := l.firstSlot(uint32(entry >> 32))
		for l.slots[slot] != 0 {
			slot = (slot + 1) & (len(l.slots) - 1)
		}
		l.slots[slot] = entry
	}
}

// bytes returns about how much memory the layer holds.
func (l *layer) bytes() int64 {
	return int64(2*len(l.pages)*pageProfiles*l.width + 8*len(l.slots) + 20*len(l.spans) + 8*len(l.counts))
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
func (l *layer) addCounts(to uint32, earlier *layer, from int, gain uint16, ways uint64) {
	sums := l.counts[l.starts[to]+int(earlier.spans[from].low+gain-l.spans[to].low)*l.words:]
	for terms := earlier.counts[earlier.starts[from]:earlier.starts[from+1]]; len(terms) > 0; terms = terms[earlier.words:] {
		var carry uint64
		for i, term := range terms[:earlier.words] {
			high, low := bits.Mul64(term, ways)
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
	counts := zeros(int(l.spans[0].high) + 1)
	for i, word := range slices.Backward(l.counts) {
		count := counts[int(l.spans[0].low)+i/l.words]
		count.Lsh(count, 64).Add(count, new(big.Int).SetUint64(word))
	}
	return counts
}
