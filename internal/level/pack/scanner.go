package pack

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"lightsout/internal/storage/textfile"
)

// token is a line, a matrix or an item of a JSON array, with its kind.
type token struct {
	kind
	textfile.Line        // whose text is tidied
	raw           string // before that

	board  string // of a whole board, without its claim
	claims []Claim
	last   textfile.Line // its last line, as it is written

	cells  int  // of a row
	column bool // its cells are set apart by row ends, as in "1;1;0"
	indent int  // the empty spreadsheet cells before it

	// The scanner alone looks at the lines below. These say what it saw there.
	isFinal    bool       // it says "end" or 0, and no more follows
	firstLabel string     // under a line of labels
	sizes      sizeHeader // of a count or size
	separator  rune       // of a CSV header

	err error // why the input is unreadable
}

// tokens is a stream of tokens that can be looked into.
type tokens struct {
	read  func() token
	ahead []token
}

// peek returns a token without taking it, which is valid until the next call. A rule looks only past blanks and
// rows, since any other token may change how those after it are read.
func (t *tokens) peek(n int) *token {
	for len(t.ahead) <= n {
		t.ahead = append(t.ahead, t.read())
	}
	return &t.ahead[n]
}

func (t *tokens) take() token {
	first := *t.peek(0)
	t.ahead = t.ahead[:copy(t.ahead, t.ahead[1:])]
	return first
}

// scanner turns lines into tokens, and drops the comments.
type scanner struct {
	source  *textfile.Source
	out     *sink
	options *Options // of the flags
	view    lineContext
	listed  []token // the rest of a line that holds several boards
}

func newScanner(source *textfile.Source, out *sink, options *Options) *scanner {
	s := &scanner{source: source, out: out, options: options}
	s.view = lineContext{below: s.below, beforeBoards: true, beforeNumbers: true}
	return s
}

func isContent(text string) bool { return strings.Trim(text, ",;") != "" && !isFence(text) }

func (s *scanner) below(n int) string { return unframe(s.source.Below(n, isContent), s.options) }

// next reads one token. That of a JSON value leaves all its text in the source.
func (s *scanner) next(options *Options) token {
	for len(s.listed) == 0 {
		t := s.classify(options)
		switch t.kind {
		case comment:
			continue
		case csvHeader:
			t.separator = headerSeparator(&s.view)
		case labels:
			t.firstLabel = firstLabelledRow(s.below)[0]
		case countOrSize:
			s.view.beforeNumbers, t.sizes = false, sizeHeaderOf(t.Text, s.below, options.notation())
		case matrix:
			t = matrixToken(s.completeMatrix(t), options)
		case cells:
			s.listed = numberTokens(t, options)
			if s.listed != nil {
				continue
			}
			t = cellsToken(t, options)
		}
		if t.holdsCells() || t.kind == jsonValue || t.kind == labels {
			s.view.beforeBoards, s.view.beforeNumbers = false, false
		}
		return t
	}
	t := s.listed[0]
	s.listed, s.view.beforeBoards = s.listed[1:], false
	return t
}

func (t *token) holdsCells() bool {
	return t.kind == wholeBoard || t.kind == row || t.kind == enclosedRow
}

func (s *scanner) classify(options *Options) (t token) {
	v := &s.view
	v.options, v.previous, v.opening = options, v.raw, s.source.Opening()
	if v.opening == "[]" && bracketedCells.MatchString(s.source.Below(0, isContent)) { // [ ][x][x] is no JSON
		v.opening = ""
	}
	if !opensJSON(v.opening, options) {
		t.Line, t.err = s.source.TakeLine()
	}
	if t.last = t.Line; v.beforeBoards {
		s.completeQuotes(&t)
	}
	v.raw = t.Text
	switch {
	case errors.Is(t.err, io.EOF):
		t.kind = end
	case t.err != nil:
		t.kind = unreadable
	case strings.IndexByte(t.Text, 0) >= 0:
		t.kind, t.err = unreadable, errors.New("this is not text in UTF-8")
	case t.Text == "" && !opensJSON(v.opening, options): // as after each JSON record
		t.kind = blank
	case isPlainBoard(t.Text): // the usual line, which is no other kind
		t.kind, t.board = wholeBoard, t.Text
	default:
		v.text = unframe(trimLine(v.raw), options)
		t.kind, t.raw, t.Text = kindOf(v), v.raw, v.text
		t.isFinal = (isEnd(t.Text) || !v.beforeNumbers && strings.Trim(t.Text, "0 \t,;") == "" && isZeros(t.Text)) &&
			s.below(0) == ""
		if t.kind == blank && isAmongRowsLikeIt(v) || t.kind == comment && isTableRule(v) {
			s.out.skip(t.Text, "a ruled line")
		}
	}
	if t.kind != blank {
		v.above = t.Text
	}
	return t
}

var (
	openField   = regexp.MustCompile(`(^|[,;\t|]) *"([^"]|"")*$`)
	closesField = regexp.MustCompile(`^([^"]|"")*"([,;\t|]|$)`)
)

// mostQuotedLines is how far to look for the end of a quoted field, while it is not known that the pack is CSV.
const mostQuotedLines = 100

func endsInQuotes(text string) bool {
	return strings.Count(text, `"`)%2 == 1 && openField.MatchString(text)
}

// completeQuotes joins to a line the few that end a quoted field of it, as a header with a line break in it has.
func (s *scanner) completeQuotes(t *token) {
	for n := 0; n < mostQuotedLines && endsInQuotes(t.Text); n++ {
		if !closesField.MatchString(s.source.Below(n, func(string) bool { return true })) {
			continue
		}
		for ; n >= 0; n-- {
			t.last, _ = s.source.TakeLine() // It has been read.
			t.Text += "\n" + t.last.Text
		}
	}
}

// completeMatrix reads on to the bracket that closes a matrix, or to the end of what it may take.
func (s *scanner) completeMatrix(first token) token {
	var text strings.Builder
	for next, open := first.raw, 0; ; {
		text.WriteString(next + "\n")
		open += strings.Count(next, "[") - strings.Count(next, "]")
		if open <= 0 || text.Len() > textfile.MaxRecordBytes {
			break
		}
		l, err := s.source.TakeLine()
		if err != nil {
			break
		}
		next, first.last = l.Text, l
	}
	first.Text = trimLine(text.String())
	return first
}

// asWholeBoard returns the token as a board, with the minimum that may follow it.
func (t token) asWholeBoard(options *Options) token {
	board, presses := splitClaim(t.Text, options)
	t.kind, t.board = wholeBoard, board
	if presses != NoNumber {
		t.claims = lastNumberOf(t.last)
	}
	return t
}

// matrixToken tells a matrix from one row in brackets.
func matrixToken(t token, options *Options) token {
	t = t.asWholeBoard(options)
	// An "e" is in both true and false.
	isOneRun := strings.Count(t.board, "[") == 1 && !strings.ContainsAny(t.board, rowEnds+"=e")
	breaksEndRows := strings.Contains(t.board, "\n") && !json.Valid([]byte(t.board))
	if isOneRun && !breaksEndRows && t.claims == nil {
		t.kind, t.cells = enclosedRow, cellsIn(t.Text)
	}
	return t
}

// cellsToken tells a whole board from one row.
func cellsToken(t token, options *Options) token {
	t = t.asWholeBoard(options)
	if t.claims != nil || options.Numbers {
		return t
	}
	t.column = hasSeveralRows(t.Text)
	if t.column && (options.Game.Size().Width == 1 || !isColumn(t.Text)) {
		return t
	}
	margin := t.raw[:len(t.raw)-len(strings.TrimLeft(t.raw, " ,;"))]
	t.kind, t.cells, t.indent = row, cellsIn(t.Text), len(margin)-strings.Count(margin, " ")
	return t
}

// numberTokens returns the boards of a line that lists several numbers, or nil. Two numbers are a board and its
// claim, unless the second starts with 0x or 0b.
func numberTokens(t token, options *Options) (boards []token) {
	if !options.Numbers {
		return nil
	}
	numbers := piecesOf(t.Text)
	if len(numbers) < 2 || len(numbers) == 2 && isDigits(numbers[1]) || !isNumbers(t.Text) {
		return nil
	}
	for _, number := range numbers {
		boards = append(boards, token{kind: wholeBoard, Line: t.Line, board: number})
	}
	return boards
}
