package halving

import (
	"context"
	"math/bits"
	"slices"

	"lightsout/internal/engine/budget"
)

// node is the classes whose keys agree above some bit, and the transform of their surpluses over the bits below.
// That is (u+v, u-v), where u is the transform of the classes that lack the next bit, and v of those that have it.
type node struct {
	parent, u, v *node
	leaf         *class // if there are no bits below
	buttons      int16
	// Per pattern, the value once it is chosen, and the bounds that it must meet.
	values, low, high []int16
}

// newNode takes classes in the order of their keys.
func newNode(parent *node, classes []*class, below int) *node {
	n := &node{parent: parent, buttons: int16(buttonsIn(classes))}
	n.values, n.low, n.high = make([]int16, 1<<below), make([]int16, 1<<below), make([]int16, 1<<below)
	switch {
	case len(classes) == 0:
	case below == 0:
		n.leaf = classes[0]
	default:
		lacking := slices.IndexFunc(classes, func(c *class) bool { return c.key>>(below-1)&1 == 1 })
		if lacking < 0 {
			lacking = len(classes)
		}
		n.u, n.v = newNode(n, classes[:lacking], below-1), newNode(n, classes[lacking:], below-1)
	}
	return n
}

type outcome int

const (
	deadEnd outcome = iota
	met
	givenUp
)

// search chooses the classes' surpluses one after another. Each of its steps calls the next, so returning a dead
// end goes back to the last choice.
type search struct {
	ctx     context.Context
	allowed *budget.Budget
	root    *node
}

// within looks for surpluses whose transform is nowhere above a limit.
func (s *search) within(limit int) outcome {
	for q := range s.root.values {
		s.root.low[q], s.root.high[q] = -s.root.buttons, int16(limit)
	}
	return s.enter(s.root)
}

// enter starts on a node whose bounds are set.
func (s *search) enter(n *node) outcome {
	const stepsPerNode, stepsPerValue = 16, 5
	switch {
	case !s.allowed.Spend(stepsPerNode+stepsPerValue*int64(len(n.values)), 0) || s.ctx.Err() != nil:
		return givenUp
	case !n.tighten():
		return deadEnd
	case n.buttons == 0: // whose values stay 0
		return s.leave(n)
	case n.leaf != nil:
		return s.choose(n)
	}
	half := len(n.values) / 2
	for q := range half { // u is the mean of the two halves, so round inwards
		n.u.low[q], n.u.high[q] = (n.low[q]+n.low[half+q]+1)>>1, (n.high[q]+n.high[half+q])>>1
	}
	return s.enter(n.u)
}

// tighten draws the bounds in to what the node's buttons can make, and reports false if that leaves nothing.
func (n *node) tighten() bool {
	for q := range n.values {
		low, high := max(n.low[q], -n.buttons), min(n.high[q], n.buttons)
		low, high = low+(low^n.buttons)&1, high-(high^n.buttons)&1
		if low > high {
			return false
		}
		n.low[q], n.high[q] = low, high
	}
	return true
}

// choose tries a class's surpluses, those nearest 0 first.
func (s *search) choose(n *node) outcome {
	low, high := n.low[0], n.high[0]
	if bits.OnesCount64(n.leaf.key) == 1 {
		// Adding one basis pattern gives the same board, and negates this class's surplus but no other whose key is a
		// single bit. So only the surpluses from 0 up need to be tried.
		low = max(low, 0)
	}
	for size := n.buttons % 2; size <= max(-low, high); size += 2 {
		for _, surplus := range []int16{size, -size}[:min(2, size+1)] {
			if surplus < low || surplus > high {
				continue
			}
			n.values[0], n.leaf.surplus = surplus, int(surplus)
			if result := s.leave(n); result != deadEnd {
				return result
			}
		}
	}
	return deadEnd
}

// leave goes on from a node whose values are chosen.
func (s *search) leave(n *node) outcome {
	p, half := n.parent, len(n.values)
	switch {
	case p == nil:
		return met
	case n == p.u:
		for q, u := range n.values {
			p.v.low[q] = max(p.low[q]-u, u-p.high[half+q])
			p.v.high[q] = min(p.high[q]-u, u-p.low[half+q])
		}
		return s.enter(p.v)
	}
	for q, v := range n.values {
		p.values[q], p.values[half+q] = p.u.values[q]+v, p.u.values[q]-v
	}
	return s.leave(p)
}
