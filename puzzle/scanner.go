package puzzle

import (
	"fmt"
	"unicode"
)

// scanner splits a board's text into rows of cells.
type scanner struct {
	symbols     symbols
	second      [MaxSide * MaxSide / 64]uint64 // the cells written with the second symbol seen
	cells       int
	rows, width int
	inRow       int  // cells in the row being read
	justEnded   bool // a row separator has been read since the last cell or line break
}

func (s *scanner) read(text string) error {
	for _, r := range text {
		var err error
		switch {
		case s.symbols.count > 0 && r == s.symbols.seen[0]:
			err = s.addCell(0)
		case s.symbols.count > 1 && r == s.symbols.seen[1]:
			err = s.addCell(1)
		case r == '/' || r == '|' || r == ';':
			if s.justEnded {
				return s.failure("is empty")
			}
			err, s.justEnded = s.endRow(), true
		case r == '\n' || r == '\r' || r == ']':
			err, s.justEnded = s.endRow(), false
		case r == '[' || isGap(r):
		default:
			which, unknown := s.symbols.index(unicode.ToLower(r))
			if unknown != nil {
				return s.failure("has a stray %q; %v", r, unknown)
			}
			err = s.addCell(which)
		}
		if err != nil {
			return err
		}
	}
	return s.endRow()
}

func (s *scanner) failure(format string, args ...any) error {
	return &RowError{Row: s.rows + 1, cause: fmt.Sprintf(format, args...)}
}

func (s *scanner) addCell(which uint64) error {
	if s.cells == MaxSide*MaxSide {
		return fmt.Errorf("the board is larger than the limit of %dx%d", MaxSide, MaxSide)
	}
	s.second[s.cells>>6] |= which << (s.cells & 63)
	s.cells++
	s.inRow++
	s.justEnded = false
	return nil
}

func (s *scanner) endRow() error {
	if s.inRow == 0 {
		return nil
	}
	if s.rows > 0 && s.inRow != s.width {
		return s.failure("has %d cells, but the rows above have %d", s.inRow, s.width)
	}
	s.rows, s.width, s.inRow = s.rows+1, s.inRow, 0
	return nil
}

func (s *scanner) board(size Size) (Board, error) {
	firstIsOn, err := s.symbols.firstIsOn()
	if err != nil {
		return Board{}, err
	}
	number := s.second[:(s.cells+63)/64]
	if firstIsOn {
		for i := range number {
			number[i] = ^number[i]
		}
	}
	return NewBoard(size, number...), nil
}

func isGap(r rune) bool { return r == ',' || r != '\n' && unicode.IsSpace(r) }
