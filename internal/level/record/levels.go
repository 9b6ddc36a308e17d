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

// LevelStyle prints boards with no solutions, so that pack.Read takes them back.
type LevelStyle struct {
	Drawn     bool                      // as grids under headings, and otherwise one to a line
	GameAbove puzzle.Game               // the game in force where they start
	Respell   func(board string) string // if set, changes a board's symbols
}

// Text returns some levels, which are all of one game.
func (s LevelStyle) Text(levels []answer.Answer) string {
	var text strings.Builder
	out := bufio.NewWriter(&text)
	for i := range levels {
		_ = s.write(out, i, &levels[i]) // a strings.Builder cannot fail
	}
	_ = out.Flush()
	return text.String()
}

func (s LevelStyle) write(out *bufio.Writer, index int, a *answer.Answer) error {
	if index == 0 && a.Game != s.GameAbove {
		fmt.Fprintln(out, pack.GameComment, a.Game)
	}
	board := a.Board.String()
	if s.Drawn {
		if index > 0 {
			out.WriteString("\n")
		}
		if a.Name != "" {
			fmt.Fprintf(out, "Level %s ", a.Name)
		}
		fmt.Fprintf(out, "(%s)\n", strings.ReplaceAll(prose.Count(a.Claim, "press"), ",", ""))
		board = strings.Join(a.Game.Draw(a.Board), "\n")
	}
	if s.Respell != nil {
		board = s.Respell(board)
	}
	_, err := out.WriteString(board + "\n")
	return err
}
