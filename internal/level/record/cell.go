package record

import (
	"slices"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/schema"
)

// Cell is one field of a record by itself, to judge a pack by or to put in one.
type Cell struct {
	Text string // as CSV has it, before any quotes or guard
	JSON string
}

var printedByName = func() map[string]*field {
	byName := map[string]*field{}
	for i := range printedFields {
		byName[printedFields[i].Name] = &printedFields[i]
	}
	return byName
}()

// CellOf returns an answer's field, which must be one that is printed.
func CellOf(name string, a *answer.Answer) Cell {
	f, v := printedByName[name], new(value)
	form := f.Form
	f.read(v, a)
	if form == schema.Stream {
		form = schema.List
		v.setList(slices.Collect(v.stream), " ")
	}
	return v.cell(form)
}

// PressesCell returns any presses of an answer's game, as its field of that name lists them.
func PressesCell(buttons []int, a *answer.Answer) Cell {
	v := new(value)
	v.setPresses(a.PressesAs.Write(a.Game, buttons), a)
	return v.cell(schema.Presses)
}

func (v *value) cell(form schema.Form) Cell {
	cell := Cell{JSON: string(v.appendJSON(nil, form))}
	if cell.Text = jsontree.Plain(cell.JSON); strings.HasPrefix(cell.JSON, "[") {
		cell.Text = strings.Join(v.list, v.separator)
	}
	return cell
}
