// Package automorphism finds the symmetries of coloured points that are joined in blocks, by refining partitions
// and backtracking.
package automorphism

import (
	"encoding/binary"
	"math/big"
	"slices"
)

// maxSteps is about a tenth of a second. It is a count, so that every machine gives up on the same graphs.
const maxSteps = 1 << 24

// Graph is points and blocks. A symmetry moves each point to one of its colour, and keeps the collection of blocks.
type Graph struct {
	Colours []int    // per point
	Blocks  [][]Link // to points; a block may be repeated
}

// Link is a labelled edge.
type Link struct{ To, Label int32 }

// Group is all the symmetries of a graph. Each says where it takes each point.
type Group struct {
	Order      *big.Int
	points     int
	generators [][]int32
}

// Find reports false if that takes too many steps.
//
// It fixes one point after another until no other can move. Then, from the last back to the first, it finds where
// each can go while those before it stay. The order is the product of the numbers of those places.
func Find(graph Graph) (Group, bool) {
	s, ok := newSearch(graph)
	if !ok || !s.fixPoints(graph.Colours) {
		return Group{}, false
	}
	group, orbits := Group{Order: big.NewInt(1), points: s.points}, newOrbits(s.points)
	for level, step := range slices.Backward(s.path) {
		fixed, candidates := step.before.vertices[step.cell], step.before.cell(step.cell)
		var refused []int32
		for _, point := range candidates {
			isLike := func(other int32) bool { return orbits.of(other) == orbits.of(point) }
			s.steps += len(refused)
			if isLike(fixed) || slices.ContainsFunc(refused, isLike) {
				continue
			}
			if moves := s.extend(step.before, level, point); moves != nil {
				group.generators = append(group.generators, moves)
				orbits.join(moves)
			} else if s.steps > maxSteps {
				return Group{}, false
			} else {
				refused = append(refused, point)
			}
		}
		places := int64(0)
		for _, point := range candidates {
			if orbits.of(point) == orbits.of(fixed) {
				places++
			}
		}
		group.Order.Mul(group.Order, big.NewInt(places))
	}
	return group, true
}

// Members lists the group in ascending order, and so with the identity first.
func (g Group) Members() [][]int32 {
	members := [][]int32{identity(g.points)}
	known, key := map[string]bool{}, []byte(nil)
	isNew := func(member []int32) bool {
		key, _ = binary.Append(key[:0], binary.LittleEndian, member) // It cannot fail on a slice of numbers.
		if known[string(key)] {
			return false
		}
		known[string(key)] = true
		return true
	}
	isNew(members[0])
	product := make([]int32, g.points)
	for i := 0; i < len(members); i++ {
		for _, generator := range g.generators {
			for point, to := range members[i] {
				product[point] = generator[to]
			}
			if isNew(product) {
				members = append(members, slices.Clone(product))
			}
		}
	}
	slices.SortFunc(members, slices.Compare)
	return members
}

func identity(length int) []int32 {
	moves := make([]int32, length)
	for i := range moves {
		moves[i] = int32(i)
	}
	return moves
}

// orbits has, for each point, another that it is known to be able to go to, on the way to one that stands for them all.
type orbits []int32

func newOrbits(points int) orbits { return identity(points) }

func (o orbits) of(point int32) int32 {
	for o[point] != point {
		o[point] = o[o[point]]
		point = o[point]
	}
	return point
}

func (o orbits) join(moves []int32) {
	for point, to := range moves {
		o[o.of(int32(point))] = o.of(to)
	}
}
