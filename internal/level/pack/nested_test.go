package pack

import (
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func with(options Options, notation string) Options {
	byName, _ := puzzle.PressNotations()
	options.PressesAs = byName[notation]
	return options
}

const (
	one  = `{"board":"110/100/000"}`
	full = `{"board":"111/111/111","par":9}`
)

func TestLevelsAreFoundAtAnyDepth(t *testing.T) {
	const both = "B\n111/111/111=9"
	checkReadings(t, []reading{
		{none, `{"tutorial":[` + one + `],"worlds":[{"levels":[` + full + `]}]}`,
			both + "\n~ read 2 levels of 3x3 from tutorial and worlds[].levels, *"},
		{none, `{"1":` + one + `,"2":` + full + `}`, both + "\n~ *from the keys of the file, *"},
		{none, `[[` + one + `],[[` + full + `]]]`, both},
		{none, `{"board":"110/100/000","bonus":[` + full + `],"history":["111/111/111","x"]}`, both},
		{none, `{"worlds":[["110/100/000"],[[[1,1],[1,0]]]],"tags":[["a","b"]]}`, "B\n11/10"},
		{none, `{"easy":[["110","100","000"]],"states":3,"hard":["120/100/000"]}`, "B states=3\n120/100/000 states=3"},
		{none, `{"layout":"wide","ui":{"grid":{"gap":2}},"a":{"layout":"110/100/000"}}`, "B"},
		{none, `{"board":"110/100/000","cells":[{"lit":true}],"solution":{"grid":"100/000/000"}}`, "B"},
		{flags("column", "drafts="), `{"drafts":[` + full + `],"levels":[` + one + `]}`, "B"},
		{none, `{"a":{"grid":"1l0/100/000"}}`, "! *stray 'l'*"},
		{none, strings.Repeat(`{"a":`, 64) + one + strings.Repeat("}", 64), "! *nested past the limit of 64 deep"},
	})
	testkit.Want(t, "the names", levelsIn(strings.NewReader(`{"a":`+one+",\n"+`"b":{"name":"c","board":"1"}}`), none),
		"1:a:110/100/000:-1\n2:c:1:-1")
}

func TestEachPartOfTheGameIsFromTheNearestObject(t *testing.T) {
	checkReadings(t, []reading{
		{with(none, "index0"), `{"size":5,"worlds":[{"wrap":true,"levels":[{"scramble":[0,6]}]}]}`,
			"10001/01100/01000/00000/10000 wrap"},
		{none, `{"w":[{"l":[` + one + `],"wrap":false},{"l":[` + one + `]}],"wrap":true,"rule":"x"}`, "B x\nB x wrap"},
		{none, `{"game":"3x3 x","w":[{"wrap":true,"l":[` + one + `]},{"game":"3x3","l":[` + one + `]}]}`,
			"B x wrap\nB"},
		{none, `{"size":4,"w":{"cols":3,"l":[` + one + `]}}`, "B"},
		{none, `{"size":[3,3],"wrap":"Y","goal":"all on","levels":["110100000"]}`, "B wrap goal=on"},
		{none, `{"size":[2,3],"levels":["110/100"]}`, "110/100"},
		{none, `{"size":[2,3],"levels":["110100"]}`, "! *is not a size*"},
	})
}

func TestALongPackIsNestedInTheSameWay(t *testing.T) {
	const count = 50_000
	many := strings.Repeat(one+",", count-1) + one
	data := `"data":[` + strings.Repeat("1234567,", 1<<18) + `0],`
	got := outcome(`{`+data+`"wrap":true,"worlds":[{"a":[`+many+`]},{"rule":"x","b":[`+many+`]}],"last":`+full+`}`,
		none)
	testkit.Want(t, "the first world", strings.Count(got, "000 wrap\n"), count)
	testkit.Want(t, "the second", strings.Count(got, "000 x wrap\n"), count)
	testkit.Want(t, got[len(got)-300:], strings.Contains(got, "=9 wrap\n~") && !strings.Contains(got, "!"), true)
	got = outcome(`{"worlds":[{"a":[`+many+`],"torus":true}]}`, none)
	testkit.Want(t, "a late doubt", strings.Contains(got, `"torus" looks like`), true)
}

func TestARowWithNoBoardIsSkippedUnlessItLooksDamaged(t *testing.T) {
	checkReadings(t, []reading{
		{none, "name,board,par\nWorld 1,,\nA,110/100/000,1\nB,,TBD", "B=1\n~ *skipped 2 rows with no board"},
		{none, "name,board,par\nA,,1\n110/100/000,,\nC,110/100/000,", "! *line 2*board is empty*\n! *line 3*\nB"},
		{with(none, "index0"), `[{"size":3,"scramble":[0]},{"size":3},{"size":3,"scramble":[0],"par":9}]`,
			"B\nB=9\n~ *skipped 1 row with no board"},
		{none, `[{"bord":"110/100/000"},{"par":1},{"board":null},` + one + `]`, "! *board=bord\n! *\nB"},
		{none, `{"1":` + one + `,"2":{"par":9},"ui":{"dark":true}}`, "B\n! *no field holds a board"},
	})
}

func TestDoubtGoesByNameAndValue(t *testing.T) {
	for column, way := range map[string]string{
		"Wrap?,yes": "wrap='Wrap?'", "torus,true": "wrap=torus", "wrapAround,1": "wrap=wrapAround",
		"mode,wrap": "game=mode", "Game Variant,torus": "game='Game Variant'", "colors,3": "states=colors",
		"target,all on": "goal=target", "neighbourhood,moore": "rule=neighbourhood",
		"torus,false": "", "target,30": "", "mode,easy": "", "colors,2": "", "font_size,12": "", "mode,cross": "",
		"hint,100/000/000": "",
	} {
		name, value, _ := strings.Cut(column, ",")
		text := "board," + name + "\n110/100/000," + value
		if way == "" {
			checkReadings(t, []reading{{none, text, "B"}})
			continue
		}
		field, written, _ := strings.Cut(way, "=")
		checkReadings(t, []reading{
			{none, text, "! *use it with --column " + way + ", or pass it over with --column " + written + "="},
			{flags("column", FieldName(name)+"="), text, "B"},
			{flags("column", field+"="+name), text, "B *"},
		})
	}
	checkReadings(t, []reading{
		{none, `{"background":{"size":"cover"},"levels":[` + one + `]}`, "B"},
		{none, `{"a":{"b":{"Torus":true}},"w":[{"levels":[` + one + `]}]}`, "! *--column wrap=a.b.Torus, *"},
		{flags("column", "a="), `{"a":{"b":{"Torus":true}},"w":[{"levels":[` + one + `]}]}`, "B"},
		{flags("column", "wrap=a.b.torus"), `{"a":{"b":{"Torus":true}},"w":[{"levels":[` + one + `]}]}`, "B wrap"},
	})
}

func TestABoardMayBeItsLitCells(t *testing.T) {
	index, pairs := with(none, "index0"), with(none, "rowcol0")
	checkReadings(t, []reading{
		{index, `{"size":3,"lit":[0,1,3]}`, "B"},
		{pairs, `{"size":3,"goal":"on","lit":[[0,0],[0,1],[1,0]]}`, "B goal=on"},
		{index, `{"game":"merlin","layout":"wide","lit":[0,1,3]}`, "B"},
		{flags("size", "3", "column", "lit=cells"), "cells,by\n\"['R1C1', 'R1C2', 'R2C1']\",me", "B"},
		{index, `{"size":3,"lit":[]}`, "000/000/000"},
		{index, "board,lit\n110/100/000,3", "B"},
		{index, `{"board":"110/100/000","lit":[0]}`, "! *which is not its board*--column lit="},
		{index, `{"size":3,"lit":[0,0]}`, "! *twice"},
		{index, `{"lit":[0]}`, "! *--size"},
		{pairs, `{"size":3,"lit":[[0,0,1],[1,1,1]]}`, "! *a bracket holds whole pairs*"},
	})
}

func TestWhatWasOnceGuessed(t *testing.T) {
	const ruled = "|*|*|-|\n|-|-|-|\n|*|-|-|\n|-|-|-|"
	checkReadings(t, []reading{
		{none, ruled, "! *line 2: this may be a Markdown ruler or a dark row, so give --size"},
		{flags("size", "3"), ruled, "B"},
		{flags("size", "3x4"), ruled, "110/000/100/000"},
		{none, "\"Level\nname\",board\na,110/100/000", "B\n~ read 1 level of 3x3; not used: Level*\n*"},
		{none, "name,board,\"Notes\n(optional)\"\na,110/100/000,x\nb,1/00,", "B\n! *line 4*"},
		{none, "board,par\n110/100/000,\"1,000\"\n110/100/000,\"5,0\"", "B=1000\nB=5"},
		{none, "[[0,0],[1,2],[2,2]]", "! *--states 3 would take it for a 2x3 board of 3 states"},
		{none, "{{1,1},{1,0}}", "! *this layout is not read*"},
		{none, "const a = [[1,1],[1,0]];", "! *this layout is not read*"},
		{none, "levels = [\n[[1,1],[1,0]],\n[[0,1],[1,1]],\n]", "! *holds rows of its own*this layout is not read*"},
		{none, "#> 1 1 0\n#> 1 0 0", "! *this layout is not read*"},
		{none, "2\n110\n100\n000\n010\n111\n010", "! *--size 3x3 would take that for 2 boards"},
		{none, "\x80uro\n110/100/000", "! *not UTF-8*"},
	})
}
