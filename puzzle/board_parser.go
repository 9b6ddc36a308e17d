package puzzle

import (
	"encoding/binary"
	"strings"
)

// BoardParser is ParseBoard for one board after another. It works a game out only when the size or the holes change.
type BoardParser struct {
	spec     Spec
	notation Notation
	game     Game
	dark     Board // with the holes that the latest board was written with

	latest                        string // that was read the slow way
	isJudged, isModel             bool   // of whether others may be read by comparing them with it
	modelIsAsPrinted, isAsPrinted bool
}

// BoardParser returns a parser of the spec's boards. If on is set, it is the symbol of a light that is on.
func (s Spec) BoardParser(on rune) *BoardParser {
	return &BoardParser{spec: s, notation: s.Notation(on), isJudged: true}
}

// Notation returns the notation of the boards.
func (p *BoardParser) Notation() Notation { return p.notation }

// IsAsPrinted reports whether the text that Parse was just given is known to be its board's String.
func (p *BoardParser) IsAsPrinted() bool { return p.isAsPrinted }

// Parse reads a board, and returns its game too.
func (p *BoardParser) Parse(text string) (Game, Board, error) {
	if board, isAlike := p.parseLikeLatest(text); isAlike {
		p.isAsPrinted = p.modelIsAsPrinted
		return p.game, board, nil
	}
	p.isAsPrinted = false
	board, err := p.notation.Parse(text)
	if err != nil {
		return Game{}, Board{}, err
	}
	var dark Board
	if board.HasHoles() {
		dark = board.filled('0')
	}
	if board.Size() != p.game.Size || dark != p.dark {
		spec := p.spec
		if !spec.says(shapePart) && board.HasHoles() {
			spec.values[shapePart] = drawing{board: dark}
		}
		game, err := spec.Game(board.Size())
		if err != nil {
			return game, board, err
		}
		p.game, p.dark = game, dark
	}
	if dark != p.game.extra().dark {
		board, err = fit(board, p.game.Dark(), "board")
	}
	p.latest, p.isJudged, p.isModel = text, err != nil, false
	return p.game, board, err
}

// parseLikeLatest reads in one quick pass a text that differs from the latest only in its 0s and 1s, as nearly every
// board of a long file does.
func (p *BoardParser) parseLikeLatest(text string) (_ Board, isAlike bool) {
	if len(text) != len(p.latest) {
		return Board{}, false
	}
	if !p.isJudged {
		p.isJudged, p.isModel = true, p.hasOnlyBits(p.latest)
		p.modelIsAsPrinted = p.isModel && strings.ReplaceAll(p.latest, "1", "0") == p.game.Dark().String()
	}
	if !p.isModel {
		return Board{}, false
	}
	var room [64]byte // With this, a small board allocates only the result.
	packed, word, cell, model := room[:0], uint64(0), 0, p.latest[:len(text)]
	for at := range len(text) {
		symbol := text[at]
		if model[at]|1 != '1' {
			if symbol != model[at] {
				return Board{}, false
			}
			continue
		} else if symbol|1 != '1' {
			return Board{}, false
		}
		word |= uint64(symbol&1) << (cell & 63)
		if cell++; cell&63 == 0 {
			packed, word = binary.LittleEndian.AppendUint64(packed, word), 0
		}
	}
	packed = binary.LittleEndian.AppendUint64(packed, word)[:(cell+7)/8]
	return Board{width: int32(p.game.Size.Width), height: int32(p.game.Size.Height), data: string(packed)}, true
}

// hasOnlyBits reports whether each cell of a board of the latest game is a 0 or a 1, which could as well be the other.
func (p *BoardParser) hasOnlyBits(text string) bool {
	cells, isQuoted, hasBrackets := 0, false, strings.Contains(text, "[")
	for at := range len(text) {
		switch symbol := text[at]; {
		case symbol == '"':
			isQuoted = !isQuoted
		case symbol|1 != '1':
			if !strings.ContainsRune("/|;,[] \t\r\n", rune(symbol)) {
				return false
			}
		case hasBrackets && !isQuoted && at > 0 && text[at-1]|1 == '1': // [10] is JSON, but [01] is not.
			return false
		default:
			cells++
		}
	}
	return cells == p.game.Size.Cells() && !p.game.extra().dark.isText && p.notation.On == 0 && p.notation.Symbols == ""
}

// ParseBoard reads a board, and returns the game that the spec and the board make together: the board
// may give the size and the holes. If on is set, it is the symbol of a light that is on.
func (s Spec) ParseBoard(text string, on rune) (Game, Board, error) {
	return s.BoardParser(on).Parse(text)
}
