package puzzle

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// setShape stores a shape as its dark board, which has 0 for each light and a hole for each other cell.
func (s *Spec) setShape(text string, boards Notation) error {
	shape, err := Notation{IsHexagonal: boards.IsHexagonal}.draw(text)
	if err != nil {
		return fmt.Errorf("the shape: %v", err) //nolint:errorlint // no flag would settle it
	}
	if shape.board.Count() == 0 {
		return errors.New("the shape has no lights; write 1 for a light and 0 for a hole")
	}
	shape.board = shape.board.mapped(func(_ int, symbol byte) byte {
		if symbol == '1' {
			return '0'
		}
		return hole
	})
	s.values[shapePart] = shape
	return nil
}

func shapeText(dark Board) string {
	return strings.NewReplacer("0", "1", "_", "0").Replace(dark.String())
}

// describeShape folds a flat shape first, so that it equals the same shape in rows.
func describeShape(source, merged *Spec) any {
	if !source.HasHoles() {
		return "a full rectangle"
	}
	folded, _ := source.shape().at(merged.Size()) // one that does not fit is described as it was written
	return shapeText(cmp.Or(folded, source.shape().board))
}

// fit gives a board the holes of a shape, which it may have written as 0.
func fit(board, dark Board, noun string) (Board, error) {
	symbols := board.symbols()
	for cell, symbol := range symbols {
		switch isHole := dark.IsHole(cell); {
		case isHole && board.Has(cell):
			name := board.Size().CellName(cell)
			return Board{}, fmt.Errorf("the %s has a light on at %s, where the shape has a hole", noun, name)
		case isHole:
			symbols[cell] = hole
		case symbol == hole:
			name := board.Size().CellName(cell)
			return Board{}, fmt.Errorf("the %s has a hole at %s, where the shape has a light", noun, name)
		}
	}
	return fromSymbols(board.Size(), symbols), nil
}
