// Package packedit is the only code that changes a user's pack: it adds levels, and mends what is stated of them.
//
// An edit splices new bytes between the old ones, proves that the result reads back, refuses if the file has changed
// meanwhile, and renames it into place. If any of that fails, the file is as it was.
package packedit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/level/pack"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/parquetfile"
)

// File is a pack that no other run may edit until it is closed.
type File struct {
	Levels []pack.Level

	path        string
	reservation *atomicfile.Reservation
	options     pack.Options
	layout      pack.Layout

	areBoardNumbers *bool // once that has been asked

	before   []byte // as it is stored
	mark     []byte // its byte order mark
	encoding encoding.Encoding
	text     []byte // in UTF-8, without the mark
	lineEnd  string
}

// encodings are those that a pack may have, by their byte order marks.
var encodings = map[string]encoding.Encoding{
	"\xEF\xBB\xBF": encoding.Nop,
	"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

// ErrParquet is the error of a pack that cannot be edited in place.
var ErrParquet = errors.New("a Parquet file cannot be edited")

// Malformed is the error of a pack that cannot all be read.
type Malformed struct{ error }

// Open reads a pack. One that does not exist is empty.
func Open(path string, reading pack.Options, force bool) (_ *File, err error) {
	f := &File{path: path, options: reading, encoding: encoding.Nop}
	if f.reservation, err = atomicfile.ReserveFile(path, atomicfile.Alone, force); err != nil {
		return nil, err
	}
	if err := f.read(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close lets other runs edit the pack.
func (f *File) Close() { f.reservation.Release() }

var firstLineEnd = regexp.MustCompile(`\r\n?|\n`)

func (f *File) read() (err error) {
	if f.before, err = readIfThere(f.path); err != nil {
		return err
	}
	if bytes.HasPrefix(f.before, []byte(parquetfile.Magic)) {
		return fmt.Errorf("%s: %w", f.path, ErrParquet)
	}
	for mark, own := range encodings {
		if bytes.HasPrefix(f.before, []byte(mark)) {
			f.mark, f.encoding = []byte(mark), own
		}
	}
	if f.text, err = f.encoding.NewDecoder().Bytes(f.before[len(f.mark):]); err != nil {
		return err
	}
	if again, err := f.encode(f.text); err != nil || !bytes.Equal(again, f.before) {
		return fmt.Errorf("%s is not valid UTF-16; save it as UTF-8", f.path)
	}
	f.lineEnd = cmp.Or(string(firstLineEnd.Find(f.text)), "\n")

	reading := f.options
	f.options.Summary = nil
	if say := reading.Summary; say != nil {
		reading.Summary = func(line string) {
			if err == nil {
				say(line)
			}
		}
	}
	f.layout = pack.Inspect(f.text, f.path, reading, func(level pack.Level, fault error) bool {
		if fault != nil {
			err = Malformed{fault}
		}
		f.Levels = append(f.Levels, level)
		return fault == nil
	})
	return err
}

func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (f *File) encode(text []byte) ([]byte, error) {
	data, err := f.encoding.NewEncoder().Bytes(text)
	return slices.Concat(f.mark, data), err
}

// splice puts a text in the place of some bytes of the pack, or between two.
type splice struct {
	start, end int
	text       string
}

// edit makes some splices, which do not overlap. The result must have so many levels, and each must be as wanted.
func (f *File) edit(splices []splice, levels int, isAsWanted func(index int, level pack.Level) bool) error {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.start - b.start })
	text, from := make([]byte, 0, len(f.text)), 0
	for _, s := range splices {
		text = append(append(text, f.text[from:s.start]...), strings.ReplaceAll(s.text, "\n", f.lineEnd)...)
		from = s.end
	}
	text = append(text, f.text[from:]...)

	var err error
	read, errChanged := 0, errors.New("its levels would change")
	pack.Inspect(text, f.path, f.options, func(level pack.Level, fault error) bool {
		if err = fault; err == nil && (read == levels || !isAsWanted(read, level)) {
			err = fmt.Errorf("%s: %w", level.Place(), errChanged)
		}
		read++
		return err == nil
	})
	if err == nil && read != levels {
		err = errChanged
	}
	if err != nil {
		return fmt.Errorf("cannot edit %s, which would not read back: %w", f.path, err)
	}
	return f.replace(text)
}

func isSameLevel(a, b pack.Level) bool { return a.Game == b.Game && a.Board == b.Board }

func (f *File) replace(text []byte) error {
	after, err := f.encode(text)
	if err != nil {
		return err
	}
	file, err := f.reservation.Edit(f.path)
	if err != nil {
		return err
	}
	if _, err := file.Write(after); err != nil {
		return err
	}
	if err := file.Finish(); err != nil { // Syncing is slow, so it comes before the last look at the file.
		return err
	}
	now, err := readIfThere(f.path)
	if err != nil {
		return err
	}
	if !bytes.Equal(now, f.before) {
		return fmt.Errorf("%s changed while this run was editing it; run it again", f.path)
	}
	return atomicfile.Commit(file)
}
