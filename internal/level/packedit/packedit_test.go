package packedit

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// addOne adds the game's first press to a pack, and returns the pack. The test fails if reading that has a note.
func addOne(t *testing.T, name, before string, game puzzle.Game, reading pack.Options) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if before != "" {
		testkit.Check(os.WriteFile(path, []byte(before), 0o600))
	}
	file, err := Open(path, "", game, reading, false)
	if err != nil {
		return "", err
	}
	defer file.Close()
	level := pack.Level{Name: fmt.Sprintf("%03d", file.LastNumber()+1), Game: game, Board: game.Toggles(0), Claim: 1}
	err = file.Add([]answer.Answer{testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{}))})
	if err != nil {
		return "", err
	}
	after := testkit.Must(os.ReadFile(path))
	reading.Note = func(note string) {
		if !strings.Contains(note, "took ") && !strings.Contains(note, "skipped ") {
			t.Errorf("%s now has the note %s", after, note)
		}
	}
	for _, err := range pack.Read(bytes.NewReader(after), name, reading) {
		testkit.Check(err)
	}
	return string(after), nil
}

func TestAPackKeepsItsOwnWays(t *testing.T) {
	var symbols pack.Options
	testkit.Check(symbols.Game.Set("symbols", "RGB"))
	for _, c := range []struct {
		name, game string
		reading    pack.Options
		// The pack afterwards is before, with the wanted text, and perhaps more, in place of >.
		before, want string
	}{
		{"p.txt", "2x2", pack.Options{}, ">", "# game: 2x2\n11/10\n"},
		{"p.txt", "2x2", pack.Options{}, "10/00\r\n>end\r\n", "# game: 2x2\r\n11/10\r\n"},
		{"p.txt", "2x2", pack.Options{}, "# game: 2x2\nLevel 7\n10\n00>", "\n\nLevel 008 (1 press)\n● ●\n● ·\n"},
		{"p.txt", "2x2", pack.Options{On: 'O'}, "# game: 2x2\nO./..\n>", "OO/O.\n"},
		{"p.txt", "2x2 states=3", symbols, "# game: 2x2 states=3\nRG/BB\n>", "GG/GR\n"},
		{"p.jsonl", "2x2", pack.Options{}, ">", `{"name":"001","board":"11/10","rule":"cross"`},
		{"p.csv", "2x2", pack.Options{}, ">", "name,board,rule"},
		{
			"p", "2x2", pack.Options{}, `[{"id":4,"grid":[[1,0],[0,0]],"cols":2,"par":3}>]`,
			",\n" + `{"id":5,"cols":2,"name":"005","grid":[[1,1],[1,0]],`,
		},
		{"p", "2x2", pack.Options{}, `{"goal":"on","levels":[>]}`, "\n" + `{"name":"001","board":"11/10"`},
		{"p", "2x2 shape=11/10", pack.Options{}, `{"goal":"on","levels":["10/00">]}`, ",\n" + `{"name":"002"`},
	} {
		start, end, _ := strings.Cut(c.before, ">")
		after := testkit.Must(addOne(t, c.name, start+end, testkit.Game(t, c.game), c.reading))
		if !strings.HasPrefix(after, start+c.want) || !strings.HasSuffix(after, end) {
			t.Errorf("%q became %q", c.before, after)
		}
	}
}

func TestCSVGainsTheColumnsThatItLacks(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	before := testkit.Must(utf16.NewEncoder().String("Level;Grid;Solution\n3;10/00\n"))
	after := testkit.Must(addOne(t, "p.csv", before, testkit.Game(t, "2x2"), pack.Options{}))
	testkit.Want(t, "the pack", testkit.Must(utf16.NewDecoder().String(after)),
		"Level;Grid;Solution;name;rule;wrap;lights;solvable;solutions;min_presses;"+
			"optimal_solutions;presses;proof;repairs\n"+
			"3;10/00;;;;;;;;;;;;\n4;11/10;10/00;004;cross;false;3;true;1;1;1;R1C1;;\n")
}

func TestWhatCannotBeAddedTo(t *testing.T) {
	for _, c := range []struct{ name, before, cause string }{
		{"levels.Parquet", "", "not .parquet"}, {"p.txt", "1\n10/00\n", "would not read back"},
		{"p.txt", "10/0", "row 2"},
	} {
		_, err := addOne(t, c.name, c.before, testkit.Game(t, "2x2"), pack.Options{})
		testkit.WantError(t, err, c.cause)
	}
}

func TestAddingToAPackSaysOnceWhatWasRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "p.csv")
	testkit.Check(os.WriteFile(path, []byte("board,locked\n11/10,yes\n"), 0o600))
	var said []string
	reading := pack.Options{Summary: func(line string) { said = append(said, line) }}
	testkit.Must(Open(path, "", testkit.Game(t, "2x2"), reading, false)).Close()
	if len(said) != 1 || !strings.Contains(said[0], "locked") {
		t.Errorf("it said %q", said)
	}
}
