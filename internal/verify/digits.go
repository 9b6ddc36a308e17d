package verify

import (
	"context"
	"math"
	"slices"
)

// digitChecker works out rows for more than two states, digit by digit. Each worker needs its own.
type digitChecker struct {
	*algebra
	next                          uint64 // the board after the last one checked
	divisors                      []int
	board, need, presses, counter []int
}

func newDigitChecker(a *algebra) *digitChecker {
	c := &digitChecker{
		algebra: a, board: make([]int, a.lights), need: make([]int, a.lights),
		presses: make([]int, a.buttons), counter: make([]int, len(a.quiet)),
	}
	for i := range a.lights {
		c.divisors = append(c.divisors, a.divisor(i))
	}
	return c
}

// spell sets the digits of a number, and reports whether they hold all of it.
func (c *digitChecker) spell(number uint64, digits []int) bool {
	for i := range digits {
		digits[i], number = int(number%uint64(c.states)), number/uint64(c.states)
	}
	return number == 0
}

func (c *digitChecker) rightRow(ctx context.Context, board, claimed uint64, into *row) {
	// Boards come in order, and counting on is much quicker than dividing.
	if board == c.next && board > 0 {
		place := 0
		for ; c.board[place] == c.states-1; place++ {
			c.board[place] = 0
		}
		c.board[place]++
	} else {
		c.spell(board, c.board)
	}
	c.next = board + 1
	var lights, canonical int64
	for light, digit := range c.board {
		lights += int64(min(digit, 1))
		c.need[light] = c.goal[light] + c.states - digit
	}
	if !slices.ContainsFunc(c.symmetries, c.lowers) {
		canonical = 1
	}
	for i, divisor := range c.divisors {
		if divisor > 1 && dot(c.left[i], c.need)%divisor != 0 {
			*into = unsolvableRow(lights, canonical)
			return
		}
	}
	if !c.spell(claimed, c.presses) || !c.meetsNeed() {
		copy(c.presses, c.solve(c.need))
	}
	least, ties, best := c.optimum(ctx)
	*into = row{
		lights: lights, solvable: 1, solutions: int64(c.solutions), canonical: canonical,
		minPresses: least, optimal: ties, solution: best,
	}
}

// lowers reports whether a symmetry's inverse, which is a symmetry too, gives the board a lower number.
func (c *digitChecker) lowers(moves []int) bool {
	for light := c.lights - 1; light >= 0; light-- {
		if image := c.board[moves[light]]; image != c.board[light] {
			return image < c.board[light]
		}
	}
	return false
}

func (c *digitChecker) meetsNeed() bool {
	for light, wired := range c.matrix {
		if (dot(wired, c.presses)-c.need[light])%c.states != 0 {
			return false
		}
	}
	return true
}

// optimum tries the presses with every quiet pattern. It finds no ties once the context is cancelled.
func (c *digitChecker) optimum(ctx context.Context) (least, ties, best int64) {
	least = math.MaxInt64
	for step := range int64(c.solutions) {
		if step%(1<<12) == 1<<12-1 && ctx.Err() != nil {
			return least, 0, best
		}
		var size, number int64
		for _, digit := range slices.Backward(c.presses) {
			size, number = size+int64(digit), number*int64(c.states)+int64(digit)
		}
		if size < least {
			least, ties, best = size, 1, number
		} else if size == least {
			ties, best = ties+1, min(best, number)
		}
		// A pattern taken its order times is nothing, so the count needs no undoing.
		for i, pattern := range c.quiet {
			for button, digit := range pattern {
				c.presses[button] += digit
				if c.presses[button] >= c.states {
					c.presses[button] -= c.states
				}
			}
			c.counter[i] = (c.counter[i] + 1) % c.orders[i]
			if c.counter[i] != 0 {
				break
			}
		}
	}
	return least, ties, best
}
