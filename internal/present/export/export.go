// Package export writes out what another program needs in order to solve a game optimally.
// docs/embedding.md defines it.
package export

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lightsout/internal/engine/linear"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// MaxSolutions is the most solutions per board that a page or a game can try between two presses.
const MaxSolutions = 1 << 20

//go:embed solver.js
var solver string

//go:embed lit_only.js
var litOnlySolver string

// Game is all that a solver needs. Its field names are a promise to users.
type Game struct {
	Game     string   `json:"game"`
	States   int      `json:"states"`
	Goal     string   `json:"goal"`
	AnyState bool     `json:"any_state,omitempty"`
	LitOnly  bool     `json:"lit_only,omitempty"`
	Buttons  []string `json:"buttons"`
	Toggles  [][]int  `json:"toggles"`
	// Cells has the row and the column of each button, from 0, or null for one that stands beside the board.
	Cells [][]int `json:"button_cells"`

	StepLights   []int    `json:"step_lights"`
	StepDivisors []int    `json:"step_divisors"`
	StepPresses  []string `json:"step_presses"`

	QuietOrders []int    `json:"quiet_orders"`
	Quiet       []string `json:"quiet_patterns"`
}

// NewGame returns the game's buttons, the steps that turn a board into one solution, and the quiet patterns.
func NewGame(m *linear.Map) (*Game, error) {
	if !m.SolutionsWithin(MaxSolutions) {
		return nil, fmt.Errorf("%s has %s solutions per board, but an exported solver tries at most 2^20",
			m.Game, prose.Factors(m.Solutions))
	}
	g := &Game{
		Game: m.Game.String(), States: m.States, Goal: m.Game.Goal().String(), AnyState: m.Game.GoalIsAnyState(),
		LitOnly:    m.Game.IsLitOnly(),
		StepLights: []int{}, StepDivisors: []int{}, StepPresses: []string{}, QuietOrders: []int{}, Quiet: []string{},
	}
	for number, button := range m.Game.Buttons() {
		lights := []int{}
		for light := range m.Lights {
			for range m.At(m.Toggles()[number], light) {
				lights = append(lights, light)
			}
		}
		var place []int
		if width := m.Game.Size.Width; button.Cell != puzzle.NoCell {
			place = []int{button.Cell / width, button.Cell % width}
		}
		g.Cells = append(g.Cells, place)
		g.Buttons, g.Toggles = append(g.Buttons, button.Name), append(g.Toggles, lights)
	}
	for light, row := range slices.Backward(m.Echelon().Rows) {
		if row.Output != nil {
			g.StepLights, g.StepDivisors = append(g.StepLights, light), append(g.StepDivisors, m.At(row.Output, light))
			g.StepPresses = append(g.StepPresses, Digits(m.Ring, m.Times(row.Undo, m.States-1)))
		}
	}
	for _, pattern := range m.Quiet {
		g.QuietOrders, g.Quiet = append(g.QuietOrders, m.Order(pattern)), append(g.Quiet, Digits(m.Ring, pattern))
	}
	return g, nil
}

// Digits writes a vector without its last zeros.
func Digits(ring linear.Ring, v linear.Vector) string {
	digits := ring.Unpack(v, ring.Top(v)+1)
	for i := range digits {
		digits[i] += '0'
	}
	return string(digits)
}

var notShipped = regexp.MustCompile(`(?m)^import .*\n|^ */\*\*.*\*/\n|^export `)

// Bundle joins the solver and some scripts that use it into one, without their imports, exports and types.
func Bundle(withLitOnly bool, scripts ...string) string {
	if withLitOnly {
		scripts = append([]string{litOnlySolver}, scripts...)
	}
	return notShipped.ReplaceAllString(strings.Join(append([]string{solver}, scripts...), "\n"), "")
}

// Module returns the game's solver as an ES module.
func (g *Game) Module() string {
	return fmt.Sprintf("// An optimal solver for Lights Out %s, written by `lightsout export`.\n%s\n"+
		"export const { solve, hint, press, buttons } = solverFor(%s);\n", g.Game, Bundle(g.LitOnly), Literal(g))
}

// Literal writes plain data as JSON, which is also JavaScript that is safe inside an HTML script element.
func Literal(data any) string {
	text, _ := json.Marshal(data) // plain data cannot fail
	return string(text)
}
