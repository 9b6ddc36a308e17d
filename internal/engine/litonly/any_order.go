package litonly

import (
	"slices"

	"lightsout/internal/engine/linear"
)

// play is a board in the course of play, and the set that is still to be pressed.
type play struct {
	neighbours    [][]int
	isLit, isLeft []bool
	order         []int
}

func newPlay(neighbours [][]int, presses linear.Vector) *play {
	p := &play{neighbours: neighbours, isLit: make([]bool, len(neighbours)), isLeft: make([]bool, len(neighbours))}
	for button := range presses.Bits() {
		p.press(button)
	}
	p.order = nil
	return p
}

func (p *play) press(button int) {
	p.order, p.isLeft[button] = append(p.order, button), !p.isLeft[button]
	for _, other := range p.neighbours[button] {
		p.isLit[other] = !p.isLit[other]
	}
}

// anyOrder returns a legal order that solves the board of some presses, though not in the fewest.
//
// It closes the buttons one at a time, so that those still open stay connected and hold all that is left to press.
// A dark button is reached from the nearest lit one, since each press along a shortest path lights the next.
func anyOrder(neighbours [][]int, presses linear.Vector) []int {
	p, isClosed := newPlay(neighbours, presses), make([]bool, len(neighbours))
	for root := range neighbours {
		if isClosed[root] {
			continue
		}
		open, _ := p.breadthFirst(root, func(int) bool { return true }, func(int) bool { return false })
		for _, button := range slices.Backward(open) {
			for _, other := range open { // Such presses cost nothing extra.
				if p.isLeft[other] && p.isLit[other] {
					p.press(other)
				}
			}
			if p.isLeft[button] {
				p.reach(button, isClosed)
			}
			isClosed[button] = true
		}
	}
	return p.order
}

// reach presses a button, by way of open ones. If they are all dark, a closed one is pressed before and after.
// If none is lit at all, what is left is a quiet pattern, and needs no pressing.
func (p *play) reach(button int, isClosed []bool) {
	met, from := p.breadthFirst(button, func(b int) bool { return !isClosed[b] }, func(b int) bool {
		return p.isLit[b] && !isClosed[b]
	})
	start := met[len(met)-1]
	if !p.isLit[start] || isClosed[start] {
		at := slices.IndexFunc(met, func(b int) bool { return p.isLit[b] })
		if at < 0 {
			return
		}
		start = met[at]
	}
	for on := start; on >= 0; on = from[on] {
		p.press(on)
	}
	if isClosed[start] {
		p.press(start)
	}
}

// breadthFirst lists the buttons nearest first, up to one that ends the search, and the way back from each.
func (p *play) breadthFirst(start int, mayPass, isEnd func(button int) bool) (met []int, from map[int]int) {
	met, from = []int{start}, map[int]int{start: -1}
	for i := 0; i < len(met); i++ {
		if isEnd(met[i]) {
			return met[:i+1], from
		}
		for _, other := range p.neighbours[met[i]] {
			if _, isMet := from[other]; !isMet && mayPass(met[i]) {
				met, from[other] = append(met, other), met[i]
			}
		}
	}
	return met, from
}
