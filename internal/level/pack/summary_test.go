package pack

import (
	"fmt"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestTheSummaryIsLeftOutOnlyIfNothingWasInferredOrUnused(t *testing.T) {
	const one = "B\n~ read 1 board of 3x3, "
	checkReadings(t, []reading{
		{none, "Level 1\n110/100/000\n\n[[1,1,0],[1,0,0],[0,0,0]]", "B\nB\n~"},
		{flags("size", "3"), "110100000\n\n110\n100\n000", "B\nB\n~"},
		{none, "# game: 3x3\n110100000", "B\n~"},
		{none, "size,board,lights,attempt_left\n3,110100000,3,x", "B\n~"},
		{none, `{"board":"110/100/000","attempt":{"pressed":1}}`, "B\n~"},
		{none, "110100000", one + "one to a line"},
		{none, `["110100000"]`, one + "one to an item"},
		{none, "110\n100\n000", one + "one row to a line"},
		{flags("symbols", "RGB"), "Red\nGGR\nBRR",
			"110/200 states=3\n~ read 1 board of 3x2, *words above a board as its name"},
		{none, "110100000\n1x0", "! *"},
		{none, "110100000\n\n1/00", "B\n! *\n~ read 1 board of 3x3, one to a line"},
	})
}

func TestEveryUnusedFieldIsNamed(t *testing.T) {
	const nested = `{"author":"a","settings":{"torus":false},` +
		`"levels":[{"board":"110/100/000","locked":[0],"meta":{"par":5}}]}`
	both := flags("column", "wrap=settings.torus", "column", "min_presses=meta.par")
	carrying := Options{Carried: []string{"meta", "settings"}}
	checkReadings(t, []reading{
		{none, nested, "B\n~ *from levels; not used: author, settings.torus, locked, meta.par (--column *)"},
		{both, nested, "B=5\n~ *not used: author, locked (*"},
		{carrying, nested, "B\n~ *not used: author, locked (*"},
		{flags("column", "board=a.b"), `{"all":[{"a":{"b":"110/100/000"}}]}`, "B\n~ *from all"},
		{none, `{"board":"1","a":null}` + "\n" + `{"board":"1","a":{"b":1}}`, "1\n1\n~ *not used: a, a.b (*"},
		{none, "board,moves\n1/,x\n1/,1", "1\n1=1\n~ read 2 levels of 1x1, with \"moves\" as the claimed minimum"},
		{flags("column", "size="), "board,size,\n1,big,", "1\n~ *not used: size, a column with no name (*"},
		{none, "board,a,b,c,d,e,f,g,h,i,j\n1", "1\n~ *not used: a, b, c, d, e, f, g, h, i, j (*"},
		{none, "board,a,b,c,d,e,f,g,h,i,j,k\n1", "1\n~ *not used: a, b, c, d, e, f, g, h, i, j and 1 more (*"},
	})
}

func TestTheSummaryOfAnEndlessVarietyIsBounded(t *testing.T) {
	var text strings.Builder
	for i := range mostRemembered + 50 {
		fmt.Fprintf(&text, `{"board":"%s/","f%d":0}`+"\n", strings.Repeat("1", 1+i%25), i)
	}
	_, line, _ := strings.Cut(outcome(text.String(), none), "~ ")
	for _, want := range []string{"402 of 10x1 and 6030 of other sizes;", "f9 and at least 9990 more"} {
		testkit.Want(t, line, strings.Contains(line, want), true)
	}
}

func TestBlanksColumnsEncodingsAndGraphs(t *testing.T) {
	const columns, blanks = "! *holds columns*orient=\"records\"", "\n~ *with O as on and a space as off"
	checkReadings(t, []reading{
		{flags("on", "O"), `[["O","O","O"],["O"," ","O"]]`, "111/101" + blanks},
		{flags("on", "O"), `[["O","O"," "],[" ","O"," "],[" "," "," "]]`, "110/010/000" + blanks},
		{flags("on", "O"), "OO./O../...", "B\n~"},
		{none, `{"edges":[[1,2]],"board":"100/"}`, "100/ buttons=*"},
		{none, "name,board\nD\xe9but,110/100/000", "! *line 2: the file is not UTF-8; save it as UTF-8"},
		{none, "[\n{\"name\":\"D\xe9but\",\"board\":\"1\"}]", "! *line 2: the file is not UTF-8*"},
		{none, "[1][1][0]\n[1][0][0]\n[0][0][0]", "B"},
		{none, "[x] [x] [-]\n[x] [-] [-]\n[-] [-] [-]", "B"},
		{flags("on", "x"), "[x][x][ ]\n[x][ ][ ]\n[ ][ ][ ]", "B"},
		{flags("symbols", "=+"), "===\n=+=\n+++", "000/010/111"},
		{flags("symbols", "=+"), "Title\n=====\n+++\n===\n\n==;==", "111/000\n00/00"},
		{flags("on", "+"), "===\n+++", "000/111"},
		{none, `{"name":["a","b"],"board":["110/100/000","010/111/010"]}`, columns},
		{none, `{"board":["110/100/000","010/111/010"]}`, columns},
		{none, `{"name":["a","b"],"board":["1101","0101"]}`, columns},
		{none, `{"name":{"0":"a"},"board":{"0":"110/100/000"}}`, columns},
		{none, "graph,board\nBw,100/", "100/ buttons=*\n~"},
		{none, "graph,board\nBw,110/100/000", "! *add --column graph="},
		{none, "graph,board\ngrid,100/", "! *not a graph in graph6*"},
	})
}

func TestFramesAroundABoard(t *testing.T) {
	const edge, grid = "+---+---+---+\n", "110\n100\n000\n"
	checkReadings(t, []reading{
		{none, edge + "| 1 | 1 | 0 |\n" + edge + "| 1 | 0 | 0 |\n" + edge + "| 0 | 0 | 0 |\n" + edge, "B"},
		{none, "┌───┬───┐\n│ 1 │ 1 │\n├───┼───┤\n│ 1 │ 0 │\n└───┴───┘", "11/10"},
		{none, "One\n╔═══╗\n║110║\n║100║\n╚═══╝\nTwo\n+--+\n|11|\n|10|\n+--+", "110/100\n11/10"},
		{flags("on", "+"), "+-+\n+--", "101/100"},
		{none, "    0 1 2\n  -------\n0 | 1 1 0\n1 | 1 0 0\n2 | 0 0 0", "B"},
		{none, "  │ A B C\n──┼──────\n1 │ 1 1 0\n2 │ 1 0 0\n3 │ 0 0 0", "B"},
		{none, "```\n" + grid + "end\n```\n", "B"},
		{none, "```csv\nname,board\na,110/100/000\n```\n", "B\n~"},
		{none, "~~~json\n[{\"board\":\"110/100/000\"}]\n~~~\n", "B\n~"},
		{none, "One\n" + grid + "---------\nTwo\n" + grid, "B\nB"},
		{none, "One\n" + grid + "\n---------\n\nTwo\n" + grid, "B\nB"},
		{none, "One\n110/100/000\n-----\nTwo\n110/100/000", "B\nB"},
		{none, "One\nxx-\nx--\n---\nTwo\nxx-\n---", "B\n110/000"},
		{none, grid + "\n---------", "B\n000/000/000"},
		{none, grid + "\n-----\nxx---", "B\n00000/11000"},
	})
}

func TestCentredRowsAreNoCountLabelsOrRuledLine(t *testing.T) {
	hex := flags("rule", "hex")
	checkReadings(t, []reading{
		{hex, "  1\n 1 0\n1 0 0", "_1_/10_/100 hex*"},
		{hex, " 0 1\n0 1 1\n 1 0", "_01/011/_10 hex*"},
		{hex, "One\n xx\n---\n x-\n\nTwo\n1000\n100", "_11/000/_10 hex*\n1000/100_ hex*"},
		{hex, "11/101/11 1\n11/101/11", "_11/101/_11=1 hex*\n_11/101/_11 hex*"},
		{hex, "board,goal\n11/101/11,11/000/00", "_11/101/_11 hex goal=_11/000/_00*"},
		{hex, "  1 1 0\n 1 0 0", "! *first row is indented further*"},
		{none, "# game: 3x3 hex shape=011/111/011\n 1 1\n1 0 1\n 1 1", "_11/101/_11 hex*"},
		{none, `{"rule":"hex","lit_only":true,"levels":["11/101/11"]}`, "_11/101/_11 hex * lit-only"},
		{none, " 1 1\n1 0 1\n 1 1", "! *--rule hex*"},
	})
}
