package sample

import (
	"lightsout/internal/engine/linear"
)

// family is some press sets, each of which it can draw with equal chance.
type family struct {
	members
	// mirror, if set, is the symmetry of every board that the family makes.
	mirror *mirror
}

type members interface {
	// draw sets presses to a uniform member.
	draw(r random, presses linear.Vector)
	// each sets presses to every member in turn, and calls visit. Both report whether to go on.
	each(presses linear.Vector, visit func() bool) bool
}

// subsets is the press sets of two states made by flipping a fixed base and one outcome of each choice.
type subsets struct {
	base    []int
	choices []choice
}

// choice flips count of its buttons, each together with its partner if there are partners.
type choice struct {
	buttons  []int
	count    int
	partners []int
}

// anyCount makes a choice flip any subset of its buttons.
const anyCount = -1

func (c *choice) flip(presses linear.Vector, i int) {
	presses.Flip(c.buttons[i])
	if c.partners != nil {
		presses.Flip(c.partners[c.buttons[i]])
	}
}

func (f subsets) start(presses linear.Vector) {
	clear(presses)
	for _, button := range f.base {
		presses.Flip(button)
	}
}

// draw reorders the choices' buttons.
func (f subsets) draw(r random, presses linear.Vector) {
	f.start(presses)
	for _, c := range f.choices {
		for i := range c.count {
			j := i + r.below(len(c.buttons)-i)
			c.buttons[i], c.buttons[j] = c.buttons[j], c.buttons[i]
			c.flip(presses, i)
		}
		for i := 0; c.count == anyCount && i < len(c.buttons); i++ {
			if r.below(2) == 1 {
				c.flip(presses, i)
			}
		}
	}
}

func (f subsets) each(presses linear.Vector, visit func() bool) bool {
	f.start(presses)
	for _, c := range f.choices {
		inner := visit
		visit = func() bool { return c.each(presses, 0, c.count, inner) }
	}
	return visit()
}

// each visits every way to flip wanted more buttons, from the one at index from on. A negative number
// stands for any.
func (c *choice) each(presses linear.Vector, from, wanted int, visit func() bool) bool {
	goOn := wanted > 0 || visit()
	for i := from; goOn && wanted != 0 && i <= len(c.buttons)-max(wanted, 1); i++ {
		c.flip(presses, i)
		if wanted == 1 { // spares a call for each set
			goOn = visit()
		} else {
			goOn = c.each(presses, i+1, wanted-1, visit)
		}
		c.flip(presses, i)
	}
	return goOn
}
