package puzzle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"unicode"

	"lightsout/internal/prose"
)

// scanner splits a board's text into rows of cells.
type scanner struct {
	alphabet     alphabet  // or nil for the usual symbols
	pair         usualPair // with an alphabet, its first two symbols
	second       []uint64  // the cells written with the second symbol seen
	states       int
	others       []otherCell
	cells        int
	rows, width  int
	inRow        int  // cells in the row being read
	commas, tabs int  // since the last cell
	justEnded    bool // a row separator has been read since the last cell or line break

	isHexagonal, isRagged bool
	lengths               []int // of the rows of a hexagonal board
}

// otherCell is a hole, or a digit past 1.
type otherCell struct {
	cell   int
	symbol byte
}

func (s *scanner) read(text string) error {
	s.second = make([]uint64, (min(len(text), MaxCells)+63)/64)
	for _, r := range text {
		// Which of the two symbols comes next cannot be predicted, so one branch serves both.
		notFirst, notSecond := r^s.pair.seen[0], r^s.pair.seen[1]
		isSeen := min(notFirst, notSecond) == 0 && r != 0
		if isSeen && s.commas+s.tabs == 0 && s.cells < MaxCells {
			s.putCell(uint64(min(notFirst, 1)))
		} else if err := s.readOther(r); err != nil {
			return err
		}
	}
	if slices.Contains(s.pair.seen[:], '-') {
		if found := negative.FindStringSubmatch(text); found != nil {
			return fmt.Errorf("the board has %s, which is no state of a light", cmp.Or(found[1], found[2]))
		}
	}
	return s.endRow()
}

// readOther reads any character.
func (s *scanner) readOther(r rune) error {
	switch {
	case r != 0 && r == s.pair.seen[0]:
		return s.addCell(0)
	case r != 0 && r == s.pair.seen[1]:
		return s.addCell(1)
	case r == '/' || r == '|' || r == ';':
		if s.justEnded {
			return s.failure("is empty")
		}
		s.justEnded = true
		return s.endRow()
	case r == '\n' || r == '\r' || r == ']':
		s.justEnded = false
		return s.endRow()
	case r == ',':
		s.commas++
	case r == '\t':
		s.tabs++
	case r == '[' || isGap(r):
	case s.alphabet != nil:
		return s.readNamed(r)
	default:
		return s.readUsual(r)
	}
	return nil
}

// readNamed reads a cell of the user's alphabet.
func (s *scanner) readNamed(r rune) error {
	switch state := s.alphabet.stateOf(r); {
	case state >= 2:
		return s.addOther('0' + byte(state))
	case state >= 0:
		return s.addCell(uint64(state))
	case r == hole:
		return s.addOther(hole)
	}
	return s.failure("has a stray %q; its states are written %q", r, []rune(s.alphabet))
}

func (s *scanner) readUsual(r rune) error {
	isHigher := r >= '2' && r <= '9'
	if isHigher && int(r-'0') >= s.states {
		stray := fmt.Errorf("has a stray %q, but the game has %d states", r, s.states)
		return s.failure("%w", settledBy{stray, ErrNeedsStates})
	}
	if isHigher || r == hole {
		return s.addOther(byte(r))
	}
	which, unknown := s.pair.index(unicode.ToLower(r))
	if unknown != nil {
		return s.failure("has a stray %q; %v", r, unknown)
	}
	return s.addCell(which)
}

func (s *scanner) addOther(symbol byte) error {
	if s.others == nil {
		s.others = make([]otherCell, 0, 25) // room for the usual board
	}
	s.others = append(s.others, otherCell{s.cells, symbol})
	return s.addCell(0)
}

// negative finds a number such as -1 among spaced cells, where "-" cannot be a cell of its own.
var negative = regexp.MustCompile(`[ \t,](-\d)(?:$|[\s,;/|\]])|(?:^|[\n;/|\[])(-\d)[ \t,]`)

func (s *scanner) failure(format string, args ...any) error {
	return &RowError{Row: s.rows + 1, cause: fmt.Errorf(format, args...)}
}

func (s *scanner) addCell(which uint64) error {
	if s.cells == MaxCells {
		return fmt.Errorf("the board is larger than the limit of %s", prose.Count(MaxCells, "cell"))
	}
	if s.inRow > 0 && max(s.commas, s.tabs) > 1 {
		return s.failure("has an empty cell, number %d; write 0 for off", s.inRow+1)
	}
	s.commas, s.tabs = 0, 0
	s.putCell(which)
	return nil
}

func (s *scanner) putCell(which uint64) {
	s.second[s.cells>>6] |= which << (s.cells & 63)
	s.cells++
	s.inRow++
	s.justEnded = false
}

func (s *scanner) endRow() error {
	if s.inRow == 0 {
		return nil
	}
	switch s.isRagged = s.isRagged || s.rows > 0 && s.inRow != s.width; {
	case s.isHexagonal:
		s.lengths = append(s.lengths, s.inRow)
	case s.isRagged:
		return s.failure("has %s, but the rows above have %d; write _ for a missing cell", prose.Count(s.inRow, "cell"),
			s.width)
	}
	s.rows, s.width, s.inRow = s.rows+1, s.inRow, 0
	return nil
}

func (s *scanner) board() (Board, error) {
	if !s.isRagged {
		return s.cellsAs(Size{Width: s.width, Height: s.rows})
	}
	run, err := s.cellsAs(Size{Width: s.cells, Height: 1})
	if err != nil {
		return Board{}, err
	}
	return centred(run, s.lengths)
}

func (s *scanner) cellsAs(size Size) (Board, error) {
	number := s.second[:(s.cells+63)/64]
	if s.alphabet == nil {
		firstIsOn, err := s.pair.firstIsOn()
		if err != nil {
			return Board{}, err
		}
		for i := 0; firstIsOn && i < len(number); i++ {
			number[i] = ^number[i]
		}
	}
	board := NewBoard(size, number...)
	if len(s.others) == 0 {
		return board, nil
	}
	symbols := board.symbols()
	for _, other := range s.others {
		symbols[other.cell] = other.symbol
	}
	return fromSymbols(size, symbols), nil
}

func isGap(r rune) bool { return r == ',' || r != '\n' && unicode.IsSpace(r) }
