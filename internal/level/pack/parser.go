package pack

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// parser has a function for each rule of the grammar:
//
//	pack    = { blank | gameLine | heading | sizes | CSV | block }
//	block   = JSON | labelledGrid | boards
type parser struct {
	lines  tokens
	out    *output
	layout Layout

	flags       *scope // what the options alone say
	scope       *scope // with the latest game line and size
	records     recordReader
	objects     objectCache
	countHeader *countHeader // of a count or size line, or nil

	heading *token // words that no board has followed yet
	started bool   // a board has been read
	inList  bool   // the line above was a board with no name
}

// parse reads a whole input, and then says what it read.
func parse(text io.Reader, name string, options Options, layout Layout, yield func(Level, error) bool) *parser {
	p := &parser{out: &output{notes: newNotes(name, &options), yield: yield}, flags: &scope{Options: options},
		layout: layout}
	p.scope, p.records.notes = p.flags, p.out.notes
	scanner := newScanner(newSource(text), p.out.notes)
	p.lines.read = func() token { return scanner.next(&p.scope.Options) }
	p.pack()
	if line := scanner.source.damaged; line > 0 && len(p.out.sizes) > 0 {
		p.out.once("encoding", line, "%s", NotUTF8)
	}
	p.out.summarise()
	return p
}

func (p *parser) pack() {
	for !p.out.stopped {
		switch next := p.lines.peek(0); next.kind {
		case end:
			if p.heading != nil {
				p.refuse(p.heading)
			}
			p.countHeader.settle(p.out)
			return
		case unreadable:
			p.giveUp(next.number, next.err)
		case notAPack:
			p.giveUp(next.number, fmt.Errorf("this is %s, which is not read; %s", foreignFormat(next.text),
				convertingAdvice))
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
func (p *parser) emit(f found) {
	if p.countHeader == nil {
		p.out.put(f)
	} else {
		p.countHeader.check(f, p.out)
	}
}

// giveUp reports a fault after which the rest would be misread.
func (p *parser) giveUp(line int, err error) { p.emit(lastFault(line, err)) }

var leadingSize = regexp.MustCompile(`^\d+\b|^\d+\s*[xX×]`)

// gameLine names the game of the boards below. One that is not even meant as a game is a comment.
func (p *parser) gameLine(t token) {
	_, text, hasColon := strings.Cut(t.text, ":")
	if !hasColon {
		_, text, _ = strings.Cut(strings.ToLower(t.text), "game")
	}
	text = strings.TrimSpace(text)
	game, err := p.flags.Known.ParseGame(text)
	if err != nil && (!hasColon || !leadingSize.MatchString(text) && !refinesNamedGame(text)) {
		p.out.once("no game", t.number, "%.60q names no game, so it is a comment", t.text)
		return
	}
	var named *scope
	if err == nil {
		named, err = scope{Options: p.flags.Options, gameLine: t.number, namedGame: game}.with(game.Spec())
	}
	if err != nil {
		p.giveUp(t.number, err)
		return
	}
	p.scope, p.layout.Game = named, &game
}

func refinesNamedGame(text string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(text), " ")
	return slices.Contains(puzzle.GameNames(), first) && strings.Contains(rest, "=")
}

// words are a name or a title. They are refused anywhere else, since they may be a mistyped board.
func (p *parser) words(t token) {
	switch {
	case p.started && isEnd(t.text) && t.isFinal:
		p.skipEnd(t.line)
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
func (p *parser) skipEnd(l line) {
	p.out.skip(l.text, "the end")
	p.layout.End = l.start
}

func (p *parser) refuse(t *token) {
	p.emit(fault(t.number, fmt.Errorf("%.60q is not a board, nor the name of one; "+
		"name your own symbols with --symbols, or start a comment with #", t.text)))
}

// skipTitle drops the words that are waiting, if any.
func (p *parser) skipTitle() {
	if p.heading != nil {
		p.out.skip(p.heading.text, "a title")
		p.heading = nil
	}
}

// block runs a rule that reads boards. Words above are the name of a single board, and the title of a list.
func (p *parser) block(rule func(emitter)) {
	var first *found // held until it is known to be the only one
	rule(func(f found) {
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
	name, claim := splitHeading(p.heading.text)
	if first.Name = name; first.Claim == NoClaim {
		first.Claim = claim
	}
	p.heading, p.inList, p.out.isNamed = nil, false, true
	p.emit(*first)
}

func (p *parser) rowsIn(s *scope, emit emitter) *rowReader {
	return &rowReader{tokens: &p.lines, scope: s, notes: p.out.notes, unit: "a line", emit: emit}
}

// boards reads a list of boards, or a grid.
func (p *parser) boards(emit emitter) {
	rows := p.rowsIn(p.scope, emit)
	rows.boards()
	p.layout.Drawn = rows.drewGrid
}

// labelledGrid reads the rows under a line of labels, each of which starts with the next label.
func (p *parser) labelledGrid(emit emitter) {
	header := p.lines.take()
	label := header.firstLabel
	if next := p.lines.peek(0); isRuleUnderLabels(next.text) {
		p.lines.take()
	}
	var rows []token
	for len(rows) <= puzzle.MaxSide && !slices.Contains([]kind{blank, end, unreadable}, p.lines.peek(0).kind) {
		pieces := piecesOf(p.lines.peek(0).text)
		if len(pieces) < 2 || pieces[0] != label {
			break
		}
		t := p.lines.take()
		rows = append(rows, token{line: line{number: t.number, text: strings.Join(pieces[1:], "") + "/"}})
		label = nextLabel(label)
	}
	if next := p.lines.peek(0); len(rows) == 0 || next.kind == row {
		emit(lastFault(next.number, fmt.Errorf("the row should start with the label %s", label)))
		return
	}
	p.out.skip(header.text, "labels")
	p.rowsIn(p.scope, emit).grid(rows)
	p.layout.Drawn = true
}
