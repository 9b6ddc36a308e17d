package packedit

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/prose"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func saved(t testing.TB, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if text != "" {
		testkit.Check(os.WriteFile(path, []byte(text), 0o600))
	}
	return path
}

// addOne adds the game's first press to a pack, with the flags that generate would have, and returns the pack.
func addOne(t *testing.T, name, before, gameText string, on rune) (string, error) {
	t.Helper()
	path, flags := saved(t, name, before), testkit.Must(puzzle.Spec{}.ReadGame(gameText))
	game := testkit.Must(flags.Game(puzzle.Size{}))
	held, err := Open(path, pack.Options{Game: flags, Mixed: true, On: on}, false)
	if err != nil {
		return "", err
	}
	defer held.Close()
	file, err := held.Read()
	if err != nil {
		return "", err
	}
	options := record.Options{Symbols: prose.Symbols(flags.Notation(on).Symbols), On: on}
	if options.Format, err = file.Format(""); err != nil {
		return "", err
	}
	level := pack.Level{Name: fmt.Sprintf("%03d", file.LastNumber()+1), Game: game,
		Board: testkit.Toggles(game, game.Lights()[0])}
	err = file.Append([]answer.Answer{testkit.Must(new(answer.Solvers).Answer(level, file.Questions()))}, options)
	return string(testkit.Must(os.ReadFile(path))), err
}

func TestAPackGainsOnlyWhatItsNewLevelsNeed(t *testing.T) {
	// What is added to each pack stands between « and ».
	for _, c := range []struct{ name, game, marked string }{
		{"p.txt", "2x2", "«# game: 2x2\n11/10\n»"},
		{"p.txt", "2x2", "10/00\r\n«# game: 2x2\r\n11/10\r\n»end\r\n"},
		{"p.txt", "2x2", "# game: 2x2\nLevel 7\n10\n00«\n\nLevel 008 (1 press)\n11\n10\n»"},
		{"p.txt", "2x2", "# game: 2x2\nx-/--\n«xx/x-\n»"},
		{"p.txt", "2x2", "# game: 2x2\n|x|.|\n|.|.|«\n\nLevel 002 (1 press)\n● ●\n● ·\n»"},
		{"p.txt", "2x2 symbols=RGB", "# game: 2x2 states=3\nRG/BB\n«# game: 2x2 states=3 symbols=RGB\nGG/GR\n»"},
		{"p.txt", "2x2 states=3", "# game: 2x2 symbols=123\n12/33\n«22/21\n»"},
		{"p.txt", "3x3 hex shape=011/111/011", "11/110/00\n«# game: 3x3 hex shape=011/111/011\n11/110/00\n»"},
		{"p.csv", "3x3", "board,par\n110/100/000,1\n«110/100/000,1\n»"},
		{"p.csv", "2x2 shape=11/10", "board,par\n110/100/000,1\n«11/1_,1\n»"},
		{"p.csv", "2x2 wrap", "board,par«,game»\n110/100/000«,,»\n«11/10,1,2x2 wrap\n»"},
		{"p.csv", "2x2 wrap", "board,wrap,by\n1/0,false,me\n«11/10,true,\n»"},
		{"p.csv", "2x2 goal=on", "board,size,Goal\n1/0,1x2,off\n«11/10,2x2,on\n»"},
		{"p.csv", "2x2", "ID;Grid;Moves;Solution;lights\n3;10/00;3\n«4;11/10;1;10/00;\n»"},
		{"p.csv", "2x2", "number,board\n1,10/00\n2,11/11\n«3,11/10\n»"},
		{"p.csv", "2x2", "name,board\nForest 1,10/00\nCave 1,11/11\n«Cave 2,11/10\n»"},
		{"p.csv", "2x2 states=3", "size,states,scramble\n2,3,R1C2\n«2,3,R1C1\n»"},
		{"p.csv", "2x2", "board,moves\n11/10,R1C1\n«11/10,\n»"},
		{"p.csv", "2x2", "name,number,board,canonical_board," + own + "\n5,1,10/00\n«6,7,11/10,11/10,true,1,1\n»"},
		{"p.csv", "2x2 symbols=RGB", "board,game\nRG/BB,2x2 states=3\n«GG/GR,2x2 states=3\n»"},
		{"p.csv", "2x2 symbols=RGB", "board,game\n01/22,2x2 states=3\n«11/10,2x2 states=3\n»"},
		{"p.csv", "2x2 symbols=123", "board,game,symbols\n01/22,2x2 states=3,012\n«11/10,2x2 states=3,012\n»"},
		{"p.md", "2x2 x", "| board «|game»|\n|---«|---»|\n| 1/0 «|»|\n«| 10/01 | 2x2 x |\n»"},
		{"p", "2x2", `[{"id":4,"grid":[[1,0],[0,0]],"by":"me","cols":2,"par":3}` +
			`«,{"id":5,"grid":[[1,1],[1,0]],"by":"","cols":2,"par":1}»]`},
		{"p", "2x2", "[\n  \"10/00\"«,\n  \"11/10\"»\n]"},
		{"p", "2x2 wrap", `{"w":[{"l":[{"board":"1/0"}]},{"wrap":true,"l":[{"board":"1"}«,{"board":"11/10"}» ]}]}`},
		{"p", "2x2", `{"w":[{"levels":[{"board":"1"}]},{"levels":[«{"board":"11/10"}»]}]}`},
		{"p", "2x2", `[{"name":"One","id":"a","board":"1","par":[3]}` +
			`«,{"name":"002","id":"2","board":"11/10","par":[]}»]`},
		{"p", "2x2 states=3", `[[[2,1],[0,0]]«,[[1,1],[1,0]]»]`},
		{"p.csv", "2x2", "size,lit\n2,R1C1\nWorld 2,\n«2,R1C1 R1C2 R2C1\n»"},
		{"p", "2x2 wrap", `{"wrap":true,"levels":["10/00"«,"11/10"»]}`},
		{"p", "2x2", `{"goal":"on","levels":[ {"board": "10/00"}«, {"board": "11/10", "game": "2x2"}»]}`},
		{"p", "2x2 x", `{"board":"1/0"}«` + "\n" + `{"board":"10/01","game":"2x2 x"}` + "\n»"},
	} {
		before := regexp.MustCompile(`(?s)«.*?»`).ReplaceAllString(c.marked, "")
		after, err := addOne(t, c.name, before, c.game, 0)
		testkit.Want(t, fmt.Sprint(before, err), after, strings.NewReplacer("«", "", "»", "").Replace(c.marked))
	}
}

func TestANewPackHasTheUsualFields(t *testing.T) {
	for _, c := range []struct{ name, before, start, end string }{
		{"p.jsonl", "", `{"name":"001","board":"11/10","rule":"cross"`, "}\n"},
		{"p.csv", "", "name,board,rule", ",2x2,\n"},
		{"p.tsv", "\n", "\nname\tboard\trule", "\t2x2\t\n"},
		{"p.json", "", "[\n" + `{"name":"001"`, "}\n]\n"},
		{"p", `{"goal":"on","levels":[]}`, `{"goal":"on","levels":[` + "\n" + `{"name":"001"`, "}]}"},
	} {
		after := testkit.Must(addOne(t, c.name, c.before, "2x2", 0))
		if !strings.HasPrefix(after, c.start) || !strings.HasSuffix(after, c.end) {
			t.Errorf("%s became %q", c.name, after)
		}
	}
}

func TestAPackKeepsItsSymbolForOnAndItsEncoding(t *testing.T) {
	testkit.Want(t, "text", testkit.Must(addOne(t, "p.txt", "# game: 2x2\nO./..\n", "2x2", 'O')),
		"# game: 2x2\nO./..\n# game: 2x2 symbols=.O\nOO/O.\n")
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	before := testkit.Must(utf16.NewEncoder().String("Level;Grid\n3;O./..\n"))
	after := testkit.Must(addOne(t, "p.csv", before, "2x2", 'O'))
	testkit.Want(t, "CSV", testkit.Must(utf16.NewDecoder().String(after)), "Level;Grid\n3;O./..\n4;OO/O.\n")
}

func TestWhatCannotBeAddedTo(t *testing.T) {
	for _, c := range []struct{ name, before, cause string }{
		{"levels.Parquet", "", "not .parquet"}, {"p.txt", "1\n10/00\n", "would not read back"},
		{"p", `{"goal":"on","levels":["10/00"]}`, "bare boards"},
		{"p", `[{"board":"1","solution":{}}]`, `"solution" of`},
		{"p", `{"a":[{"board":"1"}],"b":[{"board":"1"}]}`, "say which to add to"},
		{"p", `{"a":{"board":"1"}}`, "in no list"}, {"p", `{"a":1}`, "no field holds a board"},
		{"p.txt", "10/0", "row 2"}, {"p", parquetfile.Magic, "cannot be edited"},
		{"p.csv", "\xFF\xFEa\x00\x00\xD8b\x00", "not valid UTF-8 or UTF-16"},
		{"p.csv", "name,board\n\xe9,1", "not UTF-8"},
	} {
		_, err := addOne(t, c.name, c.before, "2x2", 0)
		testkit.WantError(t, err, c.cause)
	}
}

func TestEditingAPackSaysOnceWhatWasRead(t *testing.T) {
	var said []string
	reading := pack.Options{Summary: func(line string) { said = append(said, line) }}
	mend(t, saved(t, "p.csv", "board,par,locked\n11/10,3,yes\n"), reading)
	if len(said) != 1 || !strings.Contains(said[0], "locked") {
		t.Errorf("it said %q", said)
	}
}

func TestLabelsCountOnUnlessTheyAreTheUsersOwnLists(t *testing.T) {
	path := saved(t, "p.jsonl", `{"id":"L07","name":["a"],"board":"10/00"}`+"\n")
	game, solvers := testkit.Game(t, "2x2"), new(answer.Solvers)
	held := testkit.Must(Open(path, pack.Options{Game: game.Spec()}, false))
	defer held.Close()
	file := testkit.Must(held.Read())
	var added []answer.Answer
	for _, board := range []string{"11/00", "11/10"} {
		level := pack.Level{Name: "002", Game: game, Board: testkit.Board(board)}
		added = append(added, testkit.Must(solvers.Answer(level, file.Questions())))
	}
	testkit.Check(file.Append(added, record.Options{Format: "jsonl"}))
	_, after, _ := strings.Cut(string(testkit.Must(os.ReadFile(path))), "\n")
	testkit.Want(t, "the new levels", after,
		`{"id":"L08","name":[],"board":"11/00"}`+"\n"+`{"id":"L09","name":[],"board":"11/10"}`+"\n")
}
