package pack

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// outcome writes each level as its board and any claim, then "!" before an error and "~" before the summary.
func outcome(text string, options Options) string {
	var parts []string
	options.Summary = func(line string) { parts = append(parts, "~ "+strings.TrimPrefix(line, "pack: ")) }
	for level, err := range Text(strings.NewReader(text), "pack", options).Levels() {
		part := level.Board.String()
		if err != nil {
			part, level.Claims = "! "+err.Error(), nil
		}
		for _, claim := range level.Claims {
			if claim.Value.Trimmed() != "" {
				part += fmt.Sprint("=", claim.Presses)
			}
		}
		if _, rest, isOther := strings.Cut(level.Game.String(), " "); isOther && err == nil {
			part += " " + rest
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "\n")
}

// reading is a pack, and all of its outcome. In that, * is any text within a line, and B is 110/100/000.
// The summary is compared only if the outcome has a "~". A last line of "~" alone says that there is none.
type reading struct {
	options    Options
	text, want string
}

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, c := range readings {
		want := regexp.MustCompile(`\bB\b`).ReplaceAllString(regexp.QuoteMeta(c.want), "110/100/000")
		pattern := regexp.MustCompile(`\A` + strings.ReplaceAll(want, `\*`, ".*") + `\z`)
		for _, lineEnd := range []string{"\n", "\r\n"} {
			got := outcome(strings.ReplaceAll(c.text, "\n", lineEnd), c.options)
			if before, _, hasSummary := strings.Cut(got, "\n~ "); !strings.Contains(c.want, "~") {
				got = before
			} else if !hasSummary {
				got += "\n~"
			}
			if !pattern.MatchString(got) {
				t.Errorf("%q: got\n%s\nwant\n%s", c.text, got, c.want)
				break
			}
		}
	}
}

func TestKindsOfRealFiles(t *testing.T) {
	none, three, four := Options{}, flags("size", "3"), flags("size", "4")
	const indented, asFour = "[[1,\n1,\n0],\n[1,\n0,\n0],\n[0,\n0,\n0]]",
		"11/00\n10/00\n00/00\n00/00\n~ read 4 boards of 2x2, *"
	checkReadings(t, []reading{
		{none, indented, "B"},
		{none, `[{"board":` + indented + "}]", "B"},
		{none, "Level 1\nlevel = " + indented + ";", "B"},
		{none, "name,board\na,\"" + indented + `"`, "B"},
		{none, "[1,1,\n0,1,\n0,0,\n0,0,0]", "B"},
		{none, `[[true,true,false],[true,false,false],[false,false,false]]`, "B"},
		{none, `[["x","x","-"],["x","-","-"],["-","-","-"]]`, "B"},
		{none, "[[1.0,1.0,0.0],[1.0,0,0],[0,0,0]]", "B"},
		{none, "1;1;0\n1;0;0\n0;0;0", "B"},
		{none, "|x|x|-|\n|x|-|-|\n|-|-|-|", "B"},
		{none, "110100000\n1/0/1", "B\n1/0/1\n~ read 1 board of 3x3 and 1 of 1x3, one to a line"},
		{none, "| x | x | - |\n|---|---|---|\n| x | - | - |\n| - | - | - |", "B\n~ *as a ruled line"},
		{flags("size", "1x3"), "1;1;0\n1;0;0", "1/1/0\n1/0/0"},
		{none, "[[1,-1,1],[-1,1,1],[1,1,-1]]", "! *has -1,*"},
		{none, "1 -1 1\n-1 1 1\n1 1 -1", "! *has -1,*"},
		{none, "[[10,1],[1,10]]", "! *both 10 and 1*"},
		{none, "[[1,null],[1,0]]", "! *empty cell*"},
		{none, "1,,1\n1,,1\n1,,1", "! *row 1 has an empty cell, number 2*"},
		{none, "1\t\t1\n1\t\t1\n1\t\t1", "! *empty cell*"},
		{none, ",1,1\n1,1,\n,1,1", "! *empty cell*"},
		{none, "Level,Board,Par\n1,110/100/000,5", "B=5\n~ read 1 level of 3x3, with \"Par\" as the claimed minimum"},
		{none, "board,Moves,optimalMoves\n110/100/000,7,5", "B=5\n~ *\"optimalMoves\" as*; not used: Moves *"},
		{none, `{"board":"110/100/000","minPresses":5}`, "B=5\n~ *\"minPresses\"*"},
		{none, "board,moves\n110/100/000,R1C1", "B\n~ *not used: moves *"},
		{none, "board,Target\n110/100/000,5", "B\n~ *not used: Target *"},
		{none, "Level 1 (9 moves)\n110/100/000", "B=9"},
		{none, "Level 1 (9 presses):\n110\n100\n000", "B=9"},
		{none, "Level 1, par 9\n110/100/000", "B=9"},
		{none, "size,board\n8x2,1100000010000000", "11000000/10000000"},
		{none, "width,height,board\n8,2,1100000010000000", "11000000/10000000"},
		{none, "size,board\nsmall,110/100/000", "! *\"small\" is not a size*add --column size="},
		{
			none,
			"#game: 3x3 wrap\n110/100/000\n#\tgame : 3x3\n110/100/000\n# game 3x3 wrap\n110/100/000",
			"B wrap\nB\nB wrap",
		},
		{none, "# game 2\n110/100/000", "B"},
		{none, "# game: 4x4\n110/100/000", "! *(in the game 4x4, named on line 1)"},

		{none, "[1, 1, 0, 0]\n[1, 0, 0, 0]\n[0, 0, 0, 0]\n[0, 0, 0, 0]", asFour},
		{none, `["1100","1000","0000","0000"]`, asFour},
		{none, "1100\n\n1000\n\n0000\n\n0000", asFour},
		{four, "[1, 1, 0, 0]\n[1, 0, 0, 0]\n[0, 0, 0, 0]\n[0, 0, 0, 0]", "1100/1000/0000/0000"},
		{four, `["1100","1000","0000","0000"]`, "1100/1000/0000/0000"},
		{four, "1100\n\n1000\n\n0000\n\n0000", "1100/1000/0000/0000"},
		{none, "name,board\nA,110100000\nB,1011", "B\n10/11\n~ read 1 level of 3x3 and 1 of 2x2, with no row ends"},
		{none, `[{"board": [1, 0, 1, 1]}]`, "10/11\n~ *with no row ends"},
		{none, `[{"board": ["110", "100", "000"]}]`, "B\n~"},
		{three, "name,board\nA,110100000\nB,1011", "B\n! *zeros may have been dropped*"},

		{three, "110\n100\n000\n011\n001\n000", "B\n011/001/000"},
		{three, "110\n100\n000\n011", "! *3x4, not 3x3"},
		{none, "2\n110/100/000\n110/100/000", "B\nB\n~ *count of boards"},
		{none, "3 3\n110\n100\n000", "B\n~ *as the size"},
		{none, "4 4\n1100\n1000\n0000\n0000", "1100/1000/0000/0000\n~ *as the size"},
		{none, "2\n110\n100\n000\n011\n001\n000", "! *no count of the 1 board*"},
		{none, "4 4\n110\n100\n000", "! *line 1 gives the size*"},
		{none, "110\n100\n000\nEND\n", "B\n~ *skipped \"END\" as the end"},
		{Options{On: 'a'}, "aab/abb/bbb\n\nab\nbb\nab", "B\n10/00/10"},
		{Options{On: 'x'}, "xx_\nx__\n___", "B"},
		{none, "# Game: Lights Out\n110/100/000", "! *is not a game*add --column game="},
		{none, "My pack\n110/100/000\n110/100/000", "B\nB\n~ *skipped \"My pack\" as a title"},
		{Options{Game: three.Game, Numbers: true}, "11\n0x0b 1\n0b1011", "B\nB=1\nB"},
		{Options{Game: three.Game, Numbers: true}, "board,name\n0x0B,a", "B"},
		{Options{Game: three.Game, Numbers: true}, `[11, {"board": 11}]`, "B\nB"},
		{none, "11\n35", "! *--numbers would take it*"},
		{none, "0x0b", "! *--numbers would take it*"},
		{none, "name,board\na,11", "! *--numbers would take it*"},
		{
			none,
			`{"title":"Pack","tags":["a"],"levels":[{"grid":[[1,1,0],[1,0,0],[0,0,0]],"par":1}]}`,
			"B=1\n~ *\"grid\" as the board, with \"par\" as*; not used: title, tags *",
		},
		{none, `{"layout":"wide","stages":["110/100/000"],"wrap":true}`, "B wrap"},
		{none, `{"a":[{"board":"110/100/000"}],"b":[{"board":"1"}]}`, "B\n1"},
		{none, "Level,Puzzle,Target\n1,110/100/000,1", "! *no field is named as the board*--column board=Puzzle"},
		{
			Options{Columns: map[string]string{"board": "Puzzle", "min_presses": "Target"}},
			"Level,Puzzle,Target\n1,110/100/000,1",
			"B=1",
		},
		{Options{Columns: map[string]string{"min_presses": ""}}, "board,min_presses\n110/100/000,x", "B"},
		{Options{Columns: map[string]string{"min_presses": "Parr"}}, "board,par\n110/100/000,1", "! *names no column*"},
		{Options{Game: three.Game, Mixed: true}, "11/10\n\n110100000\n# game: 4x1\n1001", "11/10\nB\n1001/"},
		{none, "##/##\nO#/#O", "11/11\n! *say which symbol is on with --on"},
	})
}
