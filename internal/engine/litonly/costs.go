// Package litonly finds what a set of presses costs where only a light that is on may be pressed.
//
// A set stands for the board that it solves. Pressing a button flips that button in the set, and is legal when the
// button's light is on: when the set holds an odd number of its neighbours, counting itself. The cost of a set is the
// length of its shortest legal order, which is its distance from the empty set. Some sets have none.
package litonly

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"math/bits"
	"sync/atomic"

	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
)

// NoOrder is the cost of a set that has no legal order.
const NoOrder = math.MaxUint8

// CheckSize says why a game is too large for a table or a count of its boards, or returns nil.
func CheckSize(m *linear.Map) error {
	if m.Costs.AreKnown() {
		return nil
	}
	return fmt.Errorf("%s has %d buttons, but in lit-only play the limit for a table or a count is %d",
		m.Game, m.Buttons, linear.MaxTabledButtons)
}

// neighboursOf returns, for each button, those whose lights it toggles. The game's wiring is mutual.
func neighboursOf(m *linear.Map) [][]int {
	buttons, lights := m.Game.Buttons(), m.Game.Lights()
	buttonAt, neighbours := map[int]int{}, make([][]int, m.Buttons)
	for number, button := range buttons {
		buttonAt[button.Cell] = number
	}
	for button, toggled := range m.Toggles() {
		for light := range toggled.Bits() {
			neighbours[button] = append(neighbours[button], buttonAt[lights[light]])
		}
	}
	return neighbours
}

// CostsSteps returns about how many steps Costs takes.
func CostsSteps(m *linear.Map) int64 { return 16 << m.Buttons }

// Costs returns the cost of every set, by its number, in a game that has a table of costs. In ordinary play, where a
// set costs its size, it returns nil.
func Costs(ctx context.Context, m *linear.Map, options pool.Options) ([]byte, error) {
	if err := CheckSize(m); err != nil || !m.Costs.IsLitOnly {
		return nil, err
	}
	m.CostTable.Building.Lock()
	defer m.CostTable.Building.Unlock()
	if known := m.CostTable.Costs.Load(); known != nil {
		return *known, nil
	}
	costs, err := findCosts(ctx, m, options)
	if err == nil {
		m.CostTable.Costs.Store(&costs)
	}
	return costs, err
}

// findCosts searches breadth first from the empty set, over bitmaps in which the 64 sets that share all but their
// lowest six buttons are one word. Pressing a button is then a shift within a word, or a step to another word.
func findCosts(ctx context.Context, m *linear.Map, options pool.Options) ([]byte, error) {
	const wordsPerJob = 1 << 12
	words := max(1, 1<<m.Buttons/64)
	b := newSweep(m, words)
	jobs := (words + wordsPerJob - 1) / wordsPerJob
	for cost, reached := byte(1), int64(1); ; cost++ {
		var added atomic.Int64
		err := pool.Each(ctx, jobs, pool.Options{Workers: options.Workers}, func() func(int) error {
			return func(job int) error {
				added.Add(b.extend(job*wordsPerJob, min(words, (job+1)*wordsPerJob), cost))
				return nil
			}
		})
		if err != nil || added.Load() == 0 {
			options.Report(1<<m.Buttons, 1<<m.Buttons)
			return b.costs[:1<<m.Buttons], err
		}
		reached += added.Load()
		options.Report(reached-1, 1<<m.Buttons)
		b.reached, b.next = b.next, b.reached
	}
}

// sweep is the state of that search.
type sweep struct {
	masks         []uint64 // each button's neighbours
	litLanes      []uint64 // per button, the lanes in which the six lowest buttons turn its light on
	reached, next []uint64
	costs         []byte
}

func newSweep(m *linear.Map, words int) *sweep {
	b := &sweep{reached: make([]uint64, words), next: make([]uint64, words),
		costs: bytes.Repeat([]byte{NoOrder}, 64*words)}
	for _, neighbours := range neighboursOf(m) {
		var mask, lanes uint64
		for _, button := range neighbours {
			mask |= 1 << button
		}
		for lane := range uint64(64) {
			lanes |= uint64(bits.OnesCount64(lane&mask)%2) << lane
		}
		b.masks, b.litLanes = append(b.masks, mask), append(b.litLanes, lanes)
	}
	b.reached[0], b.costs[0] = 1, 0
	return b
}

// extend adds the sets in some words from which one legal press leads to a set that was reached, and counts them.
func (b *sweep) extend(from, to int, cost byte) (count int64) {
	for word := from; word < to; word++ {
		own := b.reached[word]
		found := own
		// A set costs at least its size, so a word of larger sets has nothing to find yet.
		for button := 0; button < len(b.masks) && found != math.MaxUint64 &&
			bits.OnesCount(uint(word)) <= int(cost); button++ {
			var after uint64
			if button < len(linear.LanesWithout) {
				after = own&linear.LanesWithout[button]<<(1<<button) | own>>(1<<button)&linear.LanesWithout[button]
			} else {
				after = b.reached[word^1<<(button-len(linear.LanesWithout))]
			}
			found |= after & (b.litLanes[button] ^ -uint64(bits.OnesCount64(uint64(word)<<6&b.masks[button])%2))
		}
		b.next[word], count = found, count+int64(bits.OnesCount64(found&^own))
		costs := (*[64]byte)(b.costs[64*word:])
		for added := found &^ own; added != 0; added &= added - 1 {
			costs[bits.TrailingZeros64(added)%64] = cost
		}
	}
	return count
}
