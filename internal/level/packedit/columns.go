package packedit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/form"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/schema"
	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// column is one of a new level's.
type column struct {
	name   string
	field  string       // that it holds, or "" if it is the user's own
	models []form.Model // the latest first
}

// newRows is the values of the levels that are added. Their first columns are those of the pack's last level.
type newRows struct {
	columns []column
	rows    [][]textfile.Value
}

// rowsFor fills the pack's columns. It adds one for the board or the game if the new levels cannot be read without it.
func (p *Pack) rowsFor(levels []answer.Answer) (r newRows, err error) {
	r.rows = make([][]textfile.Value, len(levels))
	add := func(c column) {
		r.columns = append(r.columns, c)
		for i := 0; err == nil && i < len(levels); i++ {
			var value textfile.Value
			value, err = p.valueIn(c, &levels[i], i)
			r.rows[i] = append(r.rows[i], value)
		}
	}
	has := func(field string) bool {
		return slices.ContainsFunc(r.columns, func(c column) bool { return c.field == field })
	}
	lacks := func(field string, canHold func(*answer.Answer) bool) bool {
		return !has(field) || slices.ContainsFunc(levels, func(a answer.Answer) bool { return !canHold(&a) })
	}
	header := p.layout.Header
	for at := 0; header != nil && at < header.Columns(); at++ {
		add(column{header.Name(at), p.fieldAt(at), p.modelsOf(header.Name(at))})
	}
	if !has("board") && lacks("scramble", form.HasScramble) && lacks("lit", form.HasLitCells) {
		add(column{cmp.Or(p.options.Columns["board"], "board"), "board", p.boardModels()})
	}
	if err != nil || p.readsBack(r, levels) {
		return r, err
	}

	name, isChosen := p.options.Columns["game"]
	switch game := levels[0].Game; {
	case header == nil:
		return r, fmt.Errorf("its levels are bare boards, which cannot say that they are of %s; state the game in "+
			"the object around them, or make each level an object", game)
	case isChosen && name == "":
		return r, fmt.Errorf("the new levels must say that they are of %s, but --column game= passes that field "+
			"over; choose another for it, as with --column game=lightsout_game", game)
	case !has("game"):
		add(column{name: cmp.Or(name, "game"), field: "game"})
	}
	return r, err
}

// fieldAt returns the field that a column of the last level holds, or "" if it is the user's own.
func (p *Pack) fieldAt(at int) string {
	header := p.layout.Header
	name, field := header.Name(at), header.FieldAt(at)
	isClaim := func(level pack.Level) bool {
		return slices.ContainsFunc(level.Claims, func(c pack.Claim) bool { return c.Name == name })
	}
	switch {
	case slices.ContainsFunc(p.latest, isClaim) && !p.holdsOthers[name]:
		return "min_presses"
	case pack.FieldName(name) == "number" && p.hasBoardNumbers():
		return "number"
	case field == nil, field.Role == schema.Remark, field.Form == schema.Group, p.holdsOthers[name]:
		return ""
	}
	// A list or an object is no name or id.
	if models := p.modelsOf(name); (field.Name == "name" || field.Name == "level") && len(models) > 0 &&
		!models[0].IsText && strings.ContainsAny(models[0].Text, "[{") {
		return ""
	}
	return field.Name
}

// modelsOf returns the values that the latest levels have in a column.
func (p *Pack) modelsOf(name string) (models []form.Model) {
	for i := len(p.latest) - 1; i >= 0; i-- {
		if level := &p.latest[i]; level.Input != nil {
			if value := level.Input.Own(name); value != nil {
				models = append(models, form.Model{Value: value.Value, Level: level})
			}
		}
	}
	return models
}

// boardModels returns the latest boards, wherever they are written.
func (p *Pack) boardModels() (models []form.Model) {
	for i := len(p.latest) - 1; i >= 0; i-- {
		level := &p.latest[i]
		isText := p.layout.Format == "text" || !strings.HasPrefix(level.Text, "[")
		models = append(models, form.Model{Value: textfile.Value{Text: level.Text, IsText: isText}, Level: level})
	}
	return models
}

// valueIn writes one value of the index'th new level.
func (p *Pack) valueIn(c column, level *answer.Answer, index int) (textfile.Value, error) {
	isJSON, last := p.layout.Format != "csv", append(slices.Clip(c.models), form.Model{})[0]
	switch {
	case c.field == "" && isJSON:
		return form.Blank(last.Value), nil
	case c.field == "":
		return textfile.Value{}, nil
	case c.field == "name" || c.field == "level":
		return p.labelLike(c, last.Value, level, index), nil
	}
	inSymbols := *level
	inSymbols.Symbols = prose.Symbols(p.options.Game.Notation(0).Symbols)
	value, fits := form.Field{Name: c.field, Level: &inSymbols, IsJSON: isJSON}.Like(c.models...)
	if !fits {
		return value, fmt.Errorf("the %q of a level of %s cannot be written in the form of the last one, %.60s",
			c.name, level.Game, prose.OneLine(last.Text))
	}
	return value, nil
}

// labelLike counts on from the highest label that starts as the last one does, or else from the pack's last number.
func (p *Pack) labelLike(c column, last textfile.Value, level *answer.Answer, index int) textfile.Value {
	if label, isNumbered := form.LabelOf(last.Trimmed()); isNumbered && (last.IsText || label.Stem == "") {
		next := max(label.Number, p.highest[labelKind{c.field, label.Stem}]) + 1 + index
		return textfile.Value{Text: label.With(next), IsText: last.IsText}
	}
	if c.field == "name" && (last.IsText || last.Text == "") {
		return textfile.Value{Text: level.Name, IsText: true}
	}
	number, _ := strconv.Atoi(level.Name)
	return textfile.Value{Text: strconv.Itoa(number), IsText: last.IsText}
}

// readsBack reports whether new rows give their levels, with only those flags of the game that the old rows need too.
func (p *Pack) readsBack(r newRows, levels []answer.Answer) bool {
	var names []string
	for _, c := range r.columns {
		names = append(names, c.name)
	}
	read := p.layout.RowReader(p.neededOptions(), names)
	for i, row := range r.rows {
		if level, err := read(row); err != nil || level.Game != levels[i].Game || level.Board != levels[i].Board {
			return false
		}
	}
	return true
}

// neededOptions leaves out each part of the flags' game that the latest levels' boards are the same without.
func (p *Pack) neededOptions() pack.Options {
	options := p.options
	var needed []string
	for _, part := range puzzle.Parts() {
		needed = append(needed, part.Name)
	}
	for _, part := range slices.Clone(needed) {
		fewer := slices.DeleteFunc(slices.Clone(needed), func(name string) bool { return name == part })
		options.Game = p.options.Game.Only(fewer...)
		// A list of cells fits many sizes, so it does not show that the flags are the pack's.
		isChanged := func(level pack.Level) bool { return level.Text != "" && !p.layout.ReadsAlike(options, &level) }
		if part != "symbols" && !slices.ContainsFunc(p.latest, isChanged) {
			needed = fewer
		}
	}
	options.Game = p.options.Game.Only(needed...)
	return options
}

// Questions returns what must be found of a new level to fill the pack's columns.
func (p *Pack) Questions() answer.Questions {
	if p.layout.Header == nil {
		return answer.Questions{}
	}
	return answer.QuestionsFor(p.layout.Header.Needs)
}
