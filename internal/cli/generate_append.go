package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"lightsout/internal/atomicfile"
	"lightsout/internal/prose"
	"lightsout/internal/record"
	"lightsout/puzzle"
)

// appendTo adds the boards to a pack. The format is the one asked for, or "".
func (g *generation) appendTo(path, format string) error {
	if path == "" || path == "-" {
		return errors.New("--append needs the path of a pack")
	}
	claim, err := atomicfile.ClaimFile(path, atomicfile.Alone)
	if err != nil {
		return err
	}
	defer claim.Release()
	before, err := readIfThere(path)
	if err != nil {
		return err
	}
	// A level that names no game is classic, whatever this run makes. Only the size helps to read it.
	reading := g.flags.reading()
	reading.Game, reading.Mixed, reading.Numbers = puzzle.Spec{}.Sized(g.game.Size), true, false
	stored, err := record.OpenStored(before, path, format, reading)
	if errors.Is(err, puzzle.ErrNeedsStates) { // so the pack is not classic, and leaves its game to the flags
		reading.Game = g.game.Spec()
		stored, err = record.OpenStored(before, path, format, reading)
	}
	if err != nil {
		return err
	}
	for _, level := range stored.Levels {
		if level.Game == g.game {
			g.request.Exclude = append(g.request.Exclude, level.Board)
		}
	}
	classes, err := g.classes()
	if err != nil {
		return err
	}
	var added []record.Record
	for level, err := range g.records(classes, stored.LastNumber()+1, true) {
		if err != nil {
			return err
		}
		added = append(added, level)
	}
	if len(added) > 0 {
		if err := replacePack(claim, path, before, stored, added); err != nil {
			return err
		}
	}
	warn(g.command.ErrOrStderr(), "added %s to %s, which has %d", prose.Count(len(added), "level"), path, len(stored.Levels)+len(added))
	return nil
}

func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func replacePack(claim *atomicfile.Claim, path string, before []byte, stored *record.Stored, added []record.Record) error {
	after, err := stored.With(added)
	if err != nil {
		return err
	}
	file, err := claim.Create(path)
	if err != nil {
		return err
	}
	if _, err := file.Write(after); err != nil {
		return err
	}
	now, err := readIfThere(path)
	if err == nil && !bytes.Equal(now, before) {
		err = fmt.Errorf("%s changed while this run was adding to it; run it again", path)
	}
	if err != nil {
		return err
	}
	return atomicfile.Commit(file)
}
