package verify

import (
	"context"
	"fmt"
	"slices"

	"lightsout/puzzle"
)

// symmetriesOf returns where each of a game's symmetries takes each light.
func symmetriesOf(ctx context.Context, game puzzle.Game, a *algebra) (symmetries [][]int, err error) {
	group, err := game.Group()
	if err != nil { // it is past the limit, which is all that is taken on trust of a whole group
		return nil, err
	}
	if game.HasAllSymmetries() {
		b := newBacktracker(ctx, a)
		b.extend(0, make([]int, a.buttons))
		return b.found, ctx.Err()
	}
	cells := game.Lights()
	for _, symmetry := range group {
		var moves []int
		for _, cell := range cells {
			moves = append(moves, slices.Index(cells, symmetry[cell]))
		}
		symmetries = append(symmetries, moves)
	}
	return symmetries, nil
}

// backtracker tries each image for one light after another. It goes on only while the buttons, seen on just the
// lights so far, are the same collection as they are seen on the images.
type backtracker struct {
	*algebra
	ctx   context.Context
	marks [][]int // per light and button: what it adds, plus the states if it stands there
	pairs [][]int // per two lights: equal only if they have the same goals, and their buttons' marks pair up alike

	order []int
	// Per depth, a number for each way that a button can be seen, by its number at the depth before and its next mark;
	// and all the buttons' numbers, sorted.
	views  []map[[2]int]int
	wanted [][]int

	moves []int
	taken []bool
	found [][]int
}

// numberIn numbers keys from 1, in the order that they are first met.
func numberIn[K comparable](numbers map[K]int, key K) int {
	if numbers[key] == 0 {
		numbers[key] = len(numbers) + 1
	}
	return numbers[key]
}

func newBacktracker(ctx context.Context, a *algebra) *backtracker {
	b := &backtracker{algebra: a, ctx: ctx, moves: make([]int, a.lights), taken: make([]bool, a.lights)}
	b.marks, b.pairs = grid(a.lights, a.buttons, 0), grid(a.lights, a.lights, 0)
	for light := range a.lights {
		copy(b.marks[light], a.matrix[light])
	}
	for button, light := range a.ownLights {
		if light >= 0 {
			b.marks[light][button] += a.states
		}
	}
	kinds := map[string]int{}
	for i := range a.lights {
		for j := range a.lights {
			both := make([]int, a.buttons)
			for button := range both {
				both[button] = b.marks[i][button]*2*a.states + b.marks[j][button]
			}
			slices.Sort(both)
			b.pairs[i][j] = numberIn(kinds, fmt.Sprint(a.goal[i], a.goal[j], i == j, both))
		}
	}
	b.chooseOrder()
	return b
}

// chooseOrder takes next the light that could have the fewest images, so that a wrong start soon fails.
func (b *backtracker) chooseOrder() {
	seen := make([]int, b.buttons)
	for depth := range b.lights {
		next, fewest := 0, b.lights+1
		for light := range b.lights {
			images := 0
			for image := range b.lights {
				if b.pairsUp(depth, light, image) {
					images++
				}
			}
			if !slices.Contains(b.order, light) && images < fewest {
				next, fewest = light, images
			}
		}
		b.order, b.moves[next] = append(b.order, next), next
		views := map[[2]int]int{}
		for button, mark := range b.marks[next] {
			seen[button] = numberIn(views, [2]int{seen[button], mark})
		}
		b.views, b.wanted = append(b.views, views), append(b.wanted, slices.Sorted(slices.Values(seen)))
	}
}

func (b *backtracker) pairsUp(depth, light, image int) bool {
	for _, earlier := range b.order[:depth] {
		if b.pairs[earlier][light] != b.pairs[b.moves[earlier]][image] {
			return false
		}
	}
	return b.pairs[light][light] == b.pairs[image][image]
}

// extend is given how each button is seen on the images so far.
func (b *backtracker) extend(depth int, seen []int) {
	if depth == b.lights {
		b.found = append(b.found, slices.Clone(b.moves))
		return
	}
	light, further := b.order[depth], make([]int, b.buttons)
	for image := range b.lights {
		if b.taken[image] || !b.pairsUp(depth, light, image) || b.ctx.Err() != nil {
			continue
		}
		for button, mark := range b.marks[image] {
			further[button] = b.views[depth][[2]int{seen[button], mark}]
		}
		if slices.Equal(slices.Sorted(slices.Values(further)), b.wanted[depth]) {
			b.moves[light], b.taken[image] = image, true
			b.extend(depth+1, further)
			b.taken[image] = false
		}
	}
}
