package export

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/limits"
	"lightsout/puzzle"
)

// The limits of a pack, which a browser must hold.
const (
	maxLevels = 10_000
	maxCells  = 1 << 22 // of all its levels
	maxWires  = 1 << 25 // lights times buttons, over all its games
)

// Level is a level as a program gets it. Its field names are a promise to users.
type Level struct {
	Name       *string      `json:"name"`
	Game       string       `json:"game"`
	Board      puzzle.Board `json:"board"`
	MinPresses *int         `json:"min_presses"`
	// Fields holds those of the pack's own that were asked for, such as a date. From CSV they are texts.
	Fields map[string]json.RawMessage `json:"fields"`
}

// Levels is a pack as it goes out to players, in a module or on a page.
type Levels struct {
	All   []Level
	Games []puzzle.Game // in the order that they are met
	Audit audit.Audit

	read  []pack.Level
	shown []shownField
}

// shownField is one of the user's own. Since those may be private, no other goes out.
type shownField struct {
	name  string
	isOwn bool // Some level has it, so that of an object around the levels is not meant.
}

// Field is one of a level's that is shown.
type Field struct {
	Name string
	*pack.Value
}

// ReadLevels stops at the first level that cannot be read, or that passes a limit.
func ReadLevels(levels iter.Seq2[pack.Level, error], shown []string) (*Levels, error) {
	l, isMet, cells, wires := new(Levels), map[puzzle.Game]bool{}, 0, 0
	for level, err := range levels {
		if err := cmp.Or(err, limits.NeedsSmall("a pack for a browser", level.Game.Size.Cells())); err != nil {
			return nil, err
		}
		l.read, cells = append(l.read, level), cells+level.Game.Size.Cells()
		if !isMet[level.Game] {
			isMet[level.Game], l.Games = true, append(l.Games, level.Game)
			wires += len(level.Game.Lights()) * len(level.Game.Buttons())
		}
		switch {
		case len(l.read) > maxLevels:
			return nil, errors.New("the pack has more than 10,000 levels, which is the limit; split it")
		case cells > maxCells:
			return nil, errors.New("the pack's levels have more than 2^22 cells in all, which is the limit; split it")
		case wires > maxWires:
			return nil, errors.New("the lights times the buttons of the pack's games pass the limit of 2^25; split it")
		}
	}
	if len(l.read) == 0 {
		return nil, pack.ErrEmpty
	}
	for _, name := range shown {
		if err := l.show(name); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Levels) show(name string) error {
	anyHas := func(find func(*pack.Input, string) *pack.Value) bool {
		return slices.ContainsFunc(l.read, func(level pack.Level) bool {
			return level.Input != nil && find(level.Input, pack.FieldName(name)) != nil
		})
	}
	if !anyHas((*pack.Input).Find) && pack.FieldName(name) != pack.WholeInput {
		return fmt.Errorf("--fields: no level of the pack has a field %q", name)
	}
	l.shown = append(l.shown, shownField{name, anyHas((*pack.Input).Own)})
	return nil
}

func (l *Levels) fieldsOf(in *pack.Input) (fields []Field, err error) {
	add := func(name string, value *pack.Value) {
		if value != nil && !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == name }) {
			fields, err = append(fields, Field{name, value}), cmp.Or(err, value.Err)
		}
	}
	for i := 0; in != nil && i < len(l.shown); i++ {
		switch name := l.shown[i].name; {
		case l.shown[i].isOwn:
			add(in.Spelling(name), in.Own(name))
		case pack.FieldName(name) != pack.WholeInput:
			add(name, in.Find(pack.FieldName(name)))
		default:
			for at := range in.Names {
				if in.IsUsers(at) {
					add(in.Name(at), &in.Values[at])
				}
			}
		}
	}
	return fields, err
}

// Solve solves and checks each level, adds it to All, and hands it on with its findings and its shown fields.
func (l *Levels) Solve(solvers *answer.Solvers, each func(*answer.Answer, []audit.Finding, []Field)) error {
	for _, read := range l.read {
		read.Attempt = nil
		a, err := solvers.Answer(read, audit.Questions(&read))
		if err != nil {
			return err
		}
		findings, err := l.Audit.Check(&a)
		fields, unwritable := l.fieldsOf(read.Input)
		if err := cmp.Or(err, unwritable); err != nil {
			return err
		}
		level := Level{Game: a.GameText, Board: a.Board, Fields: map[string]json.RawMessage{}}
		for _, field := range fields {
			level.Fields[field.Name] = field.AppendJSON(nil)
		}
		if a.Name != "" {
			level.Name = new(a.Name)
		}
		if a.Proven {
			level.MinPresses = new(a.MinPresses)
		}
		l.All = append(l.All, level)
		each(&a, findings, fields)
	}
	return nil
}
