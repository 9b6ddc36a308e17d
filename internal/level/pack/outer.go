package pack

import (
	"slices"
	"strings"
)

// Outer is a JSON object around some levels. Their rows share its fields, under full names such as worlds.name.
type Outer struct {
	Input          // its members that hold no level
	keys  []string // on the way to it, as FieldName spells them
	label string   // that its fields' full names start with

	game gameTexts // with each part from the nearest object that states it
	// lent holds the fields, here or further out, that are read as if each level had them.
	lent     []lentField
	suspects suspects
	isExport bool // it is what export prints, whose levels have the user's own columns under "fields"
}

// lentField is one that --column takes by its full name, or the claim of a single level.
type lentField struct {
	Value
	name     string
	isChosen bool
	from     *Outer
	column   int
}

// givesWayTo reports whether a level's own column is taken instead.
func (l *lentField) givesWayTo(own string) bool {
	return l.isChosen && FieldName(own) == FieldName(l.name)
}

func newOuter(in Input, at route, holdsOneLevel bool, options *Options) *Outer {
	o := &Outer{Input: in, keys: at.keys, label: at.label}
	if in.Outer != nil {
		o.game, o.lent = in.Outer.game, slices.Clip(in.Outer.lent)
	}
	if len(in.ofGame) > 0 {
		o.game = in.gameTexts().over(o.game)
	}
	for field, chosen := range options.Columns {
		o.lendChosen(fieldNamed(field), chosen, holdsOneLevel)
	}
	for i := 0; holdsOneLevel && options.Columns["min_presses"] == "" && i < len(in.claims); i++ {
		column := in.claims[i].at
		o.lent = append(o.lent, lentField{in.Values[column], in.Name(column), false, o, column})
	}
	slices.SortStableFunc(o.lent, func(a, b lentField) int { return strings.Compare(a.name, b.name) })
	for _, s := range in.suspects(nil) {
		if !options.passesOver(o.keys, s.name) {
			s.name, s.column = o.label+s.name, o.label+s.column
			o.suspects.all = append(o.suspects.all, s)
		}
	}
	return o
}

// lendChosen does not lend a plain name such as par to several levels, some of which may just lack their own.
func (o *Outer) lendChosen(f field, chosen string, holdsOneLevel bool) {
	if chosen == "" || slices.Contains(sourceFields, f) || f.isOfGame() && o.has(f) {
		return
	}
	column := o.columnCalled(FieldName(chosen))
	if column < 0 && holdsOneLevel && o.has(f) {
		column = o.at[f]
	}
	if column >= 0 && (holdsOneLevel || strings.Contains(chosen, ".")) {
		o.lent = slices.DeleteFunc(slices.Clone(o.lent), func(l lentField) bool { return l.name == chosen })
		o.lent = append(o.lent, lentField{o.Values[column], chosen, true, o, column})
	}
}

// columnCalled returns the column that has a full name, or -1.
func (o *Outer) columnCalled(full string) int {
	if local, isHere := localName(o.keys, full); isHere {
		return o.column(local)
	}
	return -1
}

// texts returns what the objects around a level say of its game.
func (o *Outer) texts() gameTexts {
	if o == nil {
		return nil
	}
	return o.game
}

// saysNothing reports whether a level is read as if there were no objects around it.
func (o *Outer) saysNothing() bool { return o == nil || len(o.game)+len(o.lent) == 0 }

// unused returns the full names of the fields that are neither read nor carried.
func (o *Outer) unused(options *Options) (names []string) {
	isTaken := map[int]bool{}
	for _, f := range o.ofGame {
		isTaken[o.at[f]] = true
	}
	for _, lent := range o.lent {
		isTaken[lent.column] = isTaken[lent.column] || lent.from == o
	}
	for _, name := range options.Carried {
		isTaken[o.columnCalled(FieldName(name))] = true
	}
	for _, name := range o.leaves(func(column int) bool { return isTaken[column] }) {
		names = append(names, o.label+name)
	}
	return names
}
