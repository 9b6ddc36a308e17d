package halving

import (
	"cmp"
	"math/bits"
	"slices"

	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/patterns"
)

// class is the buttons that lie in the same quiet patterns.
type class struct {
	key     uint64 // a bit for each basis pattern that holds them
	buttons []int
	surplus int
}

func (c *class) parity() int { return len(c.buttons) % 2 }

func buttonsIn(classes []*class) (buttons int) {
	for _, c := range classes {
		buttons += len(c.buttons)
	}
	return buttons
}

// parts is a game's buttons, by what a hardest board does with them.
type parts struct {
	free     []int    // in no pattern, and so all pressed
	even     []*class // outside the span of the odd classes, and so half pressed
	searched []*class // with keys in a basis of that span
	bits     int
}

func split(m *linear.Map) parts {
	table := patterns.Group(m)
	classes, odd := make([]*class, len(table.Classes)), basis{}
	for i, buttons := range table.Classes {
		classes[i] = &class{key: table.Key(i), buttons: buttons}
		if classes[i].parity() == 1 {
			odd.include(classes[i].key)
		}
	}
	p := parts{free: table.Free, bits: len(odd)}
	for _, c := range classes {
		if key, rest := odd.reduce(c.key); rest == 0 {
			c.key, p.searched = key, append(p.searched, c)
		} else {
			p.even = append(p.even, c)
		}
	}
	return p
}

// basis is some independent keys, kept in echelon form.
type basis []struct{ key, sumOf uint64 }

// reduce writes a key as a sum of the included ones, with a bit for each, and a rest that is 0 if it lies in their
// span.
func (b basis) reduce(key uint64) (sumOf, rest uint64) {
	for _, row := range b {
		if key^row.key < key { // it has the row's top bit
			key, sumOf = key^row.key, sumOf^row.sumOf
		}
	}
	return sumOf, key
}

func (b *basis) include(key uint64) {
	if sumOf, rest := b.reduce(key); rest != 0 {
		*b = append(*b, struct{ key, sumOf uint64 }{rest, sumOf | 1<<len(*b)})
	}
}

// layer changes the basis of the keys, so that the search fails early where it must fail. It picks the top bit so that
// as few classes as possible have it, then the next bit among the rest, and so on. The search comes to those classes
// last, when the most is known. For each bit, one class gets that bit alone as its key.
func layer(classes []*class, dimensions int) {
	type unplaced struct {
		*class
		short uint64 // its key within the hyperplane that is left
	}
	var left []unplaced
	for _, c := range classes {
		left = append(left, unplaced{c, c.key})
	}
	pivots := make([]*class, dimensions)
	for bit := dimensions - 1; bit >= 0; bit-- {
		present := make([]int, 2<<bit)
		for _, c := range left {
			present[c.short] = 1
		}
		pattern := holdingFewest(present)
		left = slices.DeleteFunc(left, func(c unplaced) bool {
			isHeld := bits.OnesCount64(c.short&pattern)%2 == 1
			if isHeld && (pivots[bit] == nil || c.parity() > pivots[bit].parity()) {
				pivots[bit] = c.class
			}
			return isHeld
		})
		// In what is left, the bit at the pattern's top follows from the others.
		below := uint64(1)<<(bits.Len64(pattern)-1) - 1
		for i, c := range left {
			left[i].short = c.short&below | c.short>>1&^below
		}
	}
	var layered basis
	for _, pivot := range pivots {
		layered.include(pivot.key)
	}
	for _, c := range classes {
		c.key, _ = layered.reduce(c.key)
	}
	slices.SortFunc(classes, func(a, b *class) int { return cmp.Compare(a.key, b.key) })
}

// holdingFewest returns the pattern, other than the empty one, that holds the fewest of the keys marked present.
// It overwrites the marks with their transform, which counts for each pattern the keys outside it less those inside.
func holdingFewest(present []int) uint64 {
	for half := 1; half < len(present); half *= 2 {
		for i := range present {
			if i&half == 0 {
				present[i], present[i+half] = present[i]+present[i+half], present[i]-present[i+half]
			}
		}
	}
	return uint64(1 + slices.Index(present[1:], slices.Max(present[1:])))
}
