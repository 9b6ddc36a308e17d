package output

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

const (
	keyPrefix  = "lightsout."
	versionKey = keyPrefix + "format_version"
	// formatVersion is the one that is written. Versions 1 to 4 differ from it only in their footers.
	formatVersion = 5
)

// ErrNewer marks a table from a later release, which is neither ours to read nor damaged.
var ErrNewer = errors.New("upgrade lightsout to read it")

// footer returns the keys and values that say what a file holds.
func (p Piece) footer() (pairs [][2]string) {
	add := func(key string, value any) { pairs = append(pairs, [2]string{keyPrefix + key, fmt.Sprint(value)}) }
	add("format_version", formatVersion)
	for _, field := range p.Game.Fields() {
		add(field.Name, field.Value)
	}
	add("game", p.Game)
	add("first_board", p.First())
	add("last_board", p.First()+p.Rows()-1)
	if p.Shards > 0 {
		add("shard", p.Shard)
		add("shards", p.Shards)
	}
	return pairs
}

// refuseNewer refuses a later version, and a key that may be a part of the game which this release does not have.
func refuseNewer(version int, values map[string]string) error {
	if version > formatVersion {
		return fmt.Errorf("it has format version %d, but this release reads up to %d; %w", version, formatVersion,
			ErrNewer)
	}
	known := strings.Fields("format_version game first_board last_board shard shards")
	for _, part := range puzzle.Parts() {
		known = append(known, part.Name)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if name, isOurs := strings.CutPrefix(key, keyPrefix); isOurs && !slices.Contains(known, name) {
			return fmt.Errorf("its footer has the key %q, which this release does not know; %w", key, ErrNewer)
		}
	}
	return nil
}

func parseFooter(values map[string]string) (Piece, error) {
	version, _ := strconv.Atoi(values[versionKey])
	if version < 1 {
		return Piece{}, errors.New("it is not a lightsout table: its footer has no " + versionKey)
	}
	if err := refuseNewer(version, values); err != nil {
		return Piece{}, err
	}
	game, err := puzzle.ParseFields(func(name string) string { return values[keyPrefix+name] })
	piece := Piece{Game: game}
	// A number that does not parse here fails the comparison below.
	piece.Shard, _ = strconv.ParseUint(values[keyPrefix+"shard"], 10, 64)
	piece.Shards, _ = strconv.ParseUint(values[keyPrefix+"shards"], 10, 64)
	if err == nil {
		err = piece.Validate()
	}
	if err != nil {
		return Piece{}, fmt.Errorf("its footer is damaged: %w", err)
	}
	for _, pair := range piece.footer()[1:] {
		key, want := pair[0], pair[1]
		cameLater := version == 1 && values[key] == "" && slices.Contains([]string{"states", "goal", "game"},
			key[len(keyPrefix):])
		if values[key] != want && !cameLater {
			return Piece{}, fmt.Errorf("its footer has %s = %q, but %s has %q", key, values[key], piece, want)
		}
	}
	return piece, nil
}
