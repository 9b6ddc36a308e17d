package site

import (
	"fmt"
	"regexp"
	"strings"

	"lightsout/puzzle"
)

// view is how a game is shown and described on a page.
type view struct {
	puzzle.Game
	Layout *layout
}

func viewOf(game puzzle.Game, symbols string) view { return view{game, layoutOf(game, symbols)} }

// graphHoles is a game's word on its holes, which in a graph are only where its last row ends.
var graphHoles = regexp.MustCompile(`Lights fill [^.]*\. `)

// InWords says how the game is played, as the page shows it.
func (v view) InWords() string {
	text := v.Describe()
	if v.Layout.Kind == "graph" {
		text = "Each vertex of the graph is a light. " +
			strings.NewReplacer("a cell", "a vertex").Replace(graphHoles.ReplaceAllString(text, ""))
	}
	if symbols := v.Layout.Symbols; len(symbols) > 0 {
		text += fmt.Sprintf(" From state 0 up, the states are written %s.", strings.Join(symbols, ", "))
	}
	return text
}

// GoalInWords follows "Goal:".
func (v view) GoalInWords() string {
	switch goal := v.Field("goal"); {
	case goal == "same":
		return "all lights alike"
	case goal != "off" && goal != "on":
		return "this pattern"
	case len(v.Layout.Symbols) > 0:
		return "every light " + v.Layout.Symbols[min(1, v.Goal().Count())]
	case v.States() > 2:
		return fmt.Sprint("every light ", min(1, v.Goal().Count()))
	default:
		return fmt.Sprint("all lights ", goal)
	}
}

func (v view) buttonName(button puzzle.Button) string {
	if v.Layout.Kind == "graph" {
		return fmt.Sprint("vertex ", button.Cell)
	}
	return button.Name
}

var cellName = regexp.MustCompile(`R\d+C\d+`)

// Caption calls the lights of a graph by their vertex numbers.
func (v view) Caption(text string) string {
	if v.Layout.Kind != "graph" {
		return text
	}
	return cellName.ReplaceAllStringFunc(text, func(name string) string {
		cells, _ := v.Size.ParseCells(name) // It is one of the game's own.
		return fmt.Sprint("vertex ", cells[0])
	})
}
