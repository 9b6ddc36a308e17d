package site

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestWhereLightsAreDrawn(t *testing.T) {
	for game, want := range map[string]string{
		"2x2":                 "grid 2×2 [[0.5 0.5] [1.5 0.5] [0.5 1.5] [1.5 1.5]] ",
		"2x2 hex":             "hex 2.6×2.05 [[0.5 0.58] [1.5 0.58] [1 1.45] [2 1.45]] ",
		"2x2 hex shape=01/11": "hex 2.1×2.05 [[0 0] [1 0.58] [0.5 1.45] [1.5 1.45]] ",
		`{"edges": [[0, 1], [1, 2], [2, 3]]}`: "graph 3.5×3.5 [[1.7 0.5] [2.9 1.7] [1.7 2.9] [0.5 1.7]] " +
			"M1.7 0.5L2.9 1.7M2.9 1.7L1.7 2.9M1.7 2.9L0.5 1.7",
	} {
		l := layoutOf(testkit.Game(t, game), "")
		testkit.Want(t, game, fmt.Sprint(l.Kind, " ", l.Width, "×", l.Height, " ", l.Centres, " ", l.Edges), want)
	}
}

func TestEachFaceOfTheCubeFramesNineLights(t *testing.T) {
	l := layoutOf(testkit.Game(t, "cube"), "")
	for _, face := range l.Faces {
		var within []point
		for _, centre := range l.Centres {
			if x, y := rounded(centre[0]-face.Corner[0]), rounded(centre[1]-face.Corner[1]); 0 < min(x, y) &&
				max(x, y) < 3 {
				within = append(within, point{x, y})
			}
		}
		testkit.Want(t, face.Name, fmt.Sprint(len(within), within[0], within[len(within)-1]), "9 [0.5 0.5] [2.5 2.5]")
	}
	testkit.Want(t, "the faces and the size", fmt.Sprint(len(l.Faces), l.Width, l.Height), "6 13.1 10.9")
}

// completeGraph joins every two of so many vertices.
func completeGraph(vertices int) string {
	var edges []string
	for to := range vertices {
		for from := range to {
			edges = append(edges, fmt.Sprintf("[%d, %d]", from, to))
		}
	}
	return `{"edges": [` + strings.Join(edges, ",") + `]}`
}

func TestALargeGraphIsDrawnMorePlainly(t *testing.T) {
	for vertices, want := range map[int]string{
		5: "[1.02 2.8] 10 true", 40: "[20.37 7.54] 780 false", 41: "[2.1 2.1] 820 false", 64: "[0.5 2.1] 0 false",
	} {
		game := testkit.Game(t, completeGraph(vertices))
		l := layoutOf(game, "")
		isInPicture := strings.Contains(string(l.Board(game, game.Dark())), "edges")
		testkit.Want(t, fmt.Sprint(vertices),
			fmt.Sprint(l.Centres[8%vertices], strings.Count(l.Edges, "L"), isInPicture), want)
	}
}

func TestAPictureHasItsGamesShapesAndSymbols(t *testing.T) {
	for _, c := range []struct{ game, symbols, board, want string }{
		{"2x1 hex", "", "01/", `class="picture hex" viewBox="0 0 23 14" width="100"`},
		{"2x1 hex", "", "01/", `<path data-state="1" d="M16.0 6.8m0-5.2l4.5 2.6v5.2l-4.5 2.6l-4.5-2.6v-5.2z"/></svg>`},
		{"2x1 states=3", "RGB", "02/", `data-colour="B" d="M12 6h8"/><text x="6 16" y="8.5 8.5">RB</text>`},
		{"2x1", "<o", "01/", `<path data-state="1" d="M12 6h8"/><text x="6 16" y="8.5 8.5">&lt;o</text>`},
	} {
		picture := pictureOf(t, c.game, c.symbols, c.board)
		testkit.Want(t, picture+" has "+c.want, strings.Contains(picture, c.want), true)
	}
}

func TestTheGoalIsPutInWords(t *testing.T) {
	for game, want := range map[string]string{
		"2x1": "all lights off", "2x1 goal=on": "all lights on", "2x1 goal=same": "all lights alike",
		"2x1 goal=10/": "this pattern", "2x1 states=3 goal=on": "every light 1", "2x1 states=3": "every light 0",
	} {
		testkit.Want(t, game, viewOf(testkit.Game(t, game), "").GoalInWords(), want)
	}
	named := viewOf(testkit.Game(t, "2x1 goal=on"), "ab")
	testkit.Want(t, "with symbols", named.GoalInWords(), "every light b")
	testkit.Want(t, "their key", strings.HasSuffix(named.InWords(), "are written a, b."), true)
}

func TestAGraphIsDescribedByItsVertices(t *testing.T) {
	graph, grid := viewOf(testkit.Game(t, petersen), ""), viewOf(testkit.Game(t, "3x3"), "")
	testkit.Want(t, "a caption", graph.Caption("Press R1C3")+", "+grid.Caption("R1C3"), "Press vertex 2, R1C3")
	testkit.Want(t, graph.InWords(), strings.HasPrefix(graph.InWords(), "Each vertex"), true)
	testkit.Want(t, grid.InWords(), grid.InWords(), grid.Describe())
}
