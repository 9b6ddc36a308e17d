package pack

import (
	"errors"
	"io"
	"regexp"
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
	raw := l.text
	l.text = tidy(raw)
	switch notation := r.options.notation(); {
	case isBlank(l.text) && !r.isRowOfUnderscores(l.text, previous):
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

// isRowOfUnderscores tells a row from a ruled line, where "_" may be the symbol for off.
func (r *reader) isRowOfUnderscores(text, previous string) bool {
	isLike := func(other string) bool { return strings.Contains(other, "_") && cellsIn(other) == len(text) }
	return text != "" && strings.Trim(text, "_") == "" && r.options.On != 0 && (isLike(previous) || isLike(r.source.nextFilled()))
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
	game, err := puzzle.ParseGame(found[2])
	switch {
	case !hasColon && (size == nil || size[1] == ""):
		return true
	case err != nil && (!hasColon || size == nil):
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
	r.gameLine, r.layout.Game = l.number, &game
	return true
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
