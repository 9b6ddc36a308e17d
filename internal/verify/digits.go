package verify

import (
	"context"
	"math"
	"slices"
)

// digitTables is the algebra of more than two states, in tables that all workers share.
type digitTables struct {
	*algebra
	goals     []packed
	patterns  []packed   // the quiet ones
	lightsOf  chunkTable // a board's number to its lights
	pressesOf chunkTable // a solution's number to its presses
	changesOf chunkTable // the same to what it adds to the lights
}

func newDigitTables(a *algebra) *digitTables {
	t := &digitTables{
		algebra: a, goals: []packed{pack(a.goal)},
		lightsOf:  newChunkTable(a, grid(a.lights, a.lights, 1)),
		pressesOf: newChunkTable(a, grid(a.buttons, a.buttons, 1)),
		changesOf: newChunkTable(a, a.matrix),
	}
	for state := 0; a.anyState && state < a.states; state++ {
		t.goals = append(t.goals, pack(slices.Repeat([]int{state}, a.lights)))
	}
	for _, pattern := range a.quiet {
		t.patterns = append(t.patterns, pack(pattern))
	}
	return t
}

// digitSolver is the solver for more than two states. Each worker needs its own.
type digitSolver struct {
	*digitTables
	after, presses, best packed
	counter              []int
}

func (t *digitTables) newSolver() solver {
	return &digitSolver{
		digitTables: t, after: newPacked(t.lights), presses: newPacked(t.buttons), best: newPacked(t.buttons),
		counter: make([]int, len(t.quiet)),
	}
}

// solves plays a solution on a board.
func (s *digitSolver) solves(board, solution uint64) bool {
	clear(s.after)
	s.lightsOf.addImage(s.after, board)
	s.changesOf.addImage(s.after, solution)
	return slices.ContainsFunc(s.goals, func(goal packed) bool { return slices.Equal(goal, s.after) })
}

// startFrom sets s.presses to some solution. A claim with too many digits loses them here, and so differs from the
// best in the end.
func (s *digitSolver) startFrom(board, claimed uint64) {
	if s.solves(board, claimed) {
		clear(s.presses)
		s.pressesOf.addImage(s.presses, claimed)
		return
	}
	lights := make([]int, s.lights)
	s.spell(board, lights)
	s.presses = pack(s.solve(s.need(lights)))
}

func (s *digitSolver) optimum(ctx context.Context, board, claimed uint64) (least, ties, best int64) {
	s.startFrom(board, claimed)
	clear(s.counter)
	least = math.MaxInt64
	for step := int64(1); ; step++ {
		switch size := s.presses.sum(); {
		case size < least:
			least, ties = size, 1
			copy(s.best, s.presses)
		case size == least:
			ties++
			if s.presses.isBelow(s.best) {
				copy(s.best, s.presses)
			}
		}
		if step == int64(s.solutions) {
			return least, ties, s.best.number(s.states)
		}
		if step%stepsBetweenAsking == 0 && ctx.Err() != nil {
			return least, 0, 0
		}
		s.nextSolution()
	}
}

// nextSolution counts on. A pattern taken its order times is nothing, so a carry needs no undoing.
func (s *digitSolver) nextSolution() {
	for i, pattern := range s.patterns {
		s.presses.add(pattern, s.states)
		s.counter[i]++
		if s.counter[i] < s.orders[i] {
			return
		}
		s.counter[i] = 0
	}
}

// chunkTable is a linear map, looked up for several digits of a number at a time.
type chunkTable struct {
	states int
	values uint64     // that a chunk can have
	images [][]packed // by the chunk's place, lowest first, and its value
}

func newChunkTable(a *algebra, matrix [][]int) chunkTable {
	const mostValues = 1024
	t, width := chunkTable{states: a.states, values: 1}, 0
	for ; t.values*uint64(a.states) <= mostValues; width++ {
		t.values *= uint64(a.states)
	}
	for first, columns := 0, len(matrix[0]); first < columns; first += width {
		images := make([]packed, t.values)
		digits, image := make([]int, min(width, columns-first)), make([]int, len(matrix))
		for value := range images {
			a.spell(uint64(value), digits)
			for row := range image {
				image[row] = dot(digits, matrix[row][first:]) % a.states
			}
			images[value] = pack(image)
		}
		t.images = append(t.images, images)
	}
	return t
}

func (t *chunkTable) addImage(to packed, number uint64) {
	for _, images := range t.images {
		to.add(images[number%t.values], t.states)
		number /= t.values
	}
}
