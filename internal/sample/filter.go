package sample

import (
	"slices"

	"lightsout/internal/linear"
	"lightsout/puzzle"
)

// AnyPresses is the Presses of the class of all solvable boards.
const AnyPresses = -2

// Class is the boards of one minimum that pass some filters.
type Class struct {
	Presses                            int
	Distinct, UniqueOptimum, Symmetric bool
	FewestLights, MostLights           int
	Exclude                            []puzzle.Board
}

// filter accepts exactly one press set for each board of a class, which is what makes drawing press
// sets uniformly the same as drawing boards uniformly.
type filter struct {
	Class
	m              *linear.Map
	group          puzzle.Symmetries
	mirrors        []puzzle.Symmetry
	excluded       map[puzzle.Board]bool
	board, scratch linear.Vector
}

func newFilter(m *linear.Map, group puzzle.Symmetries, class Class) *filter {
	f := &filter{
		Class: class, m: m, group: group, mirrors: mirrors(group), excluded: map[puzzle.Board]bool{},
		board: linear.NewVector(m.Cells()), scratch: linear.NewVector(m.Cells()),
	}
	for _, board := range class.Exclude {
		if class.Distinct {
			board = group.Canonical(board)
		}
		f.excluded[board] = true
	}
	return f
}

// accept leaves the presses' board in f.board.
func (f *filter) accept(presses linear.Vector, from *family) bool {
	// Trying the quiet patterns comes first where it is cheap, and last where it is not.
	cheap := f.m.Nullity() <= 4
	if cheap && !f.isOptimum(presses) {
		return false
	}
	clear(f.board)
	f.board.AddImage(f.m.Toggles, presses)
	if lights := f.board.Count(); lights < f.FewestLights || lights > f.MostLights {
		return false
	}
	if f.Symmetric && !f.isFirstMirror(from.mirror) || f.Distinct && !f.isCanonical() {
		return false
	}
	if len(f.excluded) > 0 && f.excluded[f.m.Board(f.board)] {
		return false
	}
	return cheap || f.isOptimum(presses)
}

func (f *filter) isOptimum(presses linear.Vector) bool {
	if f.Presses == AnyPresses { // whose source has one press set for each board
		if !f.UniqueOptimum {
			return true
		}
		_, ties := f.m.Optimum(presses)
		return ties == 1
	}
	ties, ok := f.m.IsOptimum(presses, f.scratch)
	return ok && (ties == 1 || !f.UniqueOptimum)
}

// isFirstMirror reports whether the board has a mirror and, if it was drawn for one, has none that
// comes earlier: otherwise boards with several mirrors would be drawn more often.
func (f *filter) isFirstMirror(drawnFor *puzzle.Symmetry) bool {
	for _, mirror := range f.mirrors {
		if f.compareTurned(mirror) == 0 {
			return drawnFor == nil || slices.Equal(*drawnFor, mirror)
		}
	}
	return false
}

func (f *filter) isCanonical() bool {
	for _, symmetry := range f.group[1:] {
		if f.compareTurned(symmetry) > 0 {
			return false
		}
	}
	return true
}

// compareTurned compares the board's number with that of its image under the symmetry's inverse,
// which serves as well, since a group holds the inverse of each member.
func (f *filter) compareTurned(symmetry puzzle.Symmetry) int {
	for cell := len(symmetry) - 1; cell >= 0; cell-- {
		if lit := f.board.Has(cell); lit != f.board.Has(symmetry[cell]) {
			if lit {
				return 1
			}
			return -1
		}
	}
	return 0
}
