package output

import (
	"fmt"
	"math/bits"
	"strconv"

	"lightsout/puzzle"
)

const (
	maxCells    = 62 // so that the number of boards fits a signed 64-bit integer
	maxFileBits = 34 // Parquet numbers row groups with 16 signed bits
)

// MaxSolutions is the most solutions per board that the solutions column can hold.
const MaxSolutions = 1 << 30

// Part says what one file holds: a game's whole table, or shard number Shard of Shards.
type Part struct {
	Game          puzzle.Game
	Shard, Shards uint64 // both 0 for a whole table; shards are numbered from 1
}

// Validate reports a part that the format cannot hold.
func (p Part) Validate() error {
	if err := p.Game.Size.Validate(); err != nil {
		return err
	}
	cells := p.Game.Size.Cells()
	switch {
	case cells > maxCells:
		return fmt.Errorf("a %s board has %d cells, but a table's limit is %d; "+
			"`lightsout report` needs no table", p.Game.Size, cells, maxCells)
	case p.Shards&(p.Shards-1) != 0:
		return fmt.Errorf("the number of shards must be a power of two, not %d", p.Shards)
	case p.Shards > 1<<cells:
		return fmt.Errorf("%s has %d boards, too few for %d shards", p.Game.Size, 1<<cells, p.Shards)
	case p.Shard > p.Shards || p.Shard == 0 && p.Shards > 0:
		return fmt.Errorf("there is no shard %d of %d; they are numbered from 1", p.Shard, p.Shards)
	case p.Rows() > 1<<maxFileBits:
		return fmt.Errorf("2^%d rows are too many for one file, whose limit is 2^%d; use --shards %d or more",
			bits.TrailingZeros64(p.Rows()), maxFileBits, 1<<(cells-maxFileBits))
	}
	return nil
}

// Rows returns the number of boards in the part.
func (p Part) Rows() uint64 { return 1 << p.Game.Size.Cells() / max(p.Shards, 1) }

// First returns the number of the part's first board.
func (p Part) First() uint64 { return (max(p.Shard, 1) - 1) * p.Rows() }

func (p Part) String() string {
	if p.Shards == 0 {
		return fmt.Sprintf("the whole %s table", p.Game)
	}
	return fmt.Sprintf("shard %d/%d of the %s table", p.Shard, p.Shards, p.Game)
}

// FileName names a shard, with leading zeros so that name order is board order.
func (p Part) FileName() string {
	return fmt.Sprintf("boards-%0*d-of-%d.parquet", len(strconv.FormatUint(p.Shards, 10)), p.Shard, p.Shards)
}
