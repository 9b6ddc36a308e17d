package census

import (
	"context"
	"math/big"

	"lightsout/internal/engine/kernel"
	"lightsout/internal/engine/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// enumerationCost allows 2^32 boards and press sets for two states, and 2^28 for more, whose kernel is slower.
func enumerationCost(m *linear.Map) Cost {
	limit := int64(1) << 28
	if m.HasTwoStates() {
		limit = 1 << 32
	}
	if m.Power(max(m.Lights, m.Buttons)).Cmp(big.NewInt(limit)) > 0 {
		return tooCostly
	}
	return Slow
}

func shortEnumerationCost(m *linear.Map) Cost {
	if enumerationCost(m) == tooCostly || profilesCost(m) != tooCostly { // which are quicker
		return tooCostly
	}
	return Budgeted
}

// byShortEnumeration is byEnumeration, if the budget allows it.
func (c *counter) byShortEnumeration() error {
	const stepsPerBoard, stepsPerSolution = 30, 5
	solutions := c.m.Power(c.m.Buttons).Int64() * int64(c.m.Goals)
	if !c.Budget.Spend(stepsPerBoard*c.m.Game.Boards().Int64()+stepsPerSolution*solutions, 0) {
		return c.ctx.Err()
	}
	return c.enumerate(c.m.Game.WithAllSymmetries(false)) // whose group may be too large, and has no bearing on minima
}

// byEnumeration solves and tallies every board.
func (c *counter) byEnumeration() error { return c.enumerate(c.m.Game) }

// enumerate counts up to the symmetries of a game that is otherwise the counter's own.
func (c *counter) enumerate(game puzzle.Game) error {
	group, err := game.Group()
	if err != nil {
		return err
	}
	const blockRows = 1 << 18
	var tallies pool.Parts[*Tally]
	fill, boards := kernel.New(c.m, group), game.Boards().Uint64()
	err = pool.Each(c.ctx, int((boards+blockRows-1)/blockRows), c.Options, func() func(int) error {
		var block kernel.Block
		tally := tallies.Add(NewTally(c.m))
		return func(job int) error {
			first := uint64(job) * blockRows
			if err := fill(c.ctx, first, int(min(blockRows, boards-first)), &block); err != nil {
				return err
			}
			tally.addBlock(c.ctx, &block)
			return nil
		}
	})
	if err == nil {
		c.result = FromTally(c.m.Game, AddUp(tallies.All))
	}
	return err
}

func (t *Tally) addBlock(ctx context.Context, block *kernel.Block) {
	next := 0
	for row := range linear.Vector(block.Solvable).Bits() {
		t.Add(ctx, &Solved{
			Board: block.First + uint64(row), Solution: uint64(block.Solution[next]),
			Minimum: int(block.MinPresses[next]), Ties: int(block.Optimal[next]),
			Canonical: linear.Vector(block.Canonical).Has(row),
		})
		next++
	}
}
