package pack

import (
	"regexp"
	"strings"
	"testing"

	"lightsout/internal/storage/textfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

var advisedColumn = regexp.MustCompile(`--column ([\w.]+)=([\w.]*)`)

// Each pack is refused. The flags of each way out, which the error must give in full, then lead to the right level.
func TestADoubtIsRefusedWithTheFlagsThatSettleIt(t *testing.T) {
	const board = "110/100/000"
	type way struct{ flags, level string }
	for _, c := range []struct {
		text, cause string
		ways        []way
	}{
		{"board,goal\n" + board + ",111/111/11", "row 3 has 2 cells", []way{{"--column goal=", "B"}}},
		{"board,goal\n" + board + ",12", "goal has 2 cells", []way{{"--column goal=", "B"}}},
		{"board,game\n" + board + ",3x3 wrapp", `"wrapp" is not a rule`, []way{{"--column game=", "B"}}},
		{"board,game\n" + board + ",3x3 lit-only goal=on", "needs the goal off", []way{{"--column game=", "B"}}},
		{"board,lit_only\n" + board + ",maybe", "not true or false", []way{{"--column lit_only=", "B"}}},
		{"board,scramble\n" + board + ",R2C2", "makes 010/111/010, which is not its board",
			[]way{{"--column scramble=", "B"}}},
		{"board,states\n130/100/000,3", "a stray '3', but the game has 3 states", nil},
		{"board,size,states\n120/100/000,small,3", "not a size", []way{{"--column size=", "120/100/000 states=3"}}},
		{"board,width\n1101000000000000,7", "has 16 cells", []way{{"--column width=", "1101/0000/0000/0000"}}},
		{"board,size,cols\n" + board + ",3,4", "do not agree: size, width", nil},
		{`{"rows":"many","levels":["` + board + `"]}`, "not a number of cells", []way{{"--column height=", "B"}}},
		{"# game: Lights Out\n" + board, "is not a game", []way{{"--column game=", "B"}}},
		{"# game 3x3 wrapp\n" + board, "is not a rule", []way{{"--column game=", "B"}}},
		{`{"settings":{"wrap":true},"levels":[{"board":"` + board + `","par":1}]}`, "looks like the game's wrap",
			[]way{{"--column wrap=settings.wrap", "B=1 wrap"}, {"--column settings.wrap=", "B=1"}}},
		{`{"board":"` + board + `","opts":{"Lit_Only":true}}`, "looks like the game's lit_only",
			[]way{{"--column lit_only=opts.Lit_Only", "B lit-only"}, {"--column opts.Lit_Only=", "B"}}},
		{"Level;Grid;Target\n1;" + board + ";111/111/111", "looks like the game's goal",
			[]way{{"--column goal=Target", "B goal=on"}, {"--column Target=", "B"}}},
		{`{"levels":["` + board + `"],"end":[[1,1,1],[1,1,1],[1,1,1]]}`, "looks like the game's goal",
			[]way{{"--column goal=end", "B goal=on"}, {"--column end=", "B"}}},
		{"board,goal,preview\n" + board + ",on,000/000/001", "looks like the game's goal",
			[]way{{"--column goal=preview", "B goal=000/000/001"}, {"--column preview=", "B goal=on"}}},
		{"board,game,Target\n" + board + ",3x3,111/111/111", "looks like the game's goal",
			[]way{{"--column Target=", "B"}}},
		{`{"rows":["110","100","000"]}`, "no field is named as the board", []way{{"--column board=rows", "B"}}},
		{`{"name":"0/1","width":3,"height":3,"taps":[0,4]}`, "no field holds a board", nil},
	} {
		refusal, _, _ := strings.Cut(outcome(c.text, none), "\n~")
		if !strings.HasPrefix(refusal, "! ") || !strings.Contains(refusal, c.cause) || strings.Contains(refusal, "\n") {
			t.Errorf("%q: got %q, want one error with %q", c.text, refusal, c.cause)
		}
		testkit.Want(t, refusal+": that it advises", strings.Contains(refusal, "--"), c.ways != nil)
		for _, w := range c.ways {
			testkit.Want(t, refusal+": that it has "+w.flags, strings.Contains(refusal+",", w.flags+","), true)
			options := Options{Columns: map[string]string{}}
			for _, flag := range advisedColumn.FindAllStringSubmatch(w.flags, -1) {
				options.Columns[FieldName(flag[1])] = flag[2]
			}
			checkReadings(t, []reading{{options, c.text, w.level}})
		}
	}
}

func TestOrdinaryFieldsLeaveNoDoubt(t *testing.T) {
	checkReadings(t, []reading{
		{none, "My levels\nname,board,author,date,world,difficulty,notes,par,size,goal\n" +
			"a,110/100/000,me,12/25/2026,1-1,hard,\"on/off; try 1/2\",,,\nb,110/100/000,,,,,,NA,null,NaN", "B\nB"},
		{none, "board,copy,other\n110/100/000,xx-/x--/---,11/10", "B"},
		{none, "board,canonical_board,attempt_left\n011/001/000,110/100/000,000/000/001", "011/001/000"},
		{none, "board,game,Target\n110/100/000,3x3 goal=on,111/111/111", "B goal=on"},
		{none, `{"board":"110/100/000","settings":{"wrap":null,"music":true},"fields":{"size":"small"}}`, "B"},
		{none, `{"name":"a pack","par":"none","games":{"3x3":{"states":2}},"levels":["110/100/000"]}`, "B"},
	})
}

func TestEveryColumnThatStatesAMinimumIsAClaim(t *testing.T) {
	checkReadings(t, []reading{
		{none, "board,par,min_presses,moves\n110/100/000,3,1,7", "B=3=1"},
		{none, "board,moves,clicks\n110/100/000,R1C1,\n110/100/000,2,9\n110/100/000,,9", "B\nB=2\nB=9"},
		{flags("column", "min_presses=Typo"), `[{"board":"110/100/000","par":3}]`,
			"B\n! *Typo names no field of any record"},
		{flags("column", "min_presses=p"), `[{"board":"110/100/000"},{"board":"110/100/000","p":3}]`, "B\nB=3"},
		{flags("column", "wrap=w"), `{"w":true,"levels":[{"board":"110/100/000"}]}`, "B wrap"},
	})
}

func TestTwoReadingsAreAnError(t *testing.T) {
	lines := func(count, cells int) string { return strings.Repeat(strings.Repeat("0", cells)+"\n", count) }
	boards := func(count int) string { return strings.Repeat("\n0*0", count)[1:] }
	checkReadings(t, []reading{
		{none, lines(81, 81), "! *could be one 81x81 board or 81 boards of 9x9; say which with --size"},
		{none, lines(70, 70), boards(1)}, {flags("size", "81"), lines(81, 81), boards(1)},
		{none, lines(50, 100), boards(50)}, {flags("size", "100x50"), lines(50, 100), boards(1)},
		{none, lines(100, 100), "! *say which with --size"},
		{flags("size", "9"), lines(81, 81), boards(81)},
		{none, lines(80, 81), boards(80)},
		{none, lines(82, 81), boards(82)},
		{none, "110100000,100000000\n010111010,000010000", "! *line 1: *a comma or a tab parts single cells"},
		{none, "110100000\t100000000\n010111010\t000010000", "! *parts single cells"},
		{none, "11,01,10,00,11,01,10,00", "! *parts single cells"},
		{none, "1100 0011\n1000 0001", "! *several runs of cells*--size"},
		{flags("size", "8x2"), "1100 0011\n1000 0001", "11000011/10000001"},
		{none, "110,100,000\n\n110 100 000", "B\nB"},
		{flags("symbols", "RGB"), "RYW\nGGR\nBRR", "! *line 1: row 1 has a stray 'Y'*"},
		{flags("symbols", "RGB"), "RYW/GGR\nRGB/GGR", "! *stray 'Y'*\n012/110 states=3"},
		{flags("on", "O"), "Oo/oO", "! *both 'O' and 'o'*"},
		{flags("symbols", "DL"), "DLD/LdL/DLD", "! *both 'D' and 'd'*"},
		{flags("symbols", "DL"), "dld/ldl/dld", "010/101/010"},
		{flags("symbols", "oO"), "Oo/oO", "10/01"},
		{none, "\xEF\xBB\xBF110/100/000\n\n# D\xe9but\n110/100/000", "B\n! *line 3: the file is not UTF-8*"},
	})
}

func TestQuotesAndMarkdown(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"name,board\nThe \"X\" level,11/10\n5\" disc,11/11", "2:The \"X\" level:11/10:-1\n3:5\" disc:11/11:-1"},
		{"name\tboard\nThe \"X\" level\t11/10\n\n5\" disc\t11/11", "2:The \"X\" level:11/10:-1\n4:5\" disc:11/11:-1"},
		{"| name | board | par |\n|:--|---|--:|\n| a | 11/10 | 1 |\n| b | 11/11 | |", "3:a:11/10:1\n4:b:11/11:-1"},
		{"name | board\n--- | ---\na | 11/10", "3:a:11/10:-1"},
		{"name,board\n\"open,11/10\nb,11/11\n5\" disc,11/11", "pack line 2: " + textfile.ErrOpenQuote.Error()},
		{"board,name\n11/10,\"open\n11/11,b\n", "pack line 2: " + textfile.ErrOpenQuote.Error()},
	} {
		testkit.Want(t, c.text, levelsIn(strings.NewReader(c.text), none), c.want)
	}
}

func TestAFaultIsNamedWithNoAdviceThatWouldFail(t *testing.T) {
	const levels = "{\"levels\":[\n{\"board\":\"1\"},\n"
	wired := flags("size", "2x3", "buttons", `[{"toggles":[0]}]`)
	wired.Game = testkit.Must(wired.Game.Game(puzzle.Size{})).Spec()
	checkReadings(t, []reading{
		{none, levels + "{\"board\":\"1\"}\n{\"board\":\"1\"}]}", "! pack line 4: cannot read the JSON*"},
		{none, levels + "{\"name\":\"a\"\n\"board\":\"1\"}]}", "! pack line 4: cannot read the JSON*"},
		{none, "{\"a\":1,\n\"b\":2\n\"levels\":[]}", "! pack line 3: cannot read the JSON*"},
		{none, "PK\x03\x04\x14\x00\xb5\n\xff", "! *a workbook*save its sheet as CSV"},
		{none, "\xD0\xCF\x11\xE0\xA1", "! *a workbook*save its sheet as CSV"},
		{none, "\x80\x04]", "! *a pickle*"},
		{wired, "1 0\n 1\n0 1", "! *write _ for a missing cell"},
		{none, "3 3 1\n1 0 1\n0 1 0\n1 0 1", "! pack line 1: row 1 has a stray '3', but the game has 2 states"},
	})
}
