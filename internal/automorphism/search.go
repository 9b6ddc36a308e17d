package automorphism

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// search holds a graph whose vertices are the points, and then the distinct blocks.
type search struct {
	points int
	links  [][]Link       // per vertex, in both directions
	copies map[string]int // of each distinct block, by its key
	blocks []string       // their keys
	steps  int

	path []step
	last *partition // at the path's end, in which each point is alone

	weights []uint64 // per vertex; all 0 between uses
}

// step is the fixing of the first point of a cell.
type step struct {
	before *partition
	cell   int32
	trace  uint64 // of the refinement that follows
}

// stepsPerLink is the cost of putting a link into a block's key.
const stepsPerLink = 16

func newSearch(graph Graph) (s *search, ok bool) {
	s = &search{points: len(graph.Colours), links: make([][]Link, len(graph.Colours)), copies: map[string]int{}}
	for _, block := range graph.Blocks {
		s.steps += stepsPerLink * len(block)
	}
	if s.steps > maxSteps/2 { // so there would be none left to check a symmetry
		return nil, false
	}
	unmoved := identity(s.points)
	for _, block := range graph.Blocks {
		key := keyOf(block, unmoved)
		s.copies[key]++
		if s.copies[key] > 1 {
			continue
		}
		for _, link := range block {
			s.links[link.To] = append(s.links[link.To], Link{int32(len(s.links)), link.Label})
		}
		s.links, s.blocks = append(s.links, block), append(s.blocks, key)
	}
	s.weights = make([]uint64, len(s.links))
	return s, true
}

// keyOf is the same for blocks that are equal once their points are moved.
func keyOf(block []Link, moves []int32) string {
	moved := make([]uint32, len(block))
	for i, link := range block {
		moved[i] = uint32(moves[link.To])<<8 | uint32(link.Label)
	}
	slices.Sort(moved)
	key, _ := binary.Append(nil, binary.LittleEndian, moved) // It cannot fail on a slice of numbers.
	return string(key)
}

// fixPoints makes the path, and reports false if the steps run out.
func (s *search) fixPoints(colours []int) bool {
	// Points come first, by colour, and then blocks, by their copies.
	kinds := make([][2]int, len(s.links))
	for point, colour := range colours {
		kinds[point] = [2]int{0, colour}
	}
	for block, key := range s.blocks {
		kinds[s.points+block] = [2]int{1, s.copies[key]}
	}
	p, cells := newPartition(len(kinds), func(a, b int32) int {
		return cmp.Or(kinds[a][0]-kinds[b][0], kinds[a][1]-kinds[b][1])
	})
	s.refine(p, cells)
	for cell := p.largestCell(s.points); cell >= 0 && s.steps <= maxSteps; cell = p.largestCell(s.points) {
		after, trace := s.fix(p, p.vertices[cell])
		s.path, p = append(s.path, step{p, cell, trace}), after
	}
	s.last = p
	return s.steps <= maxSteps
}

// fix returns the partition in which a point is told from all others, and the trace of its refinement.
func (s *search) fix(before *partition, point int32) (*partition, uint64) {
	const stepsPerVertex = 4 // of copying, set high so that the steps bound the memory too
	s.steps += stepsPerVertex * len(s.links)
	p := before.clone()
	return p, s.refine(p, []int32{p.isolate(point)})
}

// extend looks for a symmetry that takes the path's point at some level to the given one. The partition is the
// image of the path's before that level.
func (s *search) extend(before *partition, level int, point int32) []int32 {
	if s.steps > maxSteps {
		return nil
	}
	p, trace := s.fix(before, point)
	if trace != s.path[level].trace {
		return nil
	}
	if level+1 == len(s.path) {
		return s.symmetryTo(p)
	}
	for _, next := range p.cell(s.path[level+1].cell) {
		if moves := s.extend(p, level+1, next); moves != nil {
			return moves
		}
	}
	return nil
}

// symmetryTo returns the moves that turn the path's last partition into another, if they are a symmetry.
// Since it checks every block, traces that agree by chance cost only time.
func (s *search) symmetryTo(p *partition) []int32 {
	moves := make([]int32, s.points)
	for place, point := range s.last.vertices[:s.points] {
		moves[point] = p.vertices[place]
	}
	for block, key := range s.blocks {
		links := s.links[s.points+block]
		s.steps += stepsPerLink * len(links)
		if s.copies[keyOf(links, moves)] != s.copies[key] {
			return nil
		}
	}
	return moves
}
