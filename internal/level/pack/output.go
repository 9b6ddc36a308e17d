package pack

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// output sees a whole pack in order. It lets the levels through, and keeps all that depends on more than one row.
type output struct {
	summary
	name       string // of the input
	options    *Options
	items      []*levelOrFault // that are let through
	count      int             // of levels and faults
	stopped    bool            // by a fault that cuts the pack short
	isFinished bool

	layout   Layout
	headings headings
	last     *Level
	lastCopy Level          // which outlives its batch
	isMet    map[field]bool // in some row
}

func newOutput(name string, options *Options) *output {
	return &output{
		summary: summary{isUsed: map[string]bool{}}, name: name, options: options, isMet: map[field]bool{},
		layout: Layout{Format: "text", End: math.MaxInt, LevelsBefore: math.MaxInt},
	}
}

// take goes through some entries up to the first fault, and appends the items that it lets through.
func (o *output) take(entries []entry, items []*levelOrFault) (_ []*levelOrFault, rest []entry) {
	for o.items = items; len(entries) > 0 && (len(o.items) == 0 || o.items[len(o.items)-1].err == nil); {
		if e := &entries[0]; e.note != nil {
			e.note(o)
		} else {
			o.put(&e.levelOrFault)
		}
		entries = entries[1:]
	}
	if o.last != nil {
		o.lastCopy, o.last = *o.last, &o.lastCopy
	}
	return o.items, entries
}

func (o *output) put(f *levelOrFault) {
	if o.stopped || o.places.isInDoubt && !f.isLast {
		return
	}
	if f.err == nil {
		if line, err := o.headings.judgeOver(&f.Level, o.options.Columns); err != nil {
			*f = lastFault(line, err)
		}
	}
	if f.err == nil {
		o.tally(f)
		o.last = &f.Level
	} else if f.Line > 0 {
		f.err = fmt.Errorf("%s %s: %w", o.name, f.Place(), f.err)
	}
	if o.count++; f.isLast {
		f.err = cutShort{f.err}
	}
	o.items, o.stopped = append(o.items, f), f.isLast
}

func (o *output) tally(f *levelOrFault) {
	o.countSize(f.Game.Size)
	o.infer(f.inferred)
	if on := o.options.On; on != 0 && !o.options.Numbers && f.Text != "" &&
		cellsIn(strings.ReplaceAll(f.Text, blankCell, "")) < f.Game.Size.Cells() {
		o.infer(fmt.Sprintf("with %c as on and a space as off", on))
	}
}

// finish reports the faults that show only at the end.
func (o *output) finish() {
	if o.places.isInDoubt {
		o.put(new(lastFault(o.places.doubtLine, o.places.doubt())))
	}
	if !o.headings.isFollowed && o.last != nil {
		if line, err := o.headings.judgeOver(o.last, o.options.Columns); err != nil {
			o.put(new(fault(line, err)))
		}
	}
	if err := cmp.Or(o.places.unmet(o.options.Levels), o.unmetChoice()); err != nil {
		o.put(new(fault(1, err)))
	} else if o.layout.End == NoList && o.count == 0 {
		o.put(new(fault(1, errors.New("no field holds a board"))))
	}
	o.isFinished = true
}

func (o *output) summarise() {
	if line := o.line(o.options.UnusedAdvice); line != "" && o.options.Summary != nil {
		o.options.Summary(o.name + ": " + line)
	}
}

// meet notes the fields that a row has.
func (o *output) meet(h *Header) {
	for f := range fieldCount {
		o.isMet[f] = o.isMet[f] || h.has(f)
	}
}

// unmetChoice returns the error of a --column that no row had. In JSON that is known only at the end.
func (o *output) unmetChoice() error {
	for f := range fieldCount {
		if name := o.options.Columns[f.String()]; name != "" && len(o.isMet) > 0 && !o.isMet[f] {
			return fmt.Errorf("--column %s=%s names no field of any record", f, name)
		}
	}
	return nil
}

// describe tells the summary which of a level's columns were taken under another name, and which not at all.
func (o *output) describe(h *Header) {
	if o.areRecords = true; h.isDescribed {
		return
	}
	h.isDescribed = true
	if h.has(boardField) && FieldName(h.nameOf(boardField)) != "board" && o.options.Columns["board"] == "" {
		o.takeAlias(h.nameOf(boardField), "the board")
	}
	// Whether a claim's column is used depends on what it holds.
	isClaim := func(column int) bool { return column >= 0 && h.fieldAt[column] == &fields[claimField] }
	isTaken := func(column int) bool { return h.isUsed(column) && !isClaim(column) || o.options.carries(h, column) }
	for _, name := range h.leaves(isTaken) {
		if o.leaveUnused(name); o.inClaim == "" && isClaim(h.parents[h.column(FieldName(name))]) {
			o.inClaim = name
		}
	}
}

// takeClaim tells the summary what a column was taken for.
func (o *output) takeClaim(name string, kind ClaimKind) {
	switch {
	case kind == Allowance:
		o.takeAlias(name, "an allowance")
	case FieldName(name) != claimField.String() && o.options.Columns[claimField.String()] == "":
		o.takeAlias(name, "the claimed minimum")
	default:
		o.isUsed[name] = true
	}
}

// carries reports whether the caller passes on one of a level's columns.
func (o *Options) carries(h *Header, column int) bool {
	return slices.ContainsFunc(o.Carried, func(name string) bool {
		return FieldName(name) == WholeInput && column < len(h.Names) || FieldName(name) == FieldName(h.all[column])
	})
}

// ErrCutShort matches a fault after which the rest of the pack cannot be read.
var ErrCutShort = errors.New("the rest of the pack was not read")

type cutShort struct{ error }

func (c cutShort) Unwrap() []error { return []error{c.error, ErrCutShort} }
