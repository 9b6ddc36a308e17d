package puzzle

import "encoding/binary"

// BoardParser is ParseBoard for one board after another. It works a game out only when the size or the holes change.
type BoardParser struct {
	spec     Spec
	notation Notation
	game     Game
	dark     Board // with the holes that the latest board was written with
}

// BoardParser returns a parser of the spec's boards. If on is set, it is the symbol of a light that is on.
func (s Spec) BoardParser(on rune) *BoardParser {
	return &BoardParser{spec: s, notation: s.Notation(on)}
}

// Notation returns the notation of the boards.
func (p *BoardParser) Notation() Notation { return p.notation }

// Parse reads a board, and returns its game too.
func (p *BoardParser) Parse(text string) (Game, Board, error) {
	if board, isUsual := p.parseUsual(text); isUsual {
		return p.game, board, nil
	}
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
	return p.game, board, err
}

// parseUsual reads rows of 0 and 1 that have the latest board's size, as most long files do, in one quick pass.
func (p *BoardParser) parseUsual(text string) (_ Board, isUsual bool) {
	size := p.game.Size
	if size.Height < 2 || len(text) != size.Cells()+size.Height-1 || p.game.extra().dark.isText ||
		p.notation.On != 0 || p.notation.Symbols != "" {
		return Board{}, false
	}
	var room [64]byte // With this, a small board allocates only the result.
	packed, word, cell := room[:0], uint64(0), 0
	for at := 0; at < len(text); at += size.Width + 1 {
		for _, symbol := range []byte(text[at : at+size.Width]) {
			if symbol|1 != '1' {
				return Board{}, false
			}
			word |= uint64(symbol&1) << (cell & 63)
			if cell++; cell&63 == 0 {
				packed, word = binary.LittleEndian.AppendUint64(packed, word), 0
			}
		}
		if at > 0 && text[at-1] != '/' {
			return Board{}, false
		}
	}
	packed = binary.LittleEndian.AppendUint64(packed, word)[:(cell+7)/8]
	return Board{width: int32(size.Width), height: int32(size.Height), data: string(packed)}, true
}

// ParseBoard reads a board, and returns the game that the spec and the board make together: the board
// may give the size and the holes. If on is set, it is the symbol of a light that is on.
func (s Spec) ParseBoard(text string, on rune) (Game, Board, error) {
	return s.BoardParser(on).Parse(text)
}
