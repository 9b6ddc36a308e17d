// Package packedit is the only code that changes a user's pack: it adds levels, and makes the fixes of an audit.
//
// An edit copies the pack with new text spliced in, proves that the copy reads back, refuses if the file has changed
// meanwhile, and renames the copy into place. If any of that fails, the file is as it was.
package packedit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lightsout/internal/level/pack"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/storage/textfile"
)

// File is a pack that no other run may edit until it is closed.
type File struct {
	path        string
	reservation *atomicfile.Reservation
	options     pack.Options

	say func(summary string)

	checksum [sha256.Size]byte
	encoding encoding.Encoding
	lineEnd  string
	isBlank  bool
}

// encodings are those that a pack may have, by their byte order marks.
var encodings = map[string]encoding.Encoding{
	"\xEF\xBB\xBF": unicode.UTF8BOM,
	"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// ErrParquet is the error of a pack that cannot be edited in place.
var ErrParquet = errors.New("a Parquet file cannot be edited")

// Open takes hold of a pack. One that does not exist is empty.
func Open(path string, reading pack.Options, force bool) (_ *File, err error) {
	f := &File{path: path, options: reading, encoding: encoding.Nop}
	f.options.KeepInput, f.options.IsAllThere, f.options.Summary = true, true, nil
	if f.reservation, err = atomicfile.ReserveFile(path, atomicfile.Alone, force); err != nil {
		return nil, err
	}
	if err := f.survey(); err != nil {
		f.reservation.Release()
		return nil, err
	}
	f.say = reading.Summary
	return f, nil
}

// Close lets other runs edit the pack.
func (f *File) Close() { f.reservation.Release() }

// read hands over the file as it is stored.
func (f *File) read(use func(stored io.Reader) error) error {
	file, err := os.Open(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return use(strings.NewReader(""))
	} else if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

func (f *File) checksumOf(through func(io.Reader) io.Reader) (sum [sha256.Size]byte, err error) {
	hash := sha256.New()
	err = f.read(func(stored io.Reader) error { _, err := io.Copy(hash, through(stored)); return err })
	return [sha256.Size]byte(hash.Sum(nil)), err
}

func unchanged(stored io.Reader) io.Reader { return stored }

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

// survey finds how the file is written, and makes sure that a copy would have the same bytes.
func (f *File) survey() error {
	var start []byte
	err := f.read(func(stored io.Reader) (err error) {
		start, err = io.ReadAll(io.LimitReader(stored, 1<<20))
		return err
	})
	if bytes.HasPrefix(start, []byte(parquetfile.Magic)) {
		return fmt.Errorf("%s: %w", f.path, ErrParquet)
	}
	for mark, own := range encodings {
		if bytes.HasPrefix(start, []byte(mark)) {
			f.encoding = own
		}
	}
	text, _ := io.ReadAll(textfile.Decode(bytes.NewReader(start))) // The reader will report any fault, with its line.
	f.lineEnd, f.isBlank = cmp.Or(string(lineEnd.Find(text)), "\n"), len(bytes.TrimSpace(text)) == 0
	checksum, storedErr := f.checksumOf(unchanged)
	again, againErr := f.checksumOf(func(stored io.Reader) io.Reader {
		return transform.NewReader(stored, transform.Chain(f.encoding.NewDecoder(), f.encoding.NewEncoder()))
	})
	if f.checksum, err = checksum, cmp.Or(err, storedErr, againErr); err == nil && again != checksum {
		return fmt.Errorf("%s is not valid UTF-8 or UTF-16; save it as UTF-8", f.path)
	}
	return err
}

// holdsOthers returns a test of whether a column that is named as a claim holds, anywhere in the pack, something that
// is none, such as a tick. It reads the pack when it is first asked.
func (f *File) holdsOthers() func(column string) bool {
	columns := sync.OnceValue(func() map[string]bool {
		found, quiet := map[string]bool{}, *f
		quiet.say = nil
		_ = quiet.eachLevel(pack.Text, func(level pack.Level) { // The run that asks will meet any fault too.
			if level.Input != nil {
				level.Input.NonClaims(func(name string) bool { found[name] = true; return true })
			}
		})
		return found
	})
	return func(column string) bool { return columns()[column] }
}

// Malformed is the error of a pack that cannot all be read.
type Malformed struct{ error }

// withLevels has the whole pack used. It says how that was read only if there is no error.
func (f *File) withLevels(source reader, use func(levels pack.Source) error) error {
	return f.read(func(stored io.Reader) error {
		options, summary := f.options, ""
		options.Summary = func(line string) { summary = line }
		err := use(source(stored, f.path, options))
		if err == nil && summary != "" && f.say != nil {
			f.say(summary)
		}
		return err
	})
}

// eachLevel reads the whole pack, up to the first error.
func (f *File) eachLevel(source reader, take func(pack.Level)) error {
	return f.withLevels(source, func(levels pack.Source) error {
		for level, fault := range levels.Levels() {
			if fault != nil {
				return Malformed{fault}
			}
			take(level)
		}
		return nil
	})
}

type reader func(input io.Reader, name string, options pack.Options) pack.Source
