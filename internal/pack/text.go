package pack

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"lightsout/puzzle"
)

// GameComment starts the line that names the game of the boards below it.
const GameComment = "# game:"

// readLines gives each line to the stage for its kind.
func (r *reader) readLines() {
	previous := ""
	for !r.stopped {
		if r.startsJSON() {
			r.readJSON()
			continue
		}
		l, err := r.source.takeLine()
		if errors.Is(err, io.EOF) {
			r.rows.finish()
			r.headings.finish()
			r.preface.finish()
			return
		} else if err != nil {
			r.giveUp(l.number, err)
			return
		}
		if !r.headings.started && r.rows.isEmpty() && r.readCSV(l) {
			return
		}
		r.take(l, previous)
		previous = l.text
	}
}

func (r *reader) take(l line, previous string) {
	if isPlainBoard(l.text) { // the usual line, which needs none of the tests below
		r.rows.takeBoard(l, NoClaim)
		return
	}
	raw := l.text
	l.text = tidy(raw)
	switch notation := r.options.notation(); {
	case isBlank(l.text) && !r.isRowOfUnderscores(l, previous):
		r.rows.blank()
		r.headings.blank()
	case l.text[0] == '#' && r.takeGameLine(l):
	case isComment(l.text, notation), !r.headings.started && strings.EqualFold(l.text, "board"):
	case strings.IndexByte(l.text, 0) >= 0:
		r.giveUp(l.number, errors.New("this is not text; save the pack as UTF-8 text, CSV or JSON"))
	case startsMatrix(l.text, notation):
		l.text = raw
		r.rows.takeMatrix(r.completeMatrix(l))
	case isWords(l.text, notation):
		r.rows.finish()
		r.headings.take(l)
	case !r.headings.started && r.rows.isEmpty() && r.preface.takeLine(l):
	default:
		r.rows.takeLine(l, raw)
	}
}

// isRowOfUnderscores tells a row from a ruled line, where "_" is a hole or may be the symbol for off.
func (r *reader) isRowOfUnderscores(l line, previous string) bool {
	if l.text == "" || strings.Trim(l.text, "_") != "" {
		return false
	}
	if r.options.Game.HasHoles() && len(l.text) == r.options.Game.Size().Width {
		return true
	}
	isLike := func(other string) bool {
		return strings.Contains(other, "_") && cellsIn(other) == len(l.text) && !isWords(other, r.options.notation())
	}
	amongRows := isLike(previous) || isLike(r.source.nextFilled())
	if amongRows && r.options.On == 0 {
		r.note("ruled", l.number, "took %q as a ruled line; if it is a row of holes, give --shape", l.text)
	}
	return amongRows && r.options.On != 0
}

var (
	gameLine    = regexp.MustCompile(`(?i)^#+\s*game\s*(:|\s)\s*(.*)$`)
	leadingSize = regexp.MustCompile(`(?i)^\d+\s*([x×]\s*\d+)?\b`)
)

// takeGameLine reports false for a line that does not start like one.
func (r *reader) takeGameLine(l line) bool {
	found := gameLine.FindStringSubmatch(l.text)
	if found == nil {
		return false
	}
	hasColon, size := found[1] == ":", leadingSize.FindStringSubmatch(found[2])
	game, err := r.flags.Known.ParseGame(found[2])
	switch {
	case !hasColon && (size == nil || size[1] == ""):
		return true
	case err != nil && (!hasColon || size == nil && !refinesNamedGame(found[2])):
		r.note("no game", l.number, "%.60q names no game, so it is a comment", l.text)
		return true
	}
	r.rows.finish()
	r.headings.release()
	if err == nil {
		r.options, err = r.flags.with(game.Spec())
	}
	if err != nil {
		r.giveUp(l.number, err)
	}
	r.gameLine, r.layout.Game, r.fields.same = l.number, &game, sameGame{}
	return true
}

func refinesNamedGame(text string) bool {
	first, rest, _ := strings.Cut(strings.ToLower(text), " ")
	return slices.Contains(puzzle.GameNames(), first) && strings.Contains(rest, "=")
}

// completeMatrix reads on to the bracket that closes a matrix, or to the end of what it may take.
func (r *reader) completeMatrix(first line) line {
	var text strings.Builder
	open := 0
	for next, err := first, error(nil); err == nil && text.Len() <= maxRecordBytes; next, err = r.source.takeLine() {
		text.WriteString(next.text + "\n")
		open += strings.Count(next.text, "[") - strings.Count(next.text, "]")
		if open <= 0 {
			break
		}
	}
	first.text = tidy(text.String())
	return first
}
