package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Notation settles what a board's text leaves open. The zero Notation settles nothing.
type Notation struct {
	Size Size // if set, the board must have this size, and a flat run of cells is folded to it
	On   rune // if set, the symbol of a light that is on; any one other is then off
	// States, if more than 2, lets lights be digits below it.
	States int
	// Symbols, if set in place of On, has a character for each state, from 0 up, such as "RGB".
	Symbols string
	// IsHexagonal lets rows differ in length. They are then centred, with holes around them.
	IsHexagonal bool
}

// An error of Parse matches one of these if a field of Notation would settle it. Its message gives only the cause.
var (
	ErrNeedsSize   = errors.New("give the size")
	ErrNeedsStates = errors.New("give the number of states")
	ErrNeedsOn     = errors.New("say which symbol is on")
)

// settledBy is an error that also matches what would settle it.
type settledBy struct {
	error
	remedy error
}

func (e settledBy) Is(target error) bool { return target == e.remedy }

// RowError is an error of Parse that lies in one row.
type RowError struct {
	Row   int // counted from 1
	cause error
}

func (e *RowError) Error() string { return fmt.Sprintf("row %d %s", e.Row, e.cause) }

func (e *RowError) Unwrap() error { return e.cause }

// ParseBoard reads a board of any number of states, as Notation.Parse describes.
func ParseBoard(text string) (Board, error) { return Notation{States: MaxStates}.Parse(text) }

// Parse reads one board.
//
// Lights that are on are written 1, ●, x, # or *, and those that are off 0, ·, ○, - or a full stop.
// Other states are their digits, and "_" is a hole. On and Symbols name other symbols.
// Rows end at "/", "|", ";" or a line break, and cells may be separated by spaces or commas.
// MATLAB matrices, JSON arrays and flat runs of a square number of cells are read too.
func (n Notation) Parse(text string) (Board, error) {
	written, err := n.draw(text)
	if err != nil {
		return Board{}, err
	}
	return written.at(n.Size)
}

// draw reads a board, and leaves the size of a flat one open.
func (n Notation) draw(text string) (d drawing, err error) {
	asTyped := text
	if strings.Contains(text, "[") {
		asTyped = "" // Brackets are indented for other reasons.
		if text, err = unbracket(text); err != nil {
			return drawing{}, err
		}
	}
	if n.Size.Width != 1 && strings.Contains(text, "\n") && columnLines.MatchString(text) {
		text = strings.NewReplacer("/", ",", "|", ",", ";", ",", "\n", "/\n").Replace(strings.TrimSpace(text))
	}
	scan := scanner{alphabet: n.alphabetOf(text), states: max(2, n.States), isHexagonal: n.IsHexagonal}
	copy(scan.pair.seen[:], scan.alphabet)
	if err := scan.read(text); err != nil {
		return drawing{}, err
	}
	if scan.rows == 0 {
		return drawing{}, errors.New("the board has no cells")
	}
	if err := cmp.Or(n.refuseBothCases(text), n.refuseRuns(text, scan.rows)); err != nil {
		return drawing{}, err
	}
	d.isFlat = scan.rows == 1 && !strings.ContainsAny(text, "/|") && strings.Count(text, "[") < 2
	switch d.board, err = scan.board(); {
	case err != nil:
		return drawing{}, err
	case n.IsHexagonal && !scan.isRagged && shiftsFirstRow(asTyped):
		return drawing{}, errShiftedFirstRow
	}
	// A board of ones is not dark merely because the user named another symbol.
	if n.On != 0 && n.On != '0' && scan.alphabet[0] == '1' && d.board.Count() == 0 {
		return drawing{}, fmt.Errorf("the board is written with '1', not with %q", n.On)
	}
	return d, nil
}

// refuseRuns refuses gaps that part runs of cells, as between two boards on one line. They may part the rows of a
// board that has no row ends, and spaces may group the cells of a board whose size is given.
func (n Notation) refuseRuns(text string, rows int) error {
	if !strings.ContainsAny(text, ", \t") {
		return nil
	}
	row := 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return isPunctuation(r) && !isGap(r) }) {
		runs := strings.FieldsFunc(line, isGap)
		row += min(1, len(runs))
		isUnlike := func(length int) func(string) bool {
			return func(run string) bool { return utf8.RuneCountInString(run) != length }
		}
		areRows := rows == 1 && !slices.ContainsFunc(runs, isUnlike(cmp.Or(n.Size.Width, len(runs))))
		switch {
		case len(runs) < 2 || areRows || !slices.ContainsFunc(runs, isUnlike(1)):
		case strings.ContainsAny(strings.TrimFunc(line, isGap), ",\t"):
			return &RowError{row, errors.New("has runs of cells, but a comma or a tab parts single cells")}
		case n.Size == Size{}:
			return &RowError{row, settledBy{errors.New("has several runs of cells, which may be boards"), ErrNeedsSize}}
		}
	}
	return nil
}

// columnLines matches lines such as "1;1;0", in which a row end stands between cells.
var columnLines = regexp.MustCompile(`^\s*([/|;]? ?[^\s/|;]( ?[/|;]+ ?[^\s/|;])+ ?[/|;]*\s*(\n\s*|$)){2,}$`)

var assignment = regexp.MustCompile(`^\s*[A-Za-z_]\w*\s*=\s*\[`)

var (
	betweenBoards = regexp.MustCompile(`\][\s,]*\][\s,]*\[`)
	errNestedRows = errors.New("holds rows of its own; give one board")
)

// unbracket prepares a JSON array or a matrix for the scanner.
func unbracket(text string) (string, error) {
	depth := strings.Count(text, "[")
	if depth != strings.Count(text, "]") {
		return "", errors.New("the brackets do not match")
	}
	matrix := strings.Trim(assignment.ReplaceAllString(text, "["), " \t\r\n;,")
	// In MATLAB's `b = [1,1,` a line break ends the row.
	isMATLAB := depth == 1 && assignment.MatchString(text)
	if !isMATLAB && matrix[0] == '[' && json.Valid([]byte(matrix)) {
		return fromJSON(matrix)
	}
	if betweenBoards.MatchString(matrix) {
		return "", &RowError{1, errNestedRows}
	}
	if depth > 2 { // each row has its own brackets
		matrix = strings.NewReplacer("\n", " ", "\r", " ").Replace(matrix)
	}
	return matrix, nil
}
