package graph6

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"gonum.org/v1/gonum/graph/encoding/graph6"
	"gonum.org/v1/gonum/graph/simple"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestTheEdgesAreThoseThatTheLibraryWrote(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, vertices := range []int{2, 3, 4, 9, 62, 63, 64, 65, 130} {
		written, edges := simple.NewUndirectedGraph(), []string{"[0, 0]", fmt.Sprintf("[%d, %[1]d]", vertices-1)}
		for to := range vertices {
			written.AddNode(simple.Node(to))
			for from := range to {
				if random.IntN(3) == 0 {
					written.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
					edges = append(edges, fmt.Sprintf("[%d, %d]", from, to))
				}
			}
		}
		got := testkit.Must(Parse(string(graph6.Encode(written))))
		testkit.Want(t, "the edges", got.Edges, len(edges)-2)
		testkit.Want(t, "the game", got.Game, testkit.Game(t, `{"edges": [`+strings.Join(edges, ",")+`]}`))
	}
}

func read(text string, like puzzle.Spec) (got string) {
	for graph, err := range Read(strings.NewReader(text), like) {
		if err != nil {
			return got + err.Error()
		}
		got += fmt.Sprintf("%s %d %d; ", graph.Text, graph.Edges, graph.Game.States())
	}
	return got
}

func TestLinesAreReadUpToTheFirstBadOne(t *testing.T) {
	var like puzzle.Spec
	testkit.Check(like.Set("states", "3"))
	for text, want := range map[string]string{
		">>graph6<<A_\r\n\n  Bw \n@":       "A_ 1 3; Bw 3 3; @ 0 3; ",
		">>graph6<<\nA_\nBww\nA_":          `A_ 1 3; line 3: "Bww" is not a graph in graph6, such as IheA@GUAo`,
		"@\r@\r\n\rB\r":                    `@ 0 3; @ 0 3; line 4: "B" is not a graph in graph6, such as IheA@GUAo`,
		":Fa@x^":                           "line 1: it is in sparse6; nauty's `copyg -g` turns that into graph6",
		"?":                                "line 1: the graph has 0 lights, but the limit is from 1 to 4096",
		"@\n" + strings.Repeat("?", 3<<20): "@ 0 3; line 2 is longer than any graph of up to 4,096 vertices",
	} {
		testkit.Want(t, "the graphs", read(text, like), want)
	}
}

func TestGroupOrdersAreNautys(t *testing.T) {
	testkit.Need(t, "nauty-geng")
	// Every small graph, and regular ones, which refining alone cannot tell apart.
	graphs := testkit.Output(t, "", "sh", "-c", "nauty-geng -q 7; nauty-geng -q -d3 -D3 14; nauty-geng -q -d4 -D4 11")
	counted := testkit.Output(t, "", "sh", "-c", "echo \"$0\" | nauty-countg -q -V --a 2>&1", graphs)
	orders, number := regexp.MustCompile(`Graph +\d+ : groupsize=(\d+)`).FindAllStringSubmatch(counted, -1), 0
	for graph, err := range Read(strings.NewReader(graphs), puzzle.Spec{}) {
		testkit.Want(t, graph.Text, testkit.Must(graph, err).Game.GroupOrder().String(), orders[number][1])
		number++
	}
	testkit.Want(t, "the graphs", number, 1044+540+266)
}
