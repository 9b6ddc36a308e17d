package audit

import (
	"fmt"
	"hash/maphash"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/puzzle"
)

// This file finds the levels that repeat an earlier one's board or name.

type firstSeen struct {
	number, line int
	name         string
	board        puzzle.Board
}

var hashSeed = maphash.MakeSeed()

// boardsSeen holds the first level of each canonical board of one game. The workers find the hashes, and the map has no
// pointers for the collector to follow, which makes this several times as fast as a map of boards.
type boardsSeen struct {
	places map[uint64]int // by the canonical board's hash or, if another has that, by the next that is free
	chunks [][]firstSeen
}

const levelsInChunk = 1 << 12

// first returns the level that had a canonical board before, or else keeps this one.
func (s *boardsSeen) first(own firstSeen, j *judgement, group puzzle.Symmetries) (_ *firstSeen, isSeen bool) {
	hash := j.hash
	for place, isTaken := s.places[hash]; isTaken; place, isTaken = s.places[hash] {
		if other := &s.chunks[place/levelsInChunk][place%levelsInChunk]; group.Canonical(other.board) == j.canonical {
			return other, true
		}
		hash++
	}
	place := len(s.places)
	if place%levelsInChunk == 0 {
		s.chunks = append(s.chunks, make([]firstSeen, 0, min(place+1, levelsInChunk)))
	}
	own.name = strings.Clone(own.name)
	s.places[hash], s.chunks[place/levelsInChunk] = place, append(s.chunks[place/levelsInChunk], own)
	return nil, false
}

func (a *Audit) seenIn(level *answer.Answer) *boardsSeen {
	if a.games == nil {
		a.games, a.firstNamed = map[puzzle.Game]*boardsSeen{}, map[string]firstSeen{}
	}
	seen := a.games[level.Game]
	if seen == nil {
		seen = &boardsSeen{places: map[uint64]int{}}
		a.games[level.Game], a.gameNames = seen, append(a.gameNames, level.GameText)
		a.gamesInWords = append(a.gamesInWords, level.Symbols.GameInBrief(level.GameText))
	}
	return seen
}

func (a *Audit) findDuplicate(level *answer.Answer, j *judgement) {
	group, _ := level.Group() // The judgement has had it.
	original, isSeen := a.seenIn(level).first(firstSeen{a.Levels, level.Line, level.Name, level.Board}, j, group)
	if !isSeen {
		return
	}
	message := "duplicate of " + pack.Level{Line: original.line, Name: original.name}.Place()
	switch {
	case original.board == level.Board:
	case level.Game.HasAllSymmetries():
		message += ", under a symmetry"
	default:
		message += ", rotated or reflected"
	}
	a.report(Finding{Kind: "duplicate", Message: message, Earlier: original.number})
}

func (a *Audit) findRepeatedName(level *answer.Answer) {
	if level.Name == "" {
		return
	}
	first, isRepeated := a.firstNamed[level.Name]
	if !isRepeated {
		a.firstNamed[strings.Clone(level.Name)] = firstSeen{number: a.Levels, line: level.Line}
	} else {
		message := fmt.Sprintf("the name is used on line %d too", first.line)
		a.report(Finding{Kind: "repeated_name", Message: message, Earlier: first.number})
	}
}
