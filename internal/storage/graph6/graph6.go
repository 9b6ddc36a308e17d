// Package graph6 reads graphs in the format that nauty's programs write.
package graph6

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"gonum.org/v1/gonum/graph/encoding/graph6"

	"lightsout/puzzle"
)

const (
	header = ">>graph6<<"
	// maxLineBytes holds a graph of 4,096 vertices, which is the most that a game on a graph may have.
	maxLineBytes = 2 << 20
)

// Graph is one graph, and the game on it.
type Graph struct {
	Text  string
	Edges int
	Game  puzzle.Game
}

// Parse reads one graph.
func Parse(text string) (g Graph, err error) {
	g.Text = strings.TrimPrefix(strings.TrimSpace(text), header)
	switch {
	case strings.HasPrefix(g.Text, ":") || strings.HasPrefix(g.Text, ">>sparse6"):
		return g, errors.New("it is in sparse6; nauty's `copyg -g` turns that into graph6")
	case strings.HasPrefix(g.Text, "&") || strings.HasPrefix(g.Text, ">>digraph6"):
		return g, errors.New("it is in digraph6, for directed graphs; list their buttons in a game file")
	case !graph6.IsValid(graph6.Graph(g.Text)):
		return g, fmt.Errorf("%.60q is not a graph in graph6, such as IheA@GUAo", g.Text)
	}
	vertices := graph6.Graph(g.Text).Nodes().Len()
	g.Game, err = puzzle.NewGraph(vertices, func(yield func(from, to int) bool) {
		// The library goes through the whole text again for each pair, so the bits are taken from its end here.
		// They are the upper triangle by columns, six to a character, the first highest.
		pairs, pair := vertices*(vertices-1)/2, 0
		bits := g.Text[len(g.Text)-(pairs+5)/6:]
		for to := range vertices {
			for from := range to {
				if (bits[pair/6]-'?')>>(5-pair%6)&1 == 1 {
					g.Edges++
					if !yield(from, to) {
						return
					}
				}
				pair++
			}
		}
	})
	return g, err
}

// Read yields the graph of each line that is not blank, with its game refined by a spec. It ends at the first error.
func Read(input io.Reader, like puzzle.Spec) iter.Seq2[Graph, error] {
	return func(yield func(Graph, error) bool) {
		lines, number := bufio.NewScanner(input), 1
		lines.Buffer(nil, maxLineBytes)
		lines.Split(splitLines)
		for ; lines.Scan(); number++ {
			if strings.TrimPrefix(strings.TrimSpace(lines.Text()), header) == "" {
				continue
			}
			graph, err := Parse(lines.Text())
			if err == nil {
				graph.Game, err = like.ApplyTo(graph.Game)
			}
			if err != nil {
				yield(Graph{}, fmt.Errorf("line %d: %w", number, err))
			}
			if err != nil || !yield(graph, nil) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Graph{}, fmt.Errorf("line %d is longer than any graph of up to 4,096 vertices", number))
		} else if err != nil {
			yield(Graph{}, err)
		}
	}
}

// splitLines is bufio.ScanLines, but a carriage return alone ends a line too.
func splitLines(data []byte, atEnd bool) (advance int, line []byte, err error) {
	if at := bytes.IndexAny(data, "\r\n"); at >= 0 && at+1 < len(data) && data[at] == '\r' && data[at+1] != '\n' {
		return at + 1, data[:at], nil
	}
	return bufio.ScanLines(data, atEnd)
}
