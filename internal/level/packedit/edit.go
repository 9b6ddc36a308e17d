package packedit

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/text/transform"

	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// splice puts a text in the place of some bytes of the decoded pack, or between two.
type splice struct {
	start, end int
	text       string
}

// edit is a copy of the pack that is being made. There is no file for it until the first splice.
type edit struct {
	*File
	from     *bufio.Reader
	offset   int  // of from
	isInLine bool // that offset is not at the start of a line
	copy     *atomicfile.File
	to       *bufio.Writer
	// encoder lies between those two.
	encoder io.Closer

	wanted            []uint64 // the fingerprint that each level must have afterwards
	firstAdded, added int      // of those levels
	game              puzzle.Game
	gameText          string
}

// edit has some splices made, and then replaces the pack with the result.
func (f *File) edit(makeSplices func(e *edit) error) error {
	e := &edit{File: f}
	err := f.read(func(stored io.Reader) error {
		e.from = bufio.NewReader(textfile.Decode(stored))
		if err := makeSplices(e); err != nil || e.copy == nil {
			return err
		}
		_, err := io.Copy(e.to, e.from)
		return cmp.Or(err, e.to.Flush(), e.encoder.Close())
	})
	if err != nil || e.copy == nil {
		return err
	}
	// Syncing is slow, so it comes before the last look at the file.
	unproven, err := e.proveCopy(), e.copy.Finish()
	switch now, unread := f.checksumOf(unchanged); {
	case cmp.Or(err, unread) != nil:
		return cmp.Or(err, unread)
	case now != f.checksum:
		return fmt.Errorf("%s changed while this run was editing it; run it again", f.path)
	case unproven != nil:
		return fmt.Errorf("cannot edit %s, which would not read back: %w", f.path, unproven)
	}
	return atomicfile.Commit(e.copy)
}

// copyTo copies the pack up to an offset, or to its end.
func (e *edit) copyTo(offset int) (err error) {
	if e.copy == nil {
		if e.copy, err = e.reservation.Edit(e.path); err != nil {
			return err
		}
		encoder := transform.NewWriter(e.copy, e.encoding.NewEncoder())
		e.to, e.encoder = bufio.NewWriterSize(encoder, 64<<10), encoder
	}
	for e.offset < offset && err == nil {
		var text []byte
		if text, err = e.from.Peek(min(offset-e.offset, e.from.Size())); len(text) > 0 {
			e.isInLine, e.offset = !bytes.ContainsAny(text[len(text)-1:], "\r\n"), e.offset+len(text)
			e.to.Write(text)
			_, _ = e.from.Discard(len(text)) // They are in the buffer.
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// splice takes them in the order of the file.
func (e *edit) splice(s splice) error {
	if err := e.copyTo(s.start); err != nil {
		return err
	}
	skipped, _ := e.from.Discard(s.end - s.start) // Too few would fail the proof.
	e.offset += skipped
	_, err := e.to.WriteString(s.text)
	return err
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint stands for a level's game and board, and for every value of it that is not empty, with some fixes made.
func (e *edit) fingerprint(level *pack.Level, fixes []*audit.Fix) uint64 {
	if level.Game != e.game {
		e.game, e.gameText = level.Game, level.Game.String()
	}
	sum := maphash.String(fingerprintSeed, e.gameText) + maphash.Comparable(fingerprintSeed, level.Board)
	var values []pack.Value
	if level.Input != nil {
		values = slices.Clip(level.Input.Values)
	}
	for _, claim := range level.Claims {
		if claim.Name == "" {
			values = append(values, claim.Value)
		}
	}
	for at, value := range values {
		for _, fix := range fixes {
			if fix.Value.Offset == value.Offset && fix.Value.Lacks == value.Lacks {
				value.Text = fix.New
			}
		}
		// An object changes with the values in it, which have their own places.
		if text := strings.TrimSpace(value.Text); text != "" && (value.IsText || !strings.Contains(text, "{")) {
			sum += uint64(2*at+1) * maphash.String(fingerprintSeed, text)
		}
	}
	return sum
}

// proveCopy reads the copy, whose levels must have the wanted fingerprints. Those that are added
// count only by their games and boards.
func (e *edit) proveCopy() error {
	var read atomic.Int64
	errChanged := errors.New("its levels would change")
	err := pack.Text(e.copy.Written(), e.path, e.options).Run(func() func(*pack.Batch) error {
		own := new(edit) // which remembers its latest game
		return func(batch *pack.Batch) error {
			at := batch.Before
			for level, err := range batch.All {
				if err != nil {
					return err
				}
				if at >= e.firstAdded && at < e.firstAdded+e.added {
					level.Input, level.Claims = nil, nil
				}
				if at >= len(e.wanted) || own.fingerprint(level, nil) != e.wanted[at] {
					return fmt.Errorf("%s: %w", level.Place(), errChanged)
				}
				at++
			}
			read.Add(int64(at - batch.Before))
			return nil
		}
	})
	if err == nil && int(read.Load()) < len(e.wanted) {
		return errChanged
	}
	return err
}
