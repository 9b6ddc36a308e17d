package site

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"lightsout/puzzle"
)

// layout says where a game's lights are drawn. Pictures and the board that is played both follow it.
// A light is about one unit across.
type layout struct {
	Kind    string   `json:"kind"` // grid, cube, hex or graph
	Width   float64  `json:"width"`
	Height  float64  `json:"height"`
	Centres []point  `json:"centres"` // by cell
	Edges   string   `json:"edges"`   // of a graph, as an SVG path
	Faces   []face   `json:"faces"`   // of the cube
	Symbols []string `json:"symbols"` // for each state, if the user has named them
}

type point [2]float64

// face has its top left corner at a point, and is three units a side.
type face struct {
	Name   string `json:"name"`
	Corner point  `json:"corner"`
}

const (
	faceGap       = 0.6
	hexRowHeight  = 0.87
	vertexSpacing = 1.6
	// Past these, a circle would make the vertices too small, and edges would only hide them.
	mostOnACircle, mostEdges = 40, 2000
)

// rounded keeps a page's bytes the same on every processor.
func rounded(x float64) float64 { return math.Round(100*x) / 100 }

func layoutOf(game puzzle.Game, symbols string) *layout {
	l, width := &layout{Kind: "grid", Faces: []face{}, Symbols: []string{}}, game.Size.Width
	if utf8.RuneCountInString(symbols) == game.States() {
		l.Symbols = strings.Split(symbols, "")
	}
	place := func(row, column, _ int) (x, y float64) { return float64(column), float64(row) }
	switch {
	case game.IsHexagonal():
		l.Kind = "hex"
		place = func(row, column, _ int) (x, y float64) {
			return float64(column) + float64(row%2)/2, hexRowHeight*float64(row) + 0.08
		}
	case game.IsGraph():
		l.Kind, place = "graph", vertexPlacer(len(game.Lights()))
	case strings.HasPrefix(game.String(), "cube"):
		l.Kind = "cube"
		place = func(row, column, _ int) (x, y float64) {
			return float64(column) + faceGap/2*float64(column/3) + 0.1, float64(row) + faceGap*float64(1+row/3)
		}
		for i, name := range []string{"top", "left", "front", "right", "back", "bottom"} {
			x, y := place([]int{0, 3, 3, 3, 3, 6}[i], []int{3, 0, 3, 6, 9, 3}[i], 0)
			l.Faces = append(l.Faces, face{name, point{rounded(x), rounded(y)}})
		}
	}
	left := math.Inf(1)
	for _, cell := range game.Lights() {
		x, _ := place(cell/width, cell%width, cell)
		left = min(left, x)
	}
	if l.Kind != "hex" {
		left = 0
	}
	l.Centres = make([]point, game.Size.Cells())
	for _, cell := range game.Lights() {
		x, y := place(cell/width, cell%width, cell)
		l.Centres[cell] = point{rounded(x - left + 0.5), rounded(y + 0.5)}
		l.Width, l.Height = max(l.Width, rounded(x-left+1.1)), max(l.Height, rounded(y+1.1))
	}
	if l.Kind == "grid" {
		l.Width, l.Height = float64(width), float64(game.Size.Height)
	}
	if l.Kind == "graph" {
		l.Edges = l.edgesOf(game)
	}
	return l
}

// vertexPlacer puts vertices on a circle, from the top, or else in a square.
func vertexPlacer(count int) func(_, _, vertex int) (x, y float64) {
	side, radius := int(math.Ceil(math.Sqrt(float64(count)))), max(1.2, vertexSpacing*float64(count)/(2*math.Pi))
	return func(_, _, vertex int) (x, y float64) {
		if count > mostOnACircle {
			return vertexSpacing * float64(vertex%side), vertexSpacing * float64(vertex/side)
		}
		sin, cos := math.Sincos(2 * math.Pi * float64(vertex) / float64(count))
		return radius * (1 + sin), radius * (1 - cos)
	}
}

func (l *layout) edgesOf(game puzzle.Game) string {
	var lines []string
	for _, button := range game.Buttons() {
		for _, other := range button.Toggles {
			if from, to := l.Centres[button.Cell], l.Centres[other]; other > button.Cell {
				lines = append(lines, fmt.Sprint("M", from[0], from[1], "L", to[0], to[1]))
			}
		}
		if len(lines) > mostEdges {
			return ""
		}
	}
	return strings.Join(lines, "")
}

// mirrors reports whether a symmetry turns the picture over, as opposed to round.
func (l *layout) mirrors(symmetry puzzle.Symmetry, lights []int) bool {
	turning := func(a, b, c int) float64 {
		p, q, r := l.Centres[a], l.Centres[b], l.Centres[c]
		return (q[0]-p[0])*(r[1]-p[1]) - (q[1]-p[1])*(r[0]-p[0])
	}
	first, last := lights[0], lights[len(lights)-1]
	for _, cell := range lights {
		if before := turning(first, last, cell); math.Abs(before) > 0.1 {
			return before*turning(symmetry[first], symmetry[last], symmetry[cell]) < 0
		}
	}
	return true // The lights lie on one line.
}
