package output

import (
	"fmt"
	"math/bits"
	"strconv"

	"lightsout/puzzle"
)

const (
	maxBoards   = 1 << 62 // so that numbers fit a signed 64-bit integer
	maxFileRows = 1 << 34 // Parquet numbers row groups with 16 signed bits
)

// MaxSolutions is the most solutions per board that the solutions column can hold.
const MaxSolutions = 1 << 30

// Piece says what one file holds: a game's whole table, or shard number Shard of Shards.
type Piece struct {
	Game          puzzle.Game
	Shard, Shards uint64 // both 0 for a whole table; shards are numbered from 1
}

// Validate reports a piece that the format cannot hold.
func (p Piece) Validate() error {
	game := p.Game
	if err := game.Validate(); err != nil {
		return err
	}
	// the digits that a number may have
	states, most := game.States(), len(strconv.FormatUint(maxBoards, game.States()))-1
	lights, buttons := len(game.Lights()), len(game.Buttons())
	switch {
	case lights > most || buttons > most:
		return fmt.Errorf("%s has %d lights and %d buttons, but with %d states a table's limit is %d of each; "+
			"`lightsout report` needs no table", game, lights, buttons, states, most)
	case p.Shards&(p.Shards-1) != 0:
		return fmt.Errorf("the number of shards must be a power of two, not %d", p.Shards)
	case p.Shards > p.boards():
		return fmt.Errorf("%s has %d boards, too few for %d shards", game, p.boards(), p.Shards)
	case p.Shard > p.Shards || p.Shard == 0 && p.Shards > 0:
		return fmt.Errorf("there is no shard %d of %d; they are numbered from 1", p.Shard, p.Shards)
	}
	if largest := (p.boards()-1)/max(p.Shards, 1) + 1; largest > maxFileRows {
		return fmt.Errorf("%d rows are too many for one file, whose limit is 2^34; use --shards %d or more",
			largest, 1<<bits.Len64((p.boards()-1)/maxFileRows))
	}
	return nil
}

func (p Piece) boards() uint64 { return p.Game.Boards().Uint64() }

// after returns the number of boards in so many shards.
func (p Piece) after(shards uint64) uint64 {
	high, low := bits.Mul64(p.boards(), shards)
	shift := bits.Len64(max(p.Shards, 1)) - 1
	return high<<(64-shift) | low>>shift
}

// First returns the number of the piece's first board.
func (p Piece) First() uint64 { return p.after(max(p.Shard, 1) - 1) }

// Rows returns the number of boards in the piece.
func (p Piece) Rows() uint64 { return p.after(max(p.Shard, 1)) - p.First() }

func (p Piece) String() string {
	if p.Shards == 0 {
		return fmt.Sprintf("the whole %s table", p.Game)
	}
	return fmt.Sprintf("shard %d/%d of the %s table", p.Shard, p.Shards, p.Game)
}

// FileName names a shard, with leading zeros so that name order is board order.
func (p Piece) FileName() string {
	return fmt.Sprintf("boards-%0*d-of-%d.parquet", len(strconv.FormatUint(p.Shards, 10)), p.Shard, p.Shards)
}
