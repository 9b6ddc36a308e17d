package output

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"

	"github.com/parquet-go/parquet-go/format"

	"lightsout/puzzle"
)

const (
	formatVersion = 1
	maxCells      = 62 // so that the number of boards fits a signed 64-bit integer
	maxFileBits   = 34 // Parquet numbers row groups with 16 signed bits

	// MaxNullity keeps the solutions column within a signed 32-bit integer.
	MaxNullity = 30
	// GroupRows is the number of rows in a full row group.
	GroupRows = 1 << 20
)

// Part says what one file holds: a game's whole table, or shard number Shard of Shards.
type Part struct {
	Game          puzzle.Game
	Shard, Shards uint64 // both 0 for a whole table; shards are numbered from 1
}

// Validate reports a part that the format cannot hold.
func (p Part) Validate() error {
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

var shardName = regexp.MustCompile(`^boards-(\d{1,18})-of-(\d{1,18})\.parquet$`)

// NamedPart returns the shard of the game that has the given file name, if there is one.
func NamedPart(game puzzle.Game, name string) (Part, bool) {
	numbers := shardName.FindStringSubmatch(name)
	if numbers == nil {
		return Part{}, false
	}
	part := Part{Game: game}
	part.Shard, _ = strconv.ParseUint(numbers[1], 10, 64)
	part.Shards, _ = strconv.ParseUint(numbers[2], 10, 64)
	return part, part.Shard >= 1 && part.Shard <= part.Shards && part.FileName() == name
}

const keyPrefix = "lightsout."

func (p Part) metadata() []format.KeyValue {
	var pairs []format.KeyValue
	add := func(key string, value any) {
		pairs = append(pairs, format.KeyValue{Key: keyPrefix + key, Value: fmt.Sprint(value)})
	}
	add("format_version", formatVersion)
	add("size", p.Game.Size)
	add("rule", p.Game.Rule)
	add("wrap", p.Game.Wrap)
	add("first_board", p.First())
	add("last_board", p.First()+p.Rows()-1)
	if p.Shards > 0 {
		add("shard", p.Shard)
		add("shards", p.Shards)
	}
	return pairs
}

// ErrNewer marks a table of a later format version, which is neither ours to read nor damaged.
var ErrNewer = errors.New("upgrade lightsout to read it")

func parseMetadata(pairs []format.KeyValue) (Part, error) {
	values := map[string]string{}
	for _, pair := range pairs {
		values[pair.Key] = pair.Value
	}
	version, ours := values[keyPrefix+"format_version"]
	if !ours {
		return Part{}, errors.New("it is not a lightsout table: its footer has no " + keyPrefix + "format_version")
	}
	if number, _ := strconv.Atoi(version); number > formatVersion {
		return Part{}, fmt.Errorf("it has format version %d, but this release reads up to %d; %w", number, formatVersion, ErrNewer)
	}

	var part Part
	var err error
	if part.Game.Size, err = puzzle.ParseSize(values[keyPrefix+"size"]); err == nil {
		part.Game.Rule, err = puzzle.ParseRule(values[keyPrefix+"rule"])
	}
	// A value that does not parse here fails the comparison below.
	part.Game.Wrap = values[keyPrefix+"wrap"] == "true"
	part.Shard, _ = strconv.ParseUint(values[keyPrefix+"shard"], 10, 64)
	part.Shards, _ = strconv.ParseUint(values[keyPrefix+"shards"], 10, 64)
	if err == nil {
		err = part.Validate()
	}
	if err != nil {
		return Part{}, fmt.Errorf("its footer is damaged: %w", err)
	}
	for _, want := range part.metadata() {
		if got := values[want.Key]; got != want.Value {
			return Part{}, fmt.Errorf("its footer has %s = %q, but %s has %q", want.Key, got, part, want.Value)
		}
	}
	return part, nil
}
