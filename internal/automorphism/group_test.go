package automorphism

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func permutations(points int) (all [][]int32) {
	if points == 0 {
		return [][]int32{nil}
	}
	for _, shorter := range permutations(points - 1) {
		for place := range points {
			all = append(all, slices.Insert(slices.Clone(shorter), place, int32(points-1)))
		}
	}
	slices.SortFunc(all, slices.Compare)
	return all
}

func picture(graph Graph, moves []int32) string {
	colours, blocks := make([]int, len(moves)), []string{}
	for point, to := range moves {
		colours[to] = graph.Colours[point]
	}
	for _, block := range graph.Blocks {
		labels := make([]int32, len(moves))
		for _, link := range block {
			labels[moves[link.To]] = link.Label
		}
		blocks = append(blocks, fmt.Sprint(labels))
	}
	slices.Sort(blocks)
	return fmt.Sprint(colours, blocks)
}

func TestTheGroupIsEveryPermutationThatKeepsTheGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(21, 21))
	for range 400 {
		points, kinds := 1+random.IntN(6), 1+random.IntN(2)
		graph := Graph{Colours: make([]int, points)}
		graph.Colours[0] = random.IntN(kinds)
		for range random.IntN(6) {
			var block []Link
			for _, point := range random.Perm(points)[:random.IntN(min(points, 3)+1)] {
				block = append(block, Link{int32(point), int32(1 + random.IntN(kinds))})
			}
			graph.Blocks = append(graph.Blocks, block)
		}
		unmoved := picture(graph, identity(points))
		want := slices.DeleteFunc(permutations(points), func(p []int32) bool { return picture(graph, p) != unmoved })
		group, _ := Find(graph)
		if group.Order.Int64() != int64(len(want)) || fmt.Sprint(group.Members()) != fmt.Sprint(want) {
			t.Fatalf("%v: got %d members %v, want %v", graph, group.Order, group.Members(), want)
		}
	}
}

func cycles(lengths ...int) (graph Graph) {
	for _, length := range lengths {
		first := len(graph.Colours)
		for i := range length {
			graph.Colours = append(graph.Colours, 0)
			graph.Blocks = append(graph.Blocks, []Link{{int32(first + i), 1}, {int32(first + (i+1)%length), 1}})
		}
	}
	return graph
}

// Refining alone cannot tell one cycle's points from another's.
func TestCyclesOfDifferentLengths(t *testing.T) {
	if group, _ := Find(cycles(3, 6, 3, 4, 5, 4, 3)); group.Order.Int64() != 6*6*6*6*8*8*2*10*12 {
		t.Errorf("got %d", group.Order)
	}
}

func TestLargeGroupsAreCountedOrGivenUp(t *testing.T) {
	if group, found := Find(Graph{Colours: make([]int, 64)}); !found ||
		group.Order.Cmp(new(big.Int).MulRange(1, 64)) != 0 {
		t.Errorf("64 loose points have %d symmetries", group.Order)
	}
	dense := cycles(4096)
	dense.Blocks = slices.Repeat([][]Link{make([]Link, 4096)}, 200)
	for name, graph := range map[string]Graph{
		"a long path of fixed points": {Colours: make([]int, 4096)}, "a long search": {Colours: make([]int, 600)},
		"too many links": dense,
	} {
		if _, found := Find(graph); found {
			t.Errorf("%s was not given up", name)
		}
	}
}
