package record

import (
	"bufio"
	"fmt"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

// levelStyle prints boards with no solutions, so that pack.Read takes them back.
type levelStyle struct {
	drawn     bool                      // as grids under headings, and otherwise one to a line
	gameAbove puzzle.Game               // the game in force where they start
	respell   func(board string) string // if set, changes a board's symbols
}

func (s levelStyle) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if index == 0 && a.Game != s.gameAbove {
		fmt.Fprintln(out, pack.GameComment, a.Game)
	}
	board := a.Board.String()
	if s.drawn {
		if index > 0 {
			out.WriteString("\n")
		}
		if a.Name != "" {
			fmt.Fprintf(out, "Level %s ", a.Name)
		}
		fmt.Fprintf(out, "(%s)\n", strings.ReplaceAll(prose.Count(a.Claim, "press"), ",", ""))
		board = strings.Join(a.Game.Draw(a.Board), "\n")
	}
	if s.respell != nil {
		board = s.respell(board)
	}
	_, err := out.WriteString(board + "\n")
	return err
}
