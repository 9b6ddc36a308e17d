package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lightsout/puzzle"
)

// Read yields the levels of a text, CSV or JSON pack as they arrive, in constant memory.
// After a malformed level it goes on where it can, so that a caller may list them all.
func Read(input io.Reader, name string, options Options) iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		newReader(Decode(input), name, options, yield).readLines()
	}
}

// Decode turns UTF-8, or UTF-16 with a byte order mark, into UTF-8 with none.
func Decode(input io.Reader) io.Reader {
	return transform.NewReader(input, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// reader joins the stages, and is where their levels, faults and notes end up.
type reader struct {
	source   *source
	name     string
	flags    Options
	options  Options // the flags and the latest game line
	gameLine int

	rows     rows
	headings headings
	preface  preface
	fields   fields
	layout   Layout

	yield    func(Level, error) bool
	stopped  bool
	noted    map[string]bool
	last     flatBoard
	tookAsOn string // the symbols that other collections use for off
}

type flatBoard struct {
	size   puzzle.Size
	isFlat bool // a bare run of digits, whose length gave the size
}

func newReader(text io.Reader, name string, options Options, yield func(Level, error) bool) *reader {
	r := &reader{
		source: newSource(text), name: name, flags: options, options: options, yield: yield, noted: map[string]bool{},
	}
	r.rows.reader, r.headings.reader, r.preface.reader, r.fields.reader = r, r, r, r
	return r
}

// level reads a board, and watches for signs that it, or an earlier one, was misread.
func (r *reader) level(options Options, number int, text string) (Level, error) {
	level, err := options.Level(text)
	level.Line, level.GameLine = number, r.gameLine
	if err != nil {
		if i := strings.IndexAny(text, r.tookAsOn); i >= 0 && errors.Is(err, puzzle.ErrNeedsOn) {
			err = fmt.Errorf("%w; the answers above took %c as on", err, text[i])
		}
		level.Game = *cmp.Or(r.layout.Game, &level.Game)
		return level, fmt.Errorf("%w%s", err, level.UnderGameLine())
	}
	if !isDigits(text[:1]) {
		if at := strings.IndexAny(text, "#*xX"); at >= 0 && !strings.Contains(r.tookAsOn, text[at:at+1]) {
			r.tookAsOn += text[at : at+1]
		}
	}
	this := flatBoard{
		level.Game.Size,
		options.Game.Size() != level.Game.Size && isDigits(strings.TrimSpace(text)) && !options.Numbers,
	}
	if (this.isFlat || r.last.isFlat) && r.last != (flatBoard{}) && r.last.size != this.size {
		r.note("sizes", number, "read a %s board after a %s one; if leading zeros were dropped from one, give --size",
			this.size, r.last.size)
	}
	r.last = this
	return level, nil
}

// put passes a level on, until the caller wants no more.
func (r *reader) put(level Level, err error) {
	if err != nil {
		err = fmt.Errorf("%s %s: %w", r.name, level.Place(), err)
	}
	r.stopped = r.stopped || !r.yield(level, err)
}

func (r *reader) fail(number int, err error) { r.preface.take(Level{Line: number}, err) }

// giveUp reports a fault after which the rest would be misread.
func (r *reader) giveUp(number int, err error) {
	r.headings.release()
	r.fail(number, err)
	r.stopped = true
}

// note speaks once for each topic.
func (r *reader) note(topic string, number int, format string, args ...any) {
	if r.flags.Note != nil && !r.noted[topic] && !r.stopped {
		r.noted[topic] = true
		r.flags.Note(fmt.Sprintf("%s line %d: %s", r.name, number, fmt.Sprintf(format, args...)))
	}
}
