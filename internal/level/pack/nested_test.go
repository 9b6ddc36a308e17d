package pack

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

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
		{none, `{"1":` + one + `,"2":` + full + `}`, both + "\n~ *3x3 from *, with *"},
		{none, `[[` + one + `],[[` + full + `]]]`, both},
		{none, `{"board":"110/100/000","bonus":[` + full + `],"history":["111/111/111","x"]}`,
			"B\n~ *not used: bonus, history *"},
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
	testkit.Want(t, "a late doubt", strings.Contains(got, `"worlds.torus" looks like`), true)
}

func TestARowWithNoBoardIsSkippedUnlessItLooksDamaged(t *testing.T) {
	checkReadings(t, []reading{
		{none, "name,board,par\nWorld 1,,\nA,110/100/000,1\nB,,TBD", "B=1\n~ *skipped 2 rows with no board"},
		{none, "name,board,par\nA,,1\n110/100/000,,\nC,110/100/000,", "! *line 2*board is empty*\n! *line 3*\nB"},
		{with(none, "index0"), `[{"size":3,"scramble":[0]},{"size":3},{"size":3,"scramble":[0],"par":9}]`,
			"B\nB=9\n~ *skipped 1 row with no board"},
		{none, `[{"bord":"110/100/000"},{"par":1},{"board":null},` + one + `]`, "! *board=bord\n! *\nB"},
		{none, `{"1":` + one + `,"2":{"par":9},"ui":{"dark":true}}`, "B\n! *no field holds a board; *"},
	})
}

func TestDoubtGoesByNameAndValue(t *testing.T) {
	for column, way := range map[string]string{
		"Wrap?,yes": "wrap='Wrap?'", "torus,true": "wrap=torus", "wrapAround,1": "wrap=wrapAround",
		"Torus,x": "wrap=Torus", "isTORUS,WAHR": "wrap=isTORUS", "neighborType,x": "rule=neighborType",
		"type,torus": "game=type", "kind,wraparound": "game=kind", "litOnly2,✓": "lit_only=litOnly2",
		"model,1": "", "model_id,hex": "", "targetMoves,1": "", "Star goal,1": "", "Hard mode,1": "", "Variant,1": "",
		"Torus,FALSCH": "", "mode,no wrap": "", "ruler,x": "", "prototype,torus": "",
		"numColours,3": "states=numColours",
		"mode,wrap":    "game=mode", "Game Variant,torus": "game='Game Variant'", "colors,3": "states=colors",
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
		{none, `{"board":"110/100/000","modes":["easy","wrap"]}`, "! *say so with --wrap, *--column modes="},
		{flags("wrap", "true"), `{"board":"110/100/000","modes":["wrap"],"Torus":"kyllä vain"}`, "B wrap"},
		{none, "board,Torus\n110/100/000,sure", "! *say so with --wrap*"},
		{none, "board,wrap\n110/100/000,x", "! *not true or false*"},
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

func TestTextThatCouldBeReadInTwoWays(t *testing.T) {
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

const torus = `"111/100/100"`

func at(paths ...string) Options { return Options{Levels: paths} }

func TestWhereTheLevelsAreMayBeInDoubt(t *testing.T) {
	const lists, keyed = `{"levels":["110/100/000"],` + "\n" + `"solutions":["100/000/000"]}`,
		`{"Cross":` + one + `,"Solution":` + full + `}`
	checkReadings(t, []reading{
		{none, lists, "! pack line 2: *not, add --levels levels; if they are, add --levels levels --levels solutions"},
		{at("levels"), lists, "B\n~ *from levels; not used: solutions *"},
		{at("levels", "solutions"), lists, "B\n100/000/000"},
		{none, keyed, "! *add --levels '*'; if not*"},
		{at("*"), keyed, "B\n111/111/111=9"},
		{at("Cross"), keyed, "B\n~ *not used: Solution *"},
		{none, one + "\n" + `{"icons":["010/111/010"]}` + "\n" + `{"more":[` + full + `]}`,
			"B\n! pack line 2: *not, add --levels . --levels more; *"},
		{at(".", "more"), one + "\n" + `{"icons":["010/111/010"],"more":[` + full + `]}`, "B\n111/111/111=9"},
		{none, `{"a":["110/100/000",` + full + `]}`, "B\n111/111/111=9"},
		{none, `{"games":[` + one + `],"Fields":{"Board":[` + full + `]}}`, "B\n111/111/111=9"},
		{none, `{"layout":"010/111/010","levels":[` + one + `]}`, "! *also a list called \"levels\"*--levels*"},
		{at("levels"), `{"layout":"010/111/010","levels":[` + one + `]}`, "B"},
		{none, `[{"start":` + one + `,"goal":` + full + `}]`, "! *may belong to another*"},
		{flags("column", "goal=goal.board"), `[{"start":` + one + `,"goal":` + full + `}]`, "B goal=on"},
		{at("[].start"), `[{"start":` + one + `,"target":` + full + `}]`, "! *--column goal=target.board*"},
		{none, `{"1":{"start":"110/100/000"},"2":{"start":"010/111/010"}}`, "! *board=start; *\n! *board=start; *"},
		{none, `{"1":{"start":"11/10"},"2":{"start":"01/11"}}`, "! *name it with --column board=start"},
		{none, `{"1":` + one + `,"2":{"board":"oops"}}`, "B\n! *stray*"},
		{none, `{"a":"110/100/000","b":"111/111/111","c":"010/111/010"}`, "! *--levels if each is a level"},
		{at("*"), `{"a":"110/100/000","b":"111/111/111","by":"me"}`, "B\n111/111/111"},
	})
}

func TestAPathPicksLevels(t *testing.T) {
	const worlds = `{"wrap":true,"worlds":[{"levels":[` + one + `,"111/111/111"]},{"levels":["11/10","01/11"]}]}`
	checkReadings(t, []reading{
		{at("worlds[0].levels"), worlds, "B wrap\n111/111/111 wrap\n~ *skipped 1 item outside --levels"},
		{at("Worlds[1]"), worlds, "11/10 wrap\n01/11 wrap"},
		{at("*[].levels[1]"), worlds, "111/111/111 wrap\n01/11 wrap\n~ *skipped 2 items outside --levels"},
		{at("worlds[2].levels"), worlds, "! *--levels 'worlds[2].levels' names no levels*"},
		{at("world"), worlds, "! *names no levels*"},
		{at("[1]"), `["11/10","110/100/000",` + full + `]`, "B"},
		{at("[0].a.b"), `[{"a.b":[` + one + `]},{"a.b":[` + full + `]}]`, "B"},
		{at("levels"), "board\n110/100/000", "B\n! *names no levels*"},
		{at("levels"), `{"settings":[{"wrap":true}],"levels":[` + one + `]}`, "! *looks like the game's wrap*"},
		{at("levels"), `{"icons":[{"cells":"010/111/010"}],"levels":["11/10"]}`, "11/10"},
	})
}

func TestARowHasTheFieldsOfTheObjectsAroundIt(t *testing.T) {
	const worlds = `{"title":"T","worlds":[{"name":"W","par":7,"torus":true,"levels":[{"board":` + torus + `}]}]}`
	options := flags("column", "wrap=worlds.torus", "column", "name=worlds.name")
	options.KeepInput, options.Carried = true, []string{"title"}
	for level, err := range Text(strings.NewReader(worlds), "pack", options).Levels() {
		in := testkit.Must(level, err).Input
		testkit.Want(t, "the fields", level.Name+in.Find("title").Text+in.Find("*.par").Text, "WT7")
		testkit.Want(t, "a world's field by its own name", in.Find("par"), nil)
	}
	checkReadings(t, []reading{
		{options, worlds, "111/100/100 wrap\n~ *; not used: worlds.par (*"},
		{none, worlds, "! *--column wrap=worlds.torus, or pass it over with --column worlds.torus="},
		{flags("column", "wrap=torus"), worlds, "111/100/100 wrap"},
		{flags("column", "worlds.torus=", "column", "min_presses=par"), worlds, "111/100/100\n! *names no field*"},
		{none, `{"a":{"torus":1,"l":[` + one + `]},"b":{"l":[` + one + `]}}`, "! *--column wrap='*.torus'*"},
		{flags("column", "worlds.drafts="), `{"worlds":[{"drafts":["11/10"],"levels":[` + one + `]}]}`, "B"},
		{none, `[{"par":9,"puzzle":` + one + `}]`, "B=9\n~ *from [].puzzle, with \"par\" as the claimed minimum"},
		{flags("column", "min_presses=best"), `[{"best":9,"puzzle":` + one + `}]`, "B=9"},
		{none, `{"par":9,"levels":[` + one + `]}`, "B\n~ *not used: par *"},
		{none, `{"par":9,"a":` + one + `,"b":` + one + `}`, "B\nB"},
	})
}

func TestNoPlaceHidesAPartOfTheGame(t *testing.T) {
	const level, doubt = `{"board":` + torus + `}`, "*looks like the game's wrap; say so with --wrap, or pass it over *"
	checkReadings(t, []reading{
		{none, `{"pack":"x","wrap":true}` + "\n" + level, "! pack line 1: it has no board, but " + doubt},
		{flags("wrap", "true"), `{"pack":"x","wrap":true}` + "\n" + level, "111/100/100 wrap"},
		{flags("column", "wrap="), `{"pack":"x","wrap":true}` + "\n" + level, "111/100/100"},
		{none, level + "\n" + `{"torus":"x"}`, "111/100/100\n! pack line 2: " + doubt},
		{none, "name,board,wrap\nOne,,\nTwo,,yes\nA,111/100/100,", "! pack line 3: " + doubt},
		{none, "name,board,wrap\nOne,,yes\nA,11/10,yes\nTwo,,\nB,11/10,", "11/10 wrap\n11/10"},
		{none, `{"cols":8,"rows":2}` + "\n" + `{"board":"1100000010000000"}`, "! *say so with --size*"},
		{none, `{"settings":[{"wrap":true}],"levels":[` + level + `]}`, "! " + doubt + "--column settings="},
		{none, `{"board":` + torus + `,"par":{"wrap":true}}`, "! *--column wrap=par.wrap*"},
		{none, `[{"board":"001/011/111","end":{"board":"111/111/111"}}]`, "! *--column goal=end.board*"},
		{none, `{"board":"110/100/000","hints":[{"grid":"111/111/111"}]}`, "B"},
		{none, `{"levels":[{"board":"11/10","fields":{"torus":1}}],"games":{"2x2":{"step_presses":[],"goal":"11/11"}}}`,
			"11/10"},
	})
}

func TestWordsAndColoursAreNoBoards(t *testing.T) {
	checkReadings(t, []reading{
		{none, `{"theme":{"lit":"#ffcc00","board":"wood"},"levels":["110/100/000"]}`, "B"},
		{none, `{"theme":{"lit":"rgb(1, 2, 3)","board":"img/oak.png"},"scramble":"random","a":` + one + `}`, "B"},
		{none, `{"lit":"#000"}` + "\n" + `{"board":"110/100/000","lit":"yellow"}`, "B"},
		{none, `{"size":3,"board":"wood","lit":"R1C1 R1C2 R2C1"}`, "B"},
		{none, `{"symbols":"RGB","a":[{"board":"RG/BB"}],"b":[{"board":"rgbgbrbrg"}]}`,
			"01/22 states=3\n012/120/201 states=3"},
		{with(none, "rowcol0"), `[{"size":{"cols":3,"rows":1},"lit":[{"row":0,"col":0},{"column":1,"row":0}]}]`,
			"110/"},
		{none, `{"size":{"width":3,"depth":1},"board":"110"}`, "! *is not a size*"},
	})
}

func TestAnIndentedMatrixIsOneBoardAtAnySize(t *testing.T) {
	row := "[" + strings.Repeat("\n                1,", 255) + "0]"
	got := outcome(`{"levels":[[`+strings.Repeat(row+",", 255)+row+"]]}", none)
	_, summary, _ := strings.Cut(got, "~ ")
	testkit.Want(t, "the summary", summary, "read 1 board of 256x256 from levels")
}

func TestARefusalSaysWhatToDo(t *testing.T) {
	checkReadings(t, []reading{
		{none, "name;grid;par\n\"two\nlines\";110/100/000;1", "B=1"},
		{none, `[{"board":"110/100/000","time":NaN}]`, "! *NaN is not JSON; write null*"},
		{none, "name,board,par\na,110/100/000,5\nTotal,,5", "B=5\n! *delete the row"},
	})
}

func TestEdgesOfReadingFields(t *testing.T) {
	const level = `{"board":"110/100/000"`
	checkReadings(t, []reading{
		{none, level + `,"par":[1,3,5]}`, "B"},
		{none, level + `,"by":"me","par":{"gold":1}}`, "B\n~ *(--column min_presses=par.gold uses that as the claim)"},
		{none, level + `,"size":{"cols":3,"rows":3}}`, "B\n~"},
		{none, `{"width":9}` + "\n" + `{"board":"110100000"}`, "! pack line 1: it has no board, but \"width\"*"},
		{none, `{"game":"3x3 wrap","levels":[` + level + `,"wrap":false}]}`, "B"},
		{none, `[` + level + `},{"board":"wood"}]`, "B\n! pack line 1: *stray*"},
		{none, `[` + level + `},{"board":"#fc0"}]`, "B"},
		{none, `{"theme":{"layout":["left","right"]},"levels":["11/10"]}`, "11/10"},
		{none, `{"grid":[[1,1,0],[1,0,0],[0,0]]}`, "! pack line 1: row 3 has 2 cells*"},
	})
	wrapped := strings.NewReader(`[{"title":"a","name":"b","puzzle":` + level + `}}]`)
	testkit.Want(t, "the chosen name", levelsIn(wrapped, flags("column", "name=title")), "1:a:110/100/000:-1")
}

func TestAFaultThatCutsAPackShortEndsTheReading(t *testing.T) {
	endless := io.MultiReader(strings.NewReader("11/10\n# game: nonsense\n"), iotest.ErrReader(io.ErrNoProgress))
	s := &sink{most: recordsInBatch, handOver: func() bool { return true }}
	newParser(s, Options{IsAllThere: true}).parse(endless)
	testkit.Want(t, "the last entry", s.entries[len(s.entries)-1].Line, 2)
}
