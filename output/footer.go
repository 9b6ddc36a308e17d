package output

import (
	"errors"
	"fmt"
	"strconv"

	"lightsout/puzzle"
)

const (
	keyPrefix     = "lightsout."
	versionKey    = keyPrefix + "format_version"
	newestVersion = 4
)

// ErrNewer marks a table of a later format version, which is neither ours to read nor damaged.
var ErrNewer = errors.New("upgrade lightsout to read it")

// Version returns the format version of the part's file: the oldest that can describe its game.
func (p Part) Version() int {
	switch {
	case p.Game.IsLitOnly() || p.Game.IsHexagonal():
		return 4
	case p.Game.IsPlain():
		return 1
	case p.Game.GoalIsAnyState() || p.Game.HasAllSymmetries():
		return 3
	}
	return 2
}

// footer returns the keys and values that say what a file holds.
func (p Part) footer() (pairs [][2]string) {
	add := func(key string, value any) { pairs = append(pairs, [2]string{keyPrefix + key, fmt.Sprint(value)}) }
	add("format_version", p.Version())
	for _, field := range p.Game.Fields() {
		add(field.Name, field.Value)
	}
	if p.Version() > 1 {
		add("game", p.Game)
	}
	add("first_board", p.First())
	add("last_board", p.First()+p.Rows()-1)
	if p.Shards > 0 {
		add("shard", p.Shard)
		add("shards", p.Shards)
	}
	return pairs
}

func parseFooter(values map[string]string) (Part, error) {
	version, ours := values[versionKey]
	if !ours {
		return Part{}, errors.New("it is not a lightsout table: its footer has no " + versionKey)
	}
	if number, _ := strconv.Atoi(version); number > newestVersion {
		return Part{},
			fmt.Errorf("it has format version %d, but this release reads up to %d; %w", number, newestVersion, ErrNewer)
	}

	game, err := puzzle.ParseFields(func(name string) string { return values[keyPrefix+name] })
	part := Part{Game: game}
	// A number that does not parse here fails the comparison below.
	part.Shard, _ = strconv.ParseUint(values[keyPrefix+"shard"], 10, 64)
	part.Shards, _ = strconv.ParseUint(values[keyPrefix+"shards"], 10, 64)
	if err == nil {
		err = part.Validate()
	}
	if err != nil {
		return Part{}, fmt.Errorf("its footer is damaged: %w", err)
	}
	for _, pair := range part.footer() {
		if key, want := pair[0], pair[1]; values[key] != want {
			return Part{}, fmt.Errorf("its footer has %s = %q, but %s has %q", key, values[key], part, want)
		}
	}
	return part, nil
}
