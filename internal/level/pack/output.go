package pack

import (
	"errors"
	"fmt"
	"strings"

	"lightsout/puzzle"
)

// notes tells the user what was skipped, or could be read another way.
type notes struct {
	name    string // of the input
	tell    func(message string)
	told    map[string]bool
	titles  int
	stopped bool // no more is wanted, of notes or of levels
}

// once speaks once for each topic.
func (n *notes) once(topic string, line int, format string, args ...any) {
	if !n.told[topic] {
		n.told[topic] = true
		n.say(line, fmt.Sprintf(format, args...))
	}
}

func (n *notes) title(l line) {
	const mostNoted = 9
	if n.titles++; n.titles <= mostNoted {
		n.say(l.number, fmt.Sprintf("skipped %.60q as a title", l.text))
	}
}

func (n *notes) say(line int, message string) {
	if n.tell != nil && !n.stopped {
		n.tell(fmt.Sprintf("%s line %d: %s", n.name, line, message))
	}
}

// output hands levels over, and watches for signs that one of them, or an earlier one, was misread.
type output struct {
	*notes
	yield func(Level, error) bool

	lastSize    puzzle.Size
	lastGuessed bool
	tookAsOn    string // symbols that other collections use for off

	// A run is boards in a row that could be the rows of one grid.
	runLine, runLength int
	runSize            puzzle.Size
}

func newOutput(name string, options Options, yield func(Level, error) bool) *output {
	return &output{notes: &notes{name: name, tell: options.Note, told: map[string]bool{}}, yield: yield}
}

func (o *output) put(f found) {
	if o.stopped {
		return
	}
	if !f.couldBeRow || f.Game.Size != o.runSize {
		o.endRun()
	}
	if f.err == nil {
		o.watch(&f)
	} else {
		if at := strings.IndexAny(f.text, o.tookAsOn); at >= 0 && errors.Is(f.err, puzzle.ErrNeedsOn) {
			f.err = fmt.Errorf("%w; the answers above took %c as on", f.err, f.text[at])
		}
		f.err = fmt.Errorf("%s %s: %w", o.name, f.Place(), f.err)
	}
	o.stopped = !o.yield(f.Level, f.err) || f.isLast
}

func (o *output) watch(f *found) {
	if !isDigits(f.text[:1]) {
		if at := strings.IndexAny(f.text, "#*xX"); at >= 0 && !strings.Contains(o.tookAsOn, f.text[at:at+1]) {
			o.tookAsOn += f.text[at : at+1]
		}
	}
	size := f.Game.Size
	if (f.guessedSize || o.lastGuessed) && o.lastSize != (puzzle.Size{}) && o.lastSize != size {
		o.once("sizes", f.Line, "read a %s board after a %s one; if leading zeros were dropped from one, give --size",
			size, o.lastSize)
	}
	o.lastSize, o.lastGuessed = size, f.guessedSize
	if f.couldBeRow {
		if o.runLength == 0 {
			o.runLine, o.runSize = f.Line, size
		}
		o.runLength++
	}
}

// endRun is called where no more rows can join those so far.
func (o *output) endRun() {
	if doubt := oneGridDoubt(o.runLength, o.runSize); doubt != "" {
		o.once("readings", o.runLine, "%s", doubt)
	}
	o.runLength = 0
}

// oneGridDoubt names the other reading of some flat boards, or returns "" if they could not be one grid.
func oneGridDoubt(boards int, size puzzle.Size) string {
	grid := puzzle.Size{Width: size.Cells(), Height: boards}
	if boards < 2 || grid.Validate() != nil {
		return ""
	}
	return fmt.Sprintf("read %d boards of %s; if they are the rows of one board, give --size %s", boards, size, grid)
}
