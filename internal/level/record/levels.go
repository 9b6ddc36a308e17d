package record

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// LevelStyle prints boards with no solutions, so that pack.Text takes them back. All are of one game.
type LevelStyle struct {
	IsDrawn bool // as grids under headings, and otherwise one to a line
	Symbols prose.Symbols
	// NamesGame puts a line above the boards that says their game and their symbols.
	NamesGame func(game puzzle.Game) bool
	// Spell, if set, writes each board that it can in another way than the usual one.
	Spell func(a *answer.Answer) (string, bool)
}

// NewWriter returns a writer of levels in this style.
func (s LevelStyle) NewWriter(to io.Writer) *Writer { return newWriter(to, recordFunc(s.write)) }

func (s LevelStyle) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if index == 0 && s.NamesGame(a.Game) {
		fmt.Fprintln(out, pack.GameComment, s.Symbols.Game(a.Game.String()))
	}
	board := a.Board.String()
	if s.IsDrawn {
		if index > 0 {
			out.WriteString("\n")
		}
		if a.Name != "" {
			fmt.Fprintf(out, "Level %s ", a.Name)
		}
		minimum := "unsolvable"
		if a.AtLeast > 0 {
			minimum = "minimum not proven"
		} else if a.Solvable {
			minimum = strings.ReplaceAll(prose.Count(a.MinPresses, "press"), ",", "")
		}
		fmt.Fprintf(out, "(%s)\n", minimum)
		board = strings.Join(a.Game.Draw(a.Board), "\n")
	}
	board = s.Symbols.Board(board)
	if s.Spell != nil {
		if spelled, fits := s.Spell(a); fits {
			board = spelled
		}
	}
	_, err := out.WriteString(board + "\n")
	return err
}
