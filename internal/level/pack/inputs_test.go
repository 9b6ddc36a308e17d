package pack

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

var none Options

func TestAPacksObjectTakesEveryKeyOfAGameFile(t *testing.T) {
	const levels = `"levels":[{"board":"100/"},"010/"]`
	const wired = "100/ buttons=*\n010/ buttons=*"
	checkReadings(t, []reading{
		{none, `{"size":"3x1","buttons":[{"toggles":[0]}],` + levels + `}`, wired},
		{none, `{` + levels + `,"Edges":[[0,1]],"name":"a"}`, wired},
		{none, `{"board":"1_/00","edges":[[0,2]]}`, "1_/00 shape=10/11 buttons=*"},
		{none, "board,edges\n100/,\"[[0,1]]\"", "100/ buttons=*"},
		{none, `{"buttons":["undo"],` + levels + `}`, "! *button 1*add --column buttons=\n! *"},
		{none, `{"buttons":[{"toggles":[1,1,0]}],` + levels + `}`, "! *call them \"adds\"*\n! *"},
		{none, `{"buttons":[{"adds":[1,1,0]}],` + levels + `}`, wired},
		{none, `{"buttons":[{"toggles":[1,1,2]},{"toggles":[0,0,0]}],` + levels + `}`, wired},
		{none, `{"cols":8,"rows":2,"levels":["0101110000000000"]}`, "01011100/00000000"},
		{none, `{"cols":2,"levels":["1101","110100"]}`, "11/01\n11/01/00"},
		{none, `{"rows":2,"levels":["1101","110100"]}`, "11/01\n110/100"},
		{none, `{"symbols":"RGB","goal":"GG/GB","levels":["RG/BB"]}`, "01/22 states=3 goal=11/12"},
		{none, `{"states":3,"levels":["12/00",{"board":"13/00","states":4}]}`, "12/00 states=3\n13/00 states=4"},
		{none, `{"goal":"on","levels":["10/00",{"board":"10/00","game":"2x2 x"}]}`, "10/00 goal=on\n10/00 x"},
		{none, `{"edges":[[0,1],[1,2],[2,3],[3,0]],"goal":"on","levels":[{"board":"0000/",` +
			`"game":"4x1 buttons=5ed25022"}]}`, "0000/ buttons=5ed25022"},
		{none, `{"board":"0000/","game":"4x1 buttons=5ed25022"}`, "! *--game"},
		{flags("column", "states=stateCount"), `{"stateCount":3,"levels":["12/00"]}`, "12/00 states=3"},
		{flags("column", "goal="), `{"goal":"on","levels":["10/00"]}`, "10/00"},
	})
}

func TestFieldsOfTheGameMustFit(t *testing.T) {
	checkReadings(t, []reading{
		{none, `{"board":"000/000","goal":"110100"}`, "000/000 goal=110/100"},
		{none, `{"board":"000000","shape":"110111","size":"3x2"}`, "00_/000 shape=110/111"},
		{flags("size", "3x2"), `{"board":"000000","goal":"on"}`, "000/000 goal=on"},
		{none, `{"board":"120000","states":3,"width":3,"height":2}`, "120/000 states=3"},
		{none, `{"board":"10/00","game":"2x2","states":3}`, "! *do not agree: game, states"},
		{none, `{"board":"10/00","game":12}`, "! *number alone*add --column game="},
		{none, `{"board":"10/00","width":"wide","height":2}`,
			"! *the width is \"wide\"*add --column width="},
		{none, "board,size\n10/00,2\n110/100/000,2\n1000,2", "10/00\n! *is 3x3, not 2x2*add --column size=\n10/00"},
		{flags("goal", "on"), `{"board":"10/00","goal":"off"}`, "! *its goal is off, but --goal is on"},
		{flags("symbols", "RG"), `{"board":"GR/RR","goal":"GG/RR"}`, "10/00 goal=11/00"},
	})
}

func TestAdviceIsRightOrAbsent(t *testing.T) {
	checkReadings(t, []reading{
		{none, `[{"start":"110/100/000","stateCount":2,"optimalMoves":1}]`, "! *name it with --column board=start"},
		{none, `{"init_state":"120/100/000","goal_state":"000/000/000"}`,
			"! *name it with --column board=init_state or *board=goal_state"},
		{none, `{"a":"10/00","b":"01/00","c":"1/1","id":2026}`, "! *with --column board=a or --column board=b"},
		{none, `{"target":"10/00"}`, "! *with --column board=target"},
		{none, `{"title":"x"}`, "! *no field holds a board"},
		{none, `{"size":5,"lit":[0,4,17]}`, "! *--presses-as*"},
		{flags("states", "3"), "123/321/112", "! *count from 1, add --symbols 123"},
		{flags("states", "3"), "023/321/112", "! *the game has 3 states"},
		{flags("states", "3"), "124/321/112", "! *the game has 3 states"},
		{none, "****\n****\n***", "! *row 3 has 3 cells*write _ for a missing cell"},
		{flags("on", "x"), "xxx/xx", "! *rows above have 3*"},
		{none, "↑→/↓←", "! *--symbols"},
		{none, "1l0/100/000", "! *write 1 for on and 0 for off*"},
		{none, "RGB\nGBR", "! *--symbols*"},
		{none, "10/00\nOops", "10/00\n! *start a comment with #"},
		{none, "<?xml version=\"1.0\"?>\n<a>10/00</a>", "! *this is XML, which is not read*"},
	})
}

func TestSymbolsCommentsAndNames(t *testing.T) {
	checkReadings(t, []reading{
		{flags("symbols", "RGB"), "Level 1\nRRG\nRGG\nGGB", "001/011/112 states=3"},
		{flags("symbols", "RGB"), "R,G\nG,B\n\n[\"RG\",\"BB\"]", "01/12 states=3\n01/22 states=3"},
		{none, "#\n# My levels\n#\n010/111/010", "010/111/010"},
		{none, "# 7\n110/100/000", "B"},
		{none, "# columns: name, board, par\n110/100/000 1", "B=1"},
		{none, "# name,board\na,110/100/000", "B"},
		{none, "L10\n110\n100\n000", "B"},
		{none, "Pack\n# game: 2000 goal=maybe\n1", "! *line 2: the goal is not*"},
		{none, "10/00\n\nOne\nTwo\n10/00", "10/00\n! *\"One\" is not a board*\n10/00"},
		{none, "_1_\n___\n", "! *"},
		{none, "board,name\n10/00,a\nEnd", "10/00\n~ *as the end"},
		{none, "board,name\n10/00,a\nBOARD,Name\n01/00,b\nboard,par", "10/00\n01/00\n! *other columns*"},
		{none, "Title\n[\"10/00\",\"01/00\"]", "10/00\n01/00\n~ *title"},
	})
}

func TestSizesAboveGrids(t *testing.T) {
	const two, sized = "B\n11/10", "\n~ *size*"
	checkReadings(t, []reading{
		{none, "3\n110\n100\n000\n2\n11\n10", two + sized},
		{none, "3 3\n1 1 0\n1 0 0\n0 0 0\n\n2 2\n1 1\n1 0\n0 0\n", two + "\n~ *as the end"},
		{none, "2\n3\n110\n100\n000\n2\n11\n10", two + "\n~ *count of boards"},
		{none, "4\n1100\n1000\n0000\n0000\n0", "1100/1000/0000/0000\n~ *as the end"},
		{none, "2 3\n110\n100\n1 2\n1\n0\nend", "110/100\n1/0\n~ *as the end"},
		{none, "3\n3\n110\n100\n000\n2\n11\n10", "B\n! *no count of the 2 boards*"},
		{none, "1\n2\n11\n10\n5\n11", "11/10\n! *\"5\" is not the size*"},
		{flags("size", "3"), "3\n110\n100\n000\n2\n11\n10", "B\n! *its size is 2x2, but --size is 3x3"},
		{none, "2\n110\n100\n000\n\n110\n100\n000", "B\nB\n~ *count of boards"},
		{none, "3\n110\n100\n000\n\n110\n100\n000", "B\nB" + sized},
		{none, "2 3\n11\n10\n00\n\n110\n100", "11/10/00\n! *is 3x2, not 2x3\n~ *as the size"},
		{flags("states", "3"), "2 2\n1 2\n0 1", "22/12/01 states=3\n~ read 1 board of 2x3, one row to a line"},
		{flags("states", "3"), "2 2\n1 2\n0 1\n0 0", "22/12/01/00 states=3"},
		{flags("states", "3", "size", "2"), "2 2\n1 2\n0 1", "12/01 states=3"},
		{flags("states", "3", "size", "2"), "2 2\n1 2", "22/12 states=3"},
	})
}

func TestLabelledGrids(t *testing.T) {
	const labelled = "\n~ *as labels"
	checkReadings(t, []reading{
		{none, "  0 1 2\n0 1 1 0\n1 1 0 0\n2 0 0 0", "B" + labelled},
		{none, "Level 1 (1 move)\n  A B C\n1 xx-\n2 x--\n3 ---\n\n10/00", "B=1\n10/00" + labelled},
		{none, ",1,2,3\na,1,1,0\nb,1,0,0\nc,0,0,0\n10/00", "B\n10/00" + labelled},
		{none, "| | A | B | C |\n|---|---|---|---|\n| 1 | x | x | - |\n| 2 | x | - | - |\n| 3 | - | - | - |",
			"B\n~ *as labels*"},
		{none, "  0 1 2\n0 1 1 0\n2 1 0 0", "! *line 3: the row should start with the label 1"},
	})
}

func TestListsOfNumbers(t *testing.T) {
	numbers := flags("numbers", "", "size", "3")
	checkReadings(t, []reading{
		{numbers, "0x0b, 0x26,", "B\n011/001/000"},
		{numbers, "11 11;11\n11, 0b1011", "B\nB\nB\nB\nB"},
		{numbers, "11, 38", "B=38"},
		{numbers, "11/11/11", "! *not a board's number"},
	})
}

func TestLongRunsOfRows(t *testing.T) {
	tall := strings.Repeat("110\n100\n000\n", 30)
	testkit.Want(t, "grids", outcome(tall, flags("size", "3")), strings.Repeat("\n110/100/000", 30)[1:])
	apart := strings.ReplaceAll(tall, "\n", "\n\n")
	testkit.Want(t, "apart", outcome(apart, flags("size", "3")), strings.Repeat("\n110/100/000", 30)[1:])
	checkReadings(t, []reading{
		{none, "[1,1,0]\n[1,0,0]\n\n[0,0,1]\n[0,1,1]", "110/100\n001/011"},
		{none, "110\n\n100\n\n\n001\n\n011", "110/100\n001/011"},
		{none, "110\n\n100\n\n001\n011", "110/100\n001/011"},
		{none, "1100\n\n1000\n\nName\n1000", "11/00\n10/00\n10/00"},
		{flags("size", "3x1"), "1;1;0\n\n0;0;1\n10/", "110/\n001/\n! *"},
	})
}

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		options    Options
		args, want string
	}{
		{none, "1101 0100 0010 1111", "!"},
		{none, "1101 0100", "!"},
		{none, "110100000 111111111", "110/100/000 111/111/111 2 boards of 3x3, with no row ends"},
		{none, "110100000 111111111 000000000", "!"},
		{flags("size", "4"), "1101 0100 0010 1111", "1101/0100/0010/1111"},
		{flags("size", "2"), "1101 0100", "11/01 01/00"},
		{flags("size", "2"), "11 01 01 00", "11/01 01/00"},
		{flags("size", "2"), "11 01 01", "! ! !"},
		{none, "11/01 01/00", "11/01 01/00"},
		{none, "1101 110100000", "11/01 110/100/000 1 board of 2x2 and 1 of 3x3, with no row ends"},
		{flags("numbers", "", "size", "2"), "10 11", "01/01 11/01"},
	} {
		var parts []string
		c.options.Summary = func(note string) {
			_, advice, _ := strings.Cut(note, "read ")
			parts = append(parts, advice)
		}
		for argument, err := range Arguments(strings.Fields(c.args), c.options,
			func(_ string, err error) error { return err }).Levels() {
			if parts = append(parts, argument.Board.String()); err != nil {
				parts[len(parts)-1] = "!"
			}
		}
		testkit.Want(t, c.args, strings.Join(parts, " "), c.want)
	}
}

func TestReadingStopsWhenNoMoreIsWanted(t *testing.T) {
	for _, text := range []string{
		"1/0\n1/0\n", "board,a\n1,\n1,\n", `[{"board":"1"},{"board":"1"}]`, `{"levels":["1/0","1/0"],"a":[]}`,
		"[1]\n[1]\n", "2\n11\n10\n2\n11\n10",
	} {
		count := 0
		for _, err := range Text(strings.NewReader(text), "pack", none).Levels() {
			testkit.Check(err)
			count++
			break
		}
		testkit.Want(t, text, count, 1)
	}
}

func TestLayouts(t *testing.T) {
	// The sign > stands where more levels belong.
	for _, c := range []struct{ marked, want string }{
		{"10/00\n>end\n", "text false [] []"},
		{"Level 1\n10\n00\n>", "text true [] []"},
		{"ID;Grid;Par\n7;10/00\n8;10/00;3\n>", "csv false [level board min_presses] [{11 3 1} {19 2 0} {29 3 0}]"},
		{"| board |\n|---|\n| 1/0 |\n>", "csv false [board] [{8 1 1} {14 1 2} {22 1 0}]"},
		{`{"levels": [{"board": "1", "cols": 1}> ], "a": []}`, "json false [board width] []"},
		{"[>\n]", "json false [] []"},
		{`{"board": "1"}` + "\n>", "jsonl false [board] []"},
	} {
		text := strings.Replace(c.marked, ">", "", 1)
		var l Layout
		for _, err := range l.Text(strings.NewReader(text), "pack", none).Levels() {
			testkit.Check(err)
		}
		var fields []string
		for at := 0; l.Header != nil && at < len(l.Header.Names); at++ {
			fields = append(fields, l.Header.FieldAt(at).Name)
		}
		testkit.Want(t, c.marked, fmt.Sprint(l.Format, " ", l.IsDrawn, fields, l.Rows), c.want)
		testkit.Want(t, "the end", min(l.End, len(text)), strings.Index(c.marked, ">"))
		testkit.Want(t, "empty", l.IsEmptyArray, c.marked == "[>\n]")
	}
}

func TestAPlaceIsOneLine(t *testing.T) {
	testkit.Want(t, "a place", Level{Line: 2, Name: "a\nb"}.Place(), "line 2 (a b)")
}
