// Package packedit adds levels to a pack, in the pack's own format, and changes nothing that it has.
package packedit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/storage/atomicfile"
	"lightsout/puzzle"
)

// File is a pack that no other run may add to until it is closed.
type File struct {
	*stored
	path   string
	claim  *atomicfile.Claim
	before []byte
}

// Open reads a pack, which need not exist yet, to add levels of one game to. The format is the one asked for, or "".
func Open(path, format string, game puzzle.Game, reading pack.Options, force bool) (_ *File, err error) {
	if extension := strings.ToLower(filepath.Ext(path)); slices.Contains(record.OtherExtensions, extension) {
		return nil, fmt.Errorf("cannot add to %s: a pack is text, CSV or JSON, not %s", path, extension)
	}
	f := &File{path: path}
	if f.claim, err = atomicfile.ClaimFile(path, atomicfile.Alone, force); err != nil {
		return nil, err
	}
	if err := f.read(format, game, reading); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *File) read(format string, game puzzle.Game, reading pack.Options) (err error) {
	if f.before, err = readIfThere(f.path); err != nil {
		return err
	}
	// A level that names no game is classic, whatever this run makes. Only the size helps to read it.
	flags := reading.Game
	reading.Mixed, reading.Numbers = true, false
	if flags.Notation(reading.On).Symbols == "" { // Symbols would give the number of states too.
		reading.Game = puzzle.Spec{}.Sized(game.Size)
	}
	// The pack may be read twice, and only the last reading counts.
	say, summary := reading.Summary, ""
	reading.Summary = func(line string) { summary = line }
	f.stored, err = openStored(f.before, f.path, format, reading)
	if errors.Is(err, puzzle.ErrNeedsStates) { // so the pack is not classic, and leaves its game to the flags
		reading.Game, summary = flags.Under(game.Spec()), ""
		f.stored, err = openStored(f.before, f.path, format, reading)
	}
	if say != nil && summary != "" {
		say(summary)
	}
	return err
}

func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Add replaces the file with one that has these levels too. If it fails, the file is as it was.
func (f *File) Add(levels []answer.Answer) error {
	if len(levels) == 0 {
		return nil
	}
	after, err := f.with(levels)
	if err != nil {
		return err
	}
	file, err := f.claim.Edit(f.path)
	if err != nil {
		return err
	}
	if _, err := file.Write(after); err != nil {
		return err
	}
	now, err := readIfThere(f.path)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, f.before) {
		return fmt.Errorf("%s changed while this run was adding to it; run it again", f.path)
	}
	return atomicfile.Commit(file)
}

// Close lets other runs add to the pack.
func (f *File) Close() { f.claim.Release() }
