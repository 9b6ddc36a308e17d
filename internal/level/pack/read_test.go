package pack

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"lightsout/internal/storage/textfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// levelsIn writes each level as line:name:board:claim, with its game if the rule is not the classic one.
func levelsIn(input io.Reader, given Options) string {
	var parts []string
	for level, err := range Text(input, "pack", given).Levels() {
		claim := append(level.Claims, Claim{Presses: NoNumber})[0].Presses
		part := fmt.Sprintf("%d:%s:%s:%d", level.Line, level.Name, level.Board, claim)
		if err != nil {
			part = err.Error()
		} else if level.Game != (puzzle.Game{Size: level.Game.Size}) {
			part += ":" + level.Game.String()
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "\n")
}

var packs = map[string]string{
	// Lists
	"110/100/000\n010/111/010 1\n":                       "1::110/100/000:-1\n2::010/111/010:1",
	"110/100/000,10\n110/100/000;1\n110/100/000\t0\n":    "1::110/100/000:10\n2::110/100/000:1\n3::110/100/000:0",
	"1 1 0 / 1 0 0 / 0 0 0 11\n1 1 0 / 1 0 0 / 0 0 0, 1": "1::110/100/000:11\n2::110/100/000:1",
	"11;10\n11;10;2\n[1 1; 1 0] 1":                       "1::11/10:-1\n2::11/10:2\n3::11/10:1",
	"110100000 1\n110100000\n":                           "1::110/100/000:1\n2::110/100/000:-1",
	"My levels, 2026\n110/100/000\n\n010/111/010\n":      "2:My levels, 2026:110/100/000:-1\n4::010/111/010:-1",
	"My levels\n110/100/000\n010/111/010\n":              "2::110/100/000:-1\n3::010/111/010:-1",
	"Easy\n11/10\nHard\n11/11\n":                         "2:Easy:11/10:-1\n4:Hard:11/11:-1",
	"# a comment\n##./#../...\n# 110/100/000\n":          "2::110/100/000:-1",
	"board\n\"11/10\",,\n,,\n":                           "2::11/10:-1",
	"# game: 3x1 x wrap\n101/\n011\n":                    "2::101/:-1:3x1 x wrap\n3::011/:-1:3x1 x wrap",
	// Grids
	"110\n100\n000\n\n\n010\n111\n010":                               "1::110/100/000:-1\n6::010/111/010:-1",
	"Pack\n====\n\nLevel 1\n##.\n#..\nBox (4 presses)\n# # .\n# . .": "5:Level 1:110/100:-1\n8:Box:110/100:4",
	"|xx-|\n|x--|\n": "1::110/100:-1",
	"b = [0 1 0\n     1 1 1];\n\n[[1,1],\n [1,0]]": "1::010/111:-1\n4::11/10:-1",
	"# game: 4x2\n1100\n1000\n":                    "2::1100/1000:-1",
	// CSV
	"name,board,min_presses\none,11/10,1\n,,\n\"a, b\",11/11,\n":  "2:one:11/10:1\n4:a, b:11/11:-1",
	"Title\nsep=;\nBoard; Min Presses ;x\n11/10;1,0;y\n":          "4::11/10:1",
	"board\trule\twrap\n11/10\tMoore\tTRUE\nboard\trule\twrap\n":  "2::11/10:-1:2x2 moore wrap",
	"name,board,min_presses\n'=1+1,\"11\n10\",1E+00\nz,1001,NULL": "2:=1+1:11/10:1\n4:z:10/01:-1",
	"size,scramble,board\n2,R1C1,\n2,R2C2,01/11\n":                "2::11/10:-1\n3::01/11:-1",
	// JSON
	`[
{"board":"11/10","name":7,
"min_presses":1},

{"Board":[[1,1],[1,1]],"x":{}}]`: "2:7:11/10:1\n5::11/11:-1",
	`{"board":["11","10"],"min_presses":null}

{"board":"1","wrap":true}`: "1::11/10:-1\n3::1:-1:1x1 wrap",
	`["11/10", [[1,0],[0,1]]] []`: "1::11/10:-1\n1::10/01:-1",
	`[[[1,0],[0,1]]]`:             "1::10/01:-1",
	"":                            "",
	" [ ]\n":                      "",
}

func TestPacksAsPeopleSaveThem(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for text, want := range packs {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		forms := map[string]string{
			"plain": text, "BOM and CRLF": "\uFEFF" + crlf, "UTF-16": testkit.Must(utf16.String(crlf)),
		}
		if !strings.ContainsAny(text, "{") {
			forms["CR"] = strings.ReplaceAll(text, "\n", "\r")
		}
		for form, saved := range forms {
			for _, input := range []io.Reader{
				strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved)),
			} {
				if got := levelsIn(input, Options{}); got != want {
					t.Errorf("%q, %s: got\n%s\nwant\n%s", text, form, got, want)
				}
			}
		}
	}
}

func TestMalformedPacksNameTheLineAndCause(t *testing.T) {
	long := strings.Repeat("0", textfile.MaxRecordBytes+10)
	for text, want := range map[string]string{
		"110\n100\n00\n":                   "pack line 3: row 3 has 2 cells, but the rows above have 3",
		"1l0/100/000\n110/100/000\n":       "pack line 1: row 1 has a stray 'l'",
		"level 110/100/000\n110/100/000\n": "pack line 1: row 1 has a stray 'l'",
		"1l0\n100\n000\n":                  "pack line 1: row 1 has a stray 'l'",
		"lll01\n10001\n10001\n":            "pack line 1: row 1 has a stray 'l'",
		"ynn/nyn/nny\n110/100/000\n":       "pack line 1: row 1 has a stray 'y'",
		"PK\x03\x04\x00\x00\nsheet":        "pack line 1: this is a workbook",
		"xxcxx\nxx-xx\n":                   "pack line 1: row 1 has a stray 'c'",
		"0 1 0 1 2\n0 1 0 1 1\n":           "stray '2'",
		"1 1 0 / 1 0 0 / 0 0 0 1\n":        "row 3 has 4 cells",
		"11/10\noops\n11/11\n":             `pack line 2: "oops" is not a board`,
		"110\n100\noops\n000\n":            `pack line 3: "oops" is not a board`,
		"11/10\n\nthe end\n":               `pack line 3: "the end" is not a board`,
		"11/10\n110\n100\n":                "pack line 2: a run of 3 cells is not a square",
		"1100\n1000\n0000\n0000\n":         "one 4x4 board or 4 boards of 2x2; say which with --size",
		"O.\n.O\n":                         "say which symbol is on with --on",
		"b = [0 1\n1 0\n":                  "brackets",
		"# game: 3x3 warp\n11/10\n":        "pack line 1: \"warp\" is not a rule",
		"name,board\nx,1,1;1,0\n":          "pack line 2: the row has 4 fields",
		"board,board\n":                    "two board columns",
		"1\x001\x00/\x00":                  "pack line 1: this is not text",
		"board,wrap\n11/10,maybe\n":        `wrap is "maybe"`,
		"name,board\n\"open,11/10\n":       "pack line 2: a field starts with a quotation mark",
		"{\"puzzle\":\"11/10\"}":           "name it with --column board=puzzle",
		"[{\"board\":\"1\"},\n{\"board\":": "pack line 2: cannot read the JSON",
		"[{\"board\":\"1\"}":               "cannot read the JSON",
		"[{\"board\":\"1\"},":              "cannot read the JSON",
		"11/10\n" + long:                   "pack line 2: the record is longer",
		"name,board\n\"" + strings.Repeat(long[:1<<20]+"\n", 129): "the record is longer",
	} {
		if got := levelsIn(strings.NewReader(text), Options{}); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %.200q, want %q", text, got, want)
		}
	}
}

// flags takes pairs of a flag's name and its value.
func flags(pairs ...string) (o Options) {
	o.Columns = map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		switch name, value := pair[0], pair[1]; name {
		case "numbers":
			o.Numbers = true
		case "on":
			o.On = rune(value[0])
		case "column":
			field, column, _ := strings.Cut(value, "=")
			o.Columns[field] = column
		default:
			testkit.Check(o.Game.Set(name, value))
		}
	}
	return o
}

func TestFlagsSettleOrConflict(t *testing.T) {
	sized := func(width, height int) Options {
		return flags("size", fmt.Sprint(width, "x", height))
	}
	for _, c := range []struct {
		given      Options
		text, want string
	}{
		{sized(2, 2), "1100\n1000\n", "1::11/00:-1\n2::10/00:-1"},
		{sized(4, 2), "1100\n1000\n", "1::1100/1000:-1"},
		{sized(2, 2), "# game: 3x3\n", "pack line 1: its size is 3x3, but --size is 2x2"},
		{flags("wrap", "true"), `{"board":"1","wrap":false}`, "pack line 1: its wrap is false, but --wrap is true"},
		{flags("rule", "cross"), "board,rule\n1,x", "pack line 2: its rule is x, but --rule is cross"},
		{Options{}, "# game: 1x1\nboard,wrap\n1,true", "pack line 3: its game is not 1x1, which line 1 names"},
		{
			Options{Mixed: true}, "# game: 1x1\nboard,wrap\n1,true",
			"pack line 3: its game is not 1x1, which line 1 names",
		},
		{Options{}, "# game: 1x1\nboard,rule\n1,x", "pack line 3: its game is not 1x1, which line 1 names"},
	} {
		if got := levelsIn(strings.NewReader(c.text), c.given); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
	// More lines than a grid can have are a list.
	if got := levelsIn(strings.NewReader(strings.Repeat("1100\n", 70)), Options{}); strings.Count(got,
		":11/00:") != 70 {
		t.Errorf("got %.200q", got)
	}
}

func FuzzRead(f *testing.F) {
	for text := range packs {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for level, err := range Text(strings.NewReader(text), "pack", Options{}).Levels() {
			if level.Line < 1 || err == nil &&
				(level.Game.Size != level.Board.Size() || level.Game.Size.Validate() != nil) {
				t.Fatalf("%q gave %+v, %v", text, level, err)
			}
		}
	})
}

func TestAKeptInputHasItsOwnOrder(t *testing.T) {
	for text, want := range map[string]string{
		`[{"z": 1, "board": "1/", "m": "x", "a": null}]`: `["z" "board" "m" "a"] ["1" "1/" "x" ""]`,
		"z,board,m,a\n1,1/,x\n":                          `["z" "board" "m" "a"] ["1" "1/" "x" ""]`,
	} {
		levels := 0
		for level, err := range Text(strings.NewReader(text), "pack", Options{KeepInput: true}).Levels() {
			levels++
			var texts []string
			for _, value := range testkit.Must(level, err).Input.Values {
				texts = append(texts, value.Text)
				testkit.Want(t, "that it is at its offset",
					strings.TrimSuffix(strings.Trim(text[value.Offset:value.End], `"`), "null"), value.Text)
			}
			testkit.Want(t, text, fmt.Sprintf("%q %q", level.Input.Names, texts), want)
		}
		testkit.Want(t, "the levels", levels, 1)
	}
}
