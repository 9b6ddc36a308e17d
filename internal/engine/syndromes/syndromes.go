// Package syndromes makes a second game of how close a game's unsolvable boards can get to the goal.
//
// A board's syndrome is the parity-check matrix times (goal − board), and is zero exactly if it is solvable. Changing
// one light by hand adds that light's column to it. So let the second game's lights be the checks, and give it a button
// for each way to change one light. Its minimum is the fewest lights that must stay wrong. In coding theory that is
// the weight of a coset leader, and the largest is the covering radius.
package syndromes

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/limits"
	"lightsout/puzzle"
)

// mostButtons is what a game of its own buttons may have.
const mostButtons = limits.Small

// Game is the second game. Its Map is nil if every board of the first is solvable.
type Game struct {
	*linear.Map
	// CountsLights is false if the ways to change a light were too many for each to have a button. A change by more
	// than 1 then takes several presses, so a minimum is only a bound on the lights from above.
	CountsLights bool

	first   *linear.Map
	checks  []linear.Vector
	changes []change // of each button
}

type change struct{ light, amount int }

// Check says why a game has no second game, or returns nil.
func Check(m *linear.Map) error {
	if m.Costs.IsLitOnly {
		return errors.New("lit-only play cannot reach every board that other presses can, so the closest is not known")
	}
	return limits.NeedsSmall("the closest board", m.Game.Size.Cells())
}

// New makes a game's second game.
func New(m *linear.Map) (*Game, error) {
	if err := Check(m); err != nil {
		return nil, err
	}
	g := &Game{first: m, checks: slices.Collect(m.Checks()), CountsLights: true}
	if len(g.checks) == 0 {
		return g, nil
	}
	amounts := g.addButtons(m.States - 1)
	if len(amounts) > mostButtons {
		amounts, g.CountsLights = g.addButtons(1), false
	}
	game, err := puzzle.NewWiredGame(m.States, amounts)
	if err == nil {
		g.Map = linear.New(game)
	}
	return g, err
}

// addButtons lists the changes up to some amount that differ in what they add to the syndrome, and returns that.
func (g *Game) addButtons(mostAmount int) (amounts [][]byte) {
	m, isMet := g.first, map[string]bool{string(make([]byte, len(g.checks))): true}
	g.changes = nil
	for light := 0; light < m.Lights && len(amounts) <= mostButtons; light++ {
		for amount := 1; amount <= mostAmount; amount++ {
			added := make([]byte, len(g.checks))
			for i, check := range g.checks {
				added[i] = byte(amount * m.At(check, light) % m.States)
			}
			if !isMet[string(added)] {
				isMet[string(added)], amounts, g.changes = true, append(amounts, added), append(g.changes,
					change{light, amount})
			}
		}
	}
	return amounts
}

// BoardOf returns the second game's board for a need of the first.
func (g *Game) BoardOf(need linear.Vector) puzzle.Board {
	syndrome := g.New(g.Lights)
	for i, check := range g.checks {
		g.Set(syndrome, i, g.Dot(check, need))
	}
	return g.Board(g.Need(syndrome))
}

// Changes returns what a solution of that board adds to the first game's lights, which makes its board solvable.
func (g *Game) Changes(solution puzzle.Board) linear.Vector {
	added := g.New(g.first.Lights)
	for button, times := range g.Game.PressDigits(solution) {
		c := g.changes[button]
		g.Set(added, c.light, g.At(added, c.light)+int(times)*c.amount)
	}
	return added
}

// Count counts the first game's boards by the lights that must stay wrong, as far as the request allows.
func (g *Game) Count(ctx context.Context, request census.Request) (census.Result, error) {
	counted, err := census.Result{ByMinimum: []*big.Int{big.NewInt(1)}}, error(nil)
	if g.Map != nil {
		counted, err = census.Count(ctx, g.Map, request)
	}
	if !g.CountsLights {
		return census.Result{AtLeast: 1, AtMost: min(counted.AtMost, g.first.Lights)}, err
	}
	for _, boards := range counted.ByMinimum {
		boards.Mul(boards, g.first.Solvable())
	}
	return counted, err
}
