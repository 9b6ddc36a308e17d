package record

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"lightsout/internal/answer"
	"lightsout/internal/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestEveryFormatReadsBack(t *testing.T) {
	readsBack := func(t *testing.T, game puzzle.Game) {
		for _, format := range PackFormats {
			var text bytes.Buffer
			var solvers answer.Solvers
			var want []pack.Level
			out := NewPackWriter(&text, Options{Format: format})
			for i, name := range []string{`=HYPERLINK("a", "b")`, "'-1", "two\nlines"} {
				level := pack.Level{
					Name:  name,
					Game:  game,
					Board: game.Press(game.Goal(), game.PressesOf(i%len(game.Buttons()))),
				}
				record := testkit.Must(solvers.Answer(level, answer.Questions{}))
				record.Claim = record.MinPresses
				if NeedsOnlyLevels(format) {
					record.Name = ""
				}
				out.Write(record)
				if format == "text" {
					record.Claim = pack.NoClaim
				}
				want = append(want, record.Level)
			}
			testkit.Check(out.Close())
			if format == "csv" && !strings.Contains(text.String(), "\n\"'=HYPERLINK") {
				t.Errorf("a spreadsheet would run the name in\n%s", &text)
			}
			var got []pack.Level
			for level, err := range pack.Read(bytes.NewReader(text.Bytes()), format, pack.Options{
				Known: game.Spec(), Note: func(note string) { t.Error(note) },
			}) {
				level.Line, level.GameLine, level.Stored = 0, 0, ""
				if err != nil {
					t.Fatalf("%v in\n%s", err, &text)
				}
				got = append(got, level)
			}
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s: got %v, want %v", format, got, want)
			}
		}
	}
	testkit.EachGame(t, []string{"1x1", "4x1", "1x4", "4x4", "5x5", "9x2"}, readsBack)
	testkit.EachRandomGame(t, 40, readsBack)
}

// heapWatcher finds the most memory that is live at any write of a few.
type heapWatcher struct {
	writes int
	most   uint64
}

func (w *heapWatcher) Write(data []byte) (int, error) {
	if w.writes%100 == 0 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		w.most = max(w.most, stats.HeapAlloc)
	}
	w.writes++
	return len(data), nil
}

func TestAllSolutionsAreNeverHeld(t *testing.T) {
	game, asked := testkit.Game(t,
		"19x19"), answer.Questions{All: true} // whose 65,536 solutions take 5 MB even as bits
	for _, format := range AnswerFormats {
		var before, during heapWatcher
		testkit.Must(before.Write(nil))
		out := NewAnswerWriter(&during, Options{Format: format, Asked: asked})
		out.Write(testkit.Must(new(answer.Solvers).Answer(pack.Level{Game: game, Board: game.Dark()}, asked)))
		testkit.Check(out.Close())
		if during.writes < 100 || during.most > before.most+2<<20 {
			t.Errorf("%s: the heap grew from %d to %d bytes over %d writes",
				format, before.most, during.most, during.writes)
		}
	}
}
