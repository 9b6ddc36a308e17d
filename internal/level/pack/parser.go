package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"lightsout/internal/prose"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
)

// parser has a function for each rule of the grammar:
//
//	pack    = { blank | gameLine | heading | sizes | CSV | block }
//	block   = JSON | labelledGrid | boards
type parser struct {
	source *textfile.Source
	lines  tokens
	out    *sink

	flags       *scope // what the options alone say
	scope       *scope // with the latest game line and size
	reader      *reader
	countHeader *countHeader // of a count or size line, or nil
	weight      int          // of each row, in usual records

	heading *token // words that no board has followed yet
	started bool   // a board has been read
	inList  bool   // the line above was a board with no name
}

func newParser(out *sink, options Options) *parser {
	flags := &scope{Options: options}
	return &parser{out: out, flags: flags, scope: flags, reader: newReader(out), weight: 1}
}

// weightOf makes the batches of a wide table shorter, since each value takes far more memory than its text.
func weightOf(columns int) int {
	const usualColumns = 8
	return 1 + columns/usualColumns
}

// parse reads a whole input.
func (p *parser) parse(input io.Reader) {
	p.source = textfile.NewSource(input, func() {
		if !p.flags.IsAllThere {
			p.out.flush()
		}
	})
	scanner := newScanner(p.source, p.out, &p.flags.Options)
	p.lines.read = func() token { return scanner.next(&p.scope.Options) }
	if p.lines.peek(0); p.source.ForeignFormat() != "" {
		p.giveUp(1, errors.New("this is "+p.source.ForeignFormat()))
	}
	p.pack()
}

func (p *parser) pack() {
	for !p.out.stopped {
		switch next := p.lines.peek(0); next.kind {
		case end:
			if p.heading != nil {
				p.refuse(p.heading)
			}
			p.countHeader.finish(p.out)
			return
		case unreadable:
			p.giveUp(next.Number, next.err)
		case blank:
			p.lines.take()
			p.inList = false
		case gameLine:
			p.gameLine(p.lines.take())
		case words:
			p.words(p.lines.take())
		case countOrSize:
			p.countOrSize(p.lines.take())
		case csvHeader:
			p.csv(p.lines.take())
		case jsonValue:
			p.block(p.json)
		case labels:
			p.block(p.labelledGrid)
		default:
			p.block(p.boards)
		}
	}
}

// emit passes a level on, by way of the count or size that it must agree with.
func (p *parser) emit(f levelOrFault) {
	if p.countHeader == nil {
		p.out.put(f)
	} else {
		p.countHeader.check(f, p.out)
	}
}

// spansRows reports whether the next levels have to do with the lines above them, and so must be read here and now.
func (p *parser) spansRows() bool { return p.heading != nil || p.countHeader != nil }

// delegate has some records read by a worker, if it can.
func (p *parser) delegate(text string, emit emitter, work func(r *reader)) {
	// So long a text is one record. If that holds many levels, the workers can solve them while it is being read.
	const mostBytes = 16 * bytesInBatch
	if s := p.scope; p.spansRows() || len(text) > mostBytes {
		work(p.reader.in(s, emit))
	} else {
		p.started = true
		p.out.delegate(len(text), p.weight*strings.Count(text, "\n"), func(r *reader) { work(r.inCopyOf(s)) })
	}
}

// giveUp reports a fault after which the rest would be misread.
func (p *parser) giveUp(line int, err error) { p.emit(lastFault(line, err)) }

// gameLine names the game of the boards below.
func (p *parser) gameLine(t token) {
	if column, isChosen := p.flags.Columns["game"]; isChosen && column == "" {
		return
	}
	said, err := p.flags.Known.ReadGame(t.Text[len(gameLinePattern.FindStringSubmatch(t.Text)[1]):])
	if err != nil && !errors.Is(err, puzzle.ErrNeedsGameFile) {
		err = fmt.Errorf("%w; if the line is only a comment, add --column game=", err)
	}
	game, _ := said.Game(puzzle.Size{}) // It has been made once already.
	named, conflict := scope{Options: p.flags.Options, gameLine: t.Number, namedGame: game}.with(said)
	if err := cmp.Or(err, conflict); err != nil {
		p.giveUp(t.Number, err)
		return
	}
	p.scope = named
	p.out.noteLayout(func(l *Layout) { l.Game, l.Symbols = &game, prose.Symbols(said.Notation(0).Symbols) })
}

// words are a name or a title. They are refused anywhere else, since they may be a mistyped board.
func (p *parser) words(t token) {
	switch {
	case p.started && isEnd(t.Text) && t.isFinal:
		p.out.skipEnd(t.Line)
	case p.inList:
		p.refuse(&t)
	case p.started && p.heading != nil:
		p.refuse(p.heading)
		p.heading = &t
	default:
		p.skipTitle()
		p.heading = &t
	}
}

func isEnd(text string) bool { return strings.EqualFold(strings.TrimRight(text, "."), "end") }

// skipEnd drops a last line that says "end". More levels belong above it.
func (s *sink) skipEnd(l textfile.Line) {
	s.skip(l.Text, "the end")
	s.noteLayout(func(layout *Layout) { layout.End = l.Start })
}

func (p *parser) refuse(t *token) {
	advice := "start a comment with #"
	if strings.ContainsAny(t.Text, signsOfCode) {
		advice = layoutNotRead
	} else if p.scope.notation().Symbols == "" && p.scope.On == 0 {
		advice = "name your own symbols with --symbols, or " + advice
	}
	p.emit(fault(t.Number, fmt.Errorf("%.60q is not a board, nor the name of one; %s", t.Text, advice)))
}

// skipTitle drops the words that are waiting, if any.
func (p *parser) skipTitle() {
	if p.heading != nil {
		p.out.skip(p.heading.Text, "a title")
		p.heading = nil
	}
}

// block runs a rule that reads boards. Words above are the name of a single board, and the title of a list.
func (p *parser) block(rule func(emitter)) {
	var first *levelOrFault // held until it is known to be the only one
	rule(func(f levelOrFault) {
		p.started, p.inList = true, true
		if p.heading != nil && first == nil && f.Name == "" && !f.isLast {
			first = new(f)
			return
		}
		p.skipTitle()
		if first != nil {
			p.emit(*first)
			first = nil
		}
		p.emit(f)
	})
	if first == nil {
		return
	}
	name, claims := splitHeading(p.heading)
	first.Name, first.Claims = name, append(claims, first.Claims...)
	p.heading, p.inList = nil, false
	p.out.note(func(o *output) { o.isNamed = true })
	p.emit(*first)
}

func (p *parser) rowsIn(s *scope, emit emitter) *gridReader {
	return &gridReader{tokens: &p.lines, scope: s, out: p.out, unit: "a line", emit: emit}
}

// boards reads a list of boards, or a grid.
func (p *parser) boards(emit emitter) {
	rows := p.rowsIn(p.scope, emit)
	rows.delegateList = func() { p.plainBoards(emit) }
	rows.boards()
	p.noteDrawn(rows.drewGrid)
}

// plainBoards delegates the next lines of a list, as long as they are as generate writes them.
func (p *parser) plainBoards(emit emitter) {
	for !p.spansRows() && !p.out.stopped && len(p.lines.ahead) == 0 && !p.scope.Numbers {
		run := p.source.TakeLinesLike(isPlainBoard, p.out.room())
		if run.Text == "" {
			return
		}
		p.delegate(run.Text, emit, func(r *reader) {
			for l := range run.Lines {
				r.emit(r.scope.board(l.Number, l.Text))
			}
		})
	}
}

func (p *parser) noteDrawn(isDrawn bool) {
	if p.scope.keepsLayout {
		p.out.noteLayout(func(l *Layout) { l.IsDrawn = isDrawn })
	}
}

// labelledGrid reads the rows under a line of labels, each of which starts with the next label.
func (p *parser) labelledGrid(emit emitter) {
	header := p.lines.take()
	label := header.firstLabel
	if next := p.lines.peek(0); isRuleUnderLabels(next.Text) {
		p.lines.take()
	}
	var rows []token
	for len(rows) <= puzzle.MaxCells && !slices.Contains([]kind{blank, end, unreadable}, p.lines.peek(0).kind) {
		pieces := piecesOf(p.lines.peek(0).Text)
		if len(pieces) < 2 || pieces[0] != label {
			break
		}
		t := p.lines.take()
		rows = append(rows, token{Line: textfile.Line{Number: t.Number, Text: strings.Join(pieces[1:], "") + "/"}})
		label = nextLabel(label)
	}
	if next := p.lines.peek(0); len(rows) == 0 || next.kind == row {
		emit(lastFault(next.Number, fmt.Errorf("the row should start with the label %s", label)))
		return
	}
	p.out.skip(header.Text, "labels")
	p.rowsIn(p.scope, emit).grid(rows)
	p.noteDrawn(true)
}
