package census

import (
	"context"
	"math/big"

	"lightsout/internal/kernel"
	"lightsout/internal/linear"
	"lightsout/internal/pool"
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

// byEnumeration solves and tallies every board.
func (c *counter) byEnumeration() error {
	const blockRows = 1 << 18
	var tallies pool.Parts[*Tally]
	fill, boards := kernel.New(c.m), c.m.Game.Boards().Uint64()
	err := pool.Each(c.ctx, int((boards+blockRows-1)/blockRows), c.Options, func() func(int) error {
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
