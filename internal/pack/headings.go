package pack

import (
	"fmt"
	"strings"
)

// headings accepts words only where a name or a title can stand. Elsewhere they may be a lost board.
type headings struct {
	*reader
	waiting *line // words that no board has followed yet
	// held is a board whose heading is its name, unless a list follows.
	held        *Level
	heldHeading line

	started   bool // a board has been read
	inBlock   bool // one has been read since the last blank line
	lastNamed bool
}

func (h *headings) take(l line) {
	h.release()
	switch {
	case strings.EqualFold(strings.TrimRight(l.text, "."), "end") && h.source.nextFilled() == "" && h.started:
		h.skipEnd(l)
		return
	case h.inBlock && !h.lastNamed:
		h.refuse(l)
		return
	case h.waiting != nil && h.started:
		h.refuse(*h.waiting)
	default:
		h.skipTitle()
	}
	h.waiting = &l
}

// skipEnd drops a last line that says "end". More levels belong above it.
func (h *headings) skipEnd(l line) {
	h.note("end", l.number, "skipped the last line, %q", l.text)
	h.layout.End = l.start
}

// skipTitle drops the words that are waiting, if any.
func (h *headings) skipTitle() {
	if h.waiting != nil {
		h.noteTitle(*h.waiting)
		h.waiting = nil
	}
}

func (h *headings) noteTitle(l line) {
	const mostNoted = 8
	topic := "title"
	for h.noted[topic] && len(topic) < len("title")+mostNoted {
		topic += "+"
	}
	h.note(topic, l.number, "skipped %.60q as a title", l.text)
}

func (h *headings) refuse(l line) {
	h.fail(l.number, fmt.Errorf("%.60q is not a board, nor the name of one; start a comment with #", l.text))
}

// name gives a level the heading above it, and passes it on.
func (h *headings) name(level Level, err error) {
	if h.held != nil {
		h.held.Name = ""
		h.noteTitle(h.heldHeading)
		h.release()
	}
	if level.Name != "" {
		h.skipTitle()
	}
	h.started, h.inBlock, h.lastNamed = true, true, h.waiting != nil
	if h.waiting == nil {
		h.preface.take(level, err)
		return
	}
	name, claim := splitHeading(h.waiting.text)
	named := level
	named.Name = name
	if named.Claim == NoClaim {
		named.Claim = claim
	}
	h.heldHeading, h.waiting = *h.waiting, nil
	if err != nil {
		h.preface.take(named, err)
	} else {
		h.held = &named
	}
}

func (h *headings) release() {
	if held := h.held; held != nil {
		h.held = nil
		h.preface.take(*held, nil)
	}
}

func (h *headings) blank() {
	h.release()
	h.inBlock = false
}

func (h *headings) finish() {
	h.release()
	if h.waiting != nil {
		h.refuse(*h.waiting)
	}
}
