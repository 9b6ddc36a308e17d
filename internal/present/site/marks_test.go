package site

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestADuplicateSaysHowItRepeats(t *testing.T) {
	const path = `{"edges": [[0, 1], [1, 2]]}`
	for _, c := range []struct{ game, earlier, board, want string }{
		{"3x3", "110/000/000", "110/000/000", ""},
		{"3x3", "110/000/000", "011/000/000", ", mirrored"},
		{"3x3", "110/000/000", "100/100/000", ", mirrored"},
		{"3x3", "110/000/000", "001/001/000", ", rotated"},
		{"3x3", "110/000/000", "000/000/011", ", rotated"},
		{"3x1", "100/", "001/", ", mirrored"},
		{path, "100/", "001/", ", under a symmetry"},
	} {
		game := testkit.Game(t, c.game)
		got := likeness(game, layoutOf(game, ""), testkit.Board(c.earlier), testkit.Board(c.board))
		testkit.Want(t, c.earlier+" and "+c.board, got, c.want)
	}
}

func TestACardLooksLikeItsWorstMark(t *testing.T) {
	duplicate, wrongPar := mark{Kind: "duplicate"}, mark{Kind: "wrong_claim"}
	for want, marks := range map[string][]mark{
		"": nil, "duplicate marked": {duplicate}, "duplicate fault marked wrong_claim": {duplicate, wrongPar},
	} {
		testkit.Want(t, fmt.Sprint(marks), levelCard{Marks: marks}.Class(), want)
	}
}

func TestALongListOfFindingsIsCutShort(t *testing.T) {
	page := string(testkit.Must(os.ReadFile(publishPack(t, "name,board\n"+strings.Repeat("Twin,110/100/000\n", 24)))))
	for _, want := range []string{`"duplicate">3 more</a>`, ">The same as level 1<", ">The same name as level 1<"} {
		testkit.Want(t, want, strings.Contains(page, want), true)
	}
}
