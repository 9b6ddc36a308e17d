package pack

import (
	"errors"
	"fmt"
	"strings"
)

// output counts levels for the summary, and hands them over.
type output struct {
	summary
	name    string // of the input
	options *Options
	yield   func(Level, error) bool
	count   int  // of levels and faults
	stopped bool // no more levels are wanted
}

func newOutput(name string, options *Options, yield func(Level, error) bool) *output {
	return &output{summary: summary{isUsed: map[string]bool{}}, name: name, options: options, yield: yield}
}

func (o *output) summarise() {
	if line := o.line(); line != "" && o.options.Summary != nil {
		o.options.Summary(o.name + ": " + line)
	}
}

func (o *output) put(f levelOrFault) {
	if o.stopped {
		return
	}
	if f.err == nil {
		o.tally(&f)
	} else {
		f.err = fmt.Errorf("%s %s: %w", o.name, f.Place(), f.err)
	}
	if o.count++; f.isLast {
		f.err = cutShort{f.err}
	}
	o.stopped = !o.yield(f.Level, f.err) || f.isLast
}

func (o *output) tally(f *levelOrFault) {
	o.countSize(f.Game.Size)
	o.infer(f.inferred)
	if on := o.options.On; on != 0 && !o.options.Numbers && f.text != "" &&
		cellsIn(strings.ReplaceAll(f.text, blankCell, "")) < f.Game.Size.Cells() {
		o.infer(fmt.Sprintf("with %c as on and a space as off", on))
	}
}

// ErrCutShort matches a fault after which the rest of the pack cannot be read.
var ErrCutShort = errors.New("the rest of the pack was not read")

type cutShort struct{ error }

func (c cutShort) Unwrap() []error { return []error{c.error, ErrCutShort} }
