package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestAParserReadsEachBoardAsIfItWereTheFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(40, 40))
	for _, flags := range []string{"", "size=3x2", "wrap=true", "states=3", "symbols=10", "rule=hex", "shape=110/111"} {
		spec := specOf(flags)
		for _, on := range []rune{0, '0'} {
			parser := spec.BoardParser(on)
			for range 2000 {
				text := []byte([]string{"010/110", "110/111", "01/10/11", "010/110"}[random.IntN(4)])
				for range random.IntN(3) {
					text[random.IntN(len(text))] = "0101012_/;"[random.IntN(10)]
				}
				testkit.Want(t, flags+" "+string(text), fmt.Sprint(parser.Parse(string(text))),
					fmt.Sprint(spec.ParseBoard(string(text), on)))
			}
		}
	}
}

func TestABoardIsReadTheSameAfterOneThatIsWrittenAlike(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 12))
	for _, form := range []string{
		"??/??", "???/", "?????????", "[[?, ?], [?, ?]]", `["??","??"]`, "[??,??]", "[?,?,?,?]", "? ?\n? ?",
		"[? ?; ? ?]",
		"?;?\n?;?", "[[?.0,?],[?,?]]", "b? = [? ? ? ?]", "?_/??", "?2/??", "x?/-?", " ??\n???\n ??",
		strings.Repeat("????????/", 17),
	} {
		for _, game := range []string{"", "states=3", "rule=hex", "shape=10/11"} {
			spec := specOf(game)
			parser := spec.BoardParser(0)
			for range 40 {
				text := strings.Map(func(r rune) rune {
					if r == '?' {
						return rune("0101010101010101/2"[random.IntN(18)])
					}
					return r
				}, form)
				own, board, err := parser.Parse(text)
				testkit.Want(t, game+" "+text, fmt.Sprint(own, board, err), fmt.Sprint(spec.ParseBoard(text, 0)))
				if parser.IsAsPrinted() {
					testkit.Want(t, "what it prints", board.String(), text)
				}
			}
		}
	}
}
