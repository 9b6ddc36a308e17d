package form

import (
	"strings"
	"testing"

	"lightsout/internal/jsontree"
	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/textfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func levelsOf(text, notation string) (levels []pack.Level) {
	notations, _ := puzzle.PressNotations()
	options := pack.Options{KeepInput: true, PressesAs: notations[notation]}
	for level, err := range pack.Text(strings.NewReader(text), "pack", options).Levels() {
		levels = append(levels, testkit.Must(level, err))
	}
	return levels
}

// written returns a field of a level in the form that it has in some JSON objects, or "!" if it does not fit that.
func written(field, models, level, notation string) string {
	var all []Model
	for _, model := range levelsOf(models, notation) {
		all = append(all, Model{model.Input.Own(field).Value, &model})
	}
	solved := testkit.Must(new(answer.Solvers).Answer(levelsOf(level, notation)[0], answer.Questions{}))
	switch value, fits := (Field{field, &solved, true}).Like(all...); {
	case !fits:
		return "!"
	case value.IsText:
		return jsontree.Quote(value.Text)
	default:
		return value.Text
	}
}

func TestABoardKeepsItsFormAtAnySize(t *testing.T) {
	for model, want := range map[string]string{
		`"10/00"`: `"110/100"`, `"X.|.."`: `"XX.|X.."`, `"1 0\n0 0"`: `"1 1 0\n1 0 0"`, `"1000"`: `"110100"`,
		`"1"`: `"110/100"`, `"10/"`: `"110/100"`, `"1/0"`: `"110/100"`, `"--/--"`: `"xx-/x--"`, `"##/##"`: `"##./#.."`,
		`"b = [1 0; 0 0]"`: `"b = [1 1 0; 1 0 0]"`, `[1, 0, 0, 0]`: `[1, 1, 0, 1, 0, 0]`,
		`["x-", "--"]`: `["xx-", "x--"]`, `["10"]`: `["110","100"]`, `[[1,0]]`: `[[1,1,0],[1,0,0]]`,
		`[[1],[0]]`: `[[1,1,0],[1,0,0]]`, `[[0.0,0.0],[0.0,0.0]]`: `[[1.0,1.0,0.0],[1.0,0.0,0.0]]`,
		`[[true,true],[true,true]]`:       `[[true,true,false],[true,false,false]]`,
		`[["1","0"],["0","0"]]`:           `[["1","1","0"],["1","0","0"]]`,
		`["\u25cf\u00b7","\u00b7\u00b7"]`: `["\u25cf\u25cf\u00b7","\u25cf\u00b7\u00b7"]`,
		"[\n [1, 0],\n [0, 0]\n]":         "[\n [1, 1, 0],\n [1, 0, 0]\n]",
		// An earlier level shows the symbol that the last one lacks.
		`"../.."} {"board":"*./.."`: `"**./*.."`,
	} {
		testkit.Want(t, model, written("board", `{"board":`+model+"}", "110/100", ""), want)
	}
}

func TestOtherFieldsKeepTheirForm(t *testing.T) {
	const two, three, holed = "110/101/011", "# game: 2x2 states=3\n21/00", "_1/11"
	for _, c := range []struct{ field, model, level, notation, want string }{
		{"board", `"board":"10/00"`, "110/", "", `"110/"`},
		{"board", `"board":1000`, "01/00", "", "!"},
		{"board", `"board":[[1,0],[0,0]]`, three, "", "[[2,1],[0,0]]"},
		{"board", `"board":[[true,false],[true,false]]`, three, "", "!"},
		{"board", `"board":"x-/--"`, three, "", "!"},
		{"board", `"board":"RR/RR","symbols":"RGB"`, three, "", `"BG/RR"`},
		{"board", `"board":[[1,0],[0,0]]`, holed, "", "[[0,1],[1,1]]"},
		{"board", `"board":["x-","--"]`, holed, "", `["_x","xx"]`},
		{"board", `"board":"11/101/11","rule":"hex"`, "# game: 3x3 hex shape=011/111/011\n_01/110/_00", "",
			`"01/110/00"`},
		{"min_presses", `"board":"1","min_presses":"7"`, two, "", `"2"`},
		{"min_presses", `"board":"1","min_presses":7.0`, two, "", "2.0"},
		{"min_presses", `"board":"1","min_presses":"TBD"`, two, "", "2"},
		{"min_presses", `"board":"1","min_presses":null`, "10/", "", ""},
		{"wrap", `"board":"1","wrap":"Yes"`, two, "", `"No"`},
		{"wrap", `"board":"1","wrap":1`, two, "", "0"},
		{"lit_only", `"board":"1","lit_only":"TRUE"`, two, "", `"FALSE"`},
		{"rule", `"board":"1","rule":"CROSS"`, two, "", `"CROSS"`},
		{"graph", `"board":"11/","graph":"A_"`, `{"board":"00/","graph":"A_"}`, "", `"A_"`},
		{"size", `"board":"1","size":1`, two, "", "3"},
		{"size", `"board":"1","size":1`, "110/100", "", "!"},
		{"size", `"board":"1","size":"1"`, "110/100", "", `"3x2"`},
		{"size", `"board":"10/","size":[1, 2]`, "110/100", "", "[2, 3]"},
		{"size", `"board":"1","size":{"rows":1,"cols":1}`, "110/100", "", `{"rows":2,"cols":3}`},
		{"size", `"board":"10/","size":"2 x 1"`, "110/100", "", `"3 x 2"`},
		{"goal", `"board":"10/00","goal":[[1,0],[1,1]]`, "110/100", "", "[[0,0,0],[0,0,0]]"},
		{"goal", `"board":"10/00","goal":"all on"`, "110/100", "", `"off"`},
		{"shape", `"board":"10/0_","shape":["xx","x-"]`, "_1/11/11", "", `["-x","xx","xx"]`},
		{"solution", `"board":"11/10","solution":[true,false,false,false]`, "11/", "", "[true,false]"},
		{"solution", `"board":"1","solution":[]`, two, "", `["R1C1","R3C3"]`},
		{"solution", `"board":"1","solution":"see notes"`, two, "", `"100/000/001"`},
		{"solution", `"board":"1","solution":{"a":1}`, two, "", "!"},
		{"presses", `"board":"1","presses":[]} {"board":"1","presses":["r1c1"]`, two, "", `["r1c1","r3c3"]`},
		{"solution", `"board":"11/10","solution":[{"col":1,"row":0}]`, "011/001/000", "rowcol0",
			`[{"col":2,"row":0}]`},
		{"solution", `"board":"11/10","solution":[{"x":1,"y":0}]`, "011/001/000", "xy0", `[{"x":2,"y":0}]`},
		{"scramble", `"size":2,"scramble":[1.0, 2.0]`, "# game: 2x2 states=3\n11/10", "index0", "[0.0]"},
		{"lit", `"size":2,"lit":"1 2"`, "00/00", "index1", `"[]"`},
		{"lit", `"size":2,"lit":[[1,2]]`, "10/01", "rowcol1", "[[1,1],[2,2]]"},
	} {
		testkit.Want(t, c.field+" like "+c.model, written(c.field, "{"+c.model+"}", c.level, c.notation), c.want)
	}
}

func TestBlanksAndLabels(t *testing.T) {
	for model, want := range map[string]string{`"a"`: `""`, "7": "0", "-1.5": "0.0", "true": "false", "[1]": "[]",
		"null": "null"} {
		var value textfile.Value
		value.SetJSON(model, 0)
		blank := Blank(value)
		testkit.Want(t, model, blank.JSON(), want)
	}
	for text, want := range map[string]string{"L02": "L03", "9": "10", "w1-099": "w1-100", "7.0": "8", "v1.0": "v1.1"} {
		label, _ := LabelOf(text)
		testkit.Want(t, text, label.With(label.Number+1), want)
	}
	_, isLabel := LabelOf("The 39 Steps")
	testkit.Want(t, "that a name ends in a number", isLabel, false)
}
