package pack

import (
	"errors"
	"fmt"
	"strings"

	"lightsout/puzzle"
)

// notes is what the reader tells the user: the summary at the end, and advice as it arises.
type notes struct {
	summary
	name    string // of the input
	options *Options
	told    map[string]bool
	stopped bool // no more is wanted, of notes or of levels
}

func newNotes(name string, options *Options) *notes {
	return &notes{summary: summary{isUsed: map[string]bool{}}, name: name, options: options, told: map[string]bool{}}
}

// once gives advice, once for each topic.
func (n *notes) once(topic string, line int, format string, args ...any) {
	if !n.told[topic] && n.options.Note != nil {
		n.told[topic] = true
		n.options.Note(fmt.Sprintf("%s line %d: %s", n.name, line, fmt.Sprintf(format, args...)))
	}
}

func (n *notes) summarise() {
	if line := n.line(); line != "" && n.options.Summary != nil {
		n.options.Summary(n.name + ": " + line)
	}
}

// output counts levels, and hands them over.
type output struct {
	*notes
	yield    func(Level, error) bool
	tookAsOn string // symbols that other collections use for off
}

func (o *output) put(f found) {
	if o.stopped {
		return
	}
	if f.err == nil {
		o.tally(&f)
	} else {
		if at := strings.IndexAny(f.text, o.tookAsOn); at >= 0 && errors.Is(f.err, puzzle.ErrNeedsOn) {
			f.err = fmt.Errorf("%w; the answers above took %c as on", f.err, f.text[at])
		}
		f.err = fmt.Errorf("%s %s: %w", o.name, f.Place(), f.err)
	}
	o.stopped = !o.yield(f.Level, f.err) || f.isLast
}

func (o *output) tally(f *found) {
	o.count(f.Game.Size)
	o.infer(f.inferred)
	if on := o.options.On; on != 0 && !o.options.Numbers &&
		cellsIn(strings.ReplaceAll(f.text, blankCell, "")) < f.Game.Size.Cells() {
		o.infer(fmt.Sprintf("with %c as on and a space as off", on))
	}
	if !isDigits(f.text[:1]) {
		if at := strings.IndexAny(f.text, "#*xX"); at >= 0 && !strings.Contains(o.tookAsOn, f.text[at:at+1]) {
			o.tookAsOn += f.text[at : at+1]
		}
	}
}
