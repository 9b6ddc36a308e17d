package pack

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"lightsout/internal/jsontree"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// value is a part of a pack that is being made up.
type value struct {
	key      string
	text     string // as JSON, or the bracket that opens it
	children []*value
	level    string // its board, if it is one
	board    *value // the child that holds that, unless it is bare
	isWorld  bool   // its key is a name that the maker chose
}

func scalar(key string, of any) *value {
	return &value{key: key, text: string(testkit.Must(json.Marshal(of)))}
}

func object(key string, members ...*value) *value {
	return &value{key: key, text: "{", children: members}
}
func array(key string, items ...*value) *value { return &value{key: key, text: "[", children: items} }

func (v *value) json() string {
	if v.text != "{" && v.text != "[" {
		return v.text
	}
	var parts []string
	for _, child := range v.children {
		if parts = append(parts, child.json()); v.text == "{" {
			parts[len(parts)-1] = jsontree.Quote(child.key) + ":" + parts[len(parts)-1]
		}
	}
	return v.text + strings.Join(parts, ",") + string(v.text[0]+2)
}

// all lists the value and those inside it that pass a test.
func (v *value) all(passes func(*value) bool) (found []*value) {
	if passes(v) {
		found = append(found, v)
	}
	for _, child := range v.children {
		found = append(found, child.all(passes)...)
	}
	return found
}

func (v *value) levels() []*value  { return v.all(func(v *value) bool { return v.level != "" }) }
func (v *value) objects() []*value { return v.all(func(v *value) bool { return v.text == "{" }) }

// madePack is a pack as a game maker might keep it.
type madePack struct {
	*rand.Rand
	format   string // json, jsonl, csv or parquet
	root     *value
	indent   string
	boardKey string
	form     string
	isBare   bool
	boards   map[string]bool
}

func (p *madePack) pick(choices ...string) string { return choices[p.IntN(len(choices))] }

func pickOf[T any](p *madePack, all []T) T { return all[p.IntN(len(all))] }

func (p *madePack) isTable() bool { return p.format == "csv" || p.format == "parquet" }

// makePack gives each level's board under a key, or under a usual one if that is "".
func makePack(seed uint64, boardKey string) *madePack {
	p := &madePack{Rand: rand.New(rand.NewPCG(seed, 52)), boardKey: boardKey, boards: map[string]bool{}}
	p.format, p.form = p.pick("json", "json", "json", "json", "jsonl", "csv", "parquet"),
		p.pick("text", "rows", "matrix")
	if boardKey == "" {
		p.boardKey, p.isBare = p.pick("board", "board", "Board", "grid", "layout"), p.format == "json" && p.IntN(5) == 0
	}
	switch shape := p.IntN(8); {
	case p.isTable():
		p.form, p.root = "text", p.list("", true)
		last := p.root.children[len(p.root.children)-1]
		last.children = append(last.children, scalar("remark", "a lone column would be a title"))
	case p.format == "jsonl" && shape < 2:
		p.root = array("", p.world(""), p.world(""))
	case p.format == "jsonl", shape == 0:
		p.root = p.list("", true)
	case shape == 1:
		p.root = array("", p.world(""), p.world(""))
	case shape == 2:
		p.root = p.world("")
	case shape == 3 && !p.isBare:
		p.root = p.withExtras(object("", p.keyed()...))
	case shape == 4 && !p.isBare:
		p.root = array("")
		for range 3 {
			p.root.children = append(p.root.children, object("", scalar("par", 4), p.level("puzzle")))
		}
	case shape == 5:
		p.root = p.withExtras(object("", p.named(p.world("Forest")), p.named(p.world("Caves"))))
	case shape == 6:
		p.root = p.withExtras(object("", p.named(p.list("easy", false)), p.named(p.list("hard", false))))
	default:
		p.root = p.withExtras(object("", array("worlds", p.world(""), p.world(""), p.world(""))))
	}
	return p
}

func (p *madePack) named(v *value) *value { v.isWorld = true; return v }

func (p *madePack) keyed() (levels []*value) {
	for i := range 2 + p.IntN(2) {
		levels = append(levels, p.named(p.level(fmt.Sprint(i+1))))
	}
	return levels
}

func (p *madePack) world(key string) *value {
	levels := p.list("levels", false)
	if !p.isBare && p.IntN(2) == 0 {
		levels = pickOf(p, []*value{p.list("stages", false), object("levels", p.keyed()...)})
	}
	return p.withExtras(object(key, scalar("name", "World"), levels))
}

func (p *madePack) list(key string, mayHaveHeading bool) *value {
	list := array(key)
	if mayHaveHeading && !p.isBare && p.IntN(3) == 0 {
		list.children = append(list.children, object("", scalar("name", "Chapter one")))
	}
	for range 1 + p.IntN(3) {
		list.children = append(list.children, p.level(""))
	}
	return list
}

func (p *madePack) level(key string) *value {
	side := 3 + 2*p.IntN(2)
	text := puzzle.NewBoard(puzzle.Size{Width: side, Height: side}, p.Uint64()|1).String()
	if p.boards[text] {
		return p.level(key)
	}
	p.boards[text] = true
	board := p.boardIn(p.boardKey, text)
	if p.isBare {
		board.level = text
		return board
	}
	level := object(key, board)
	level.level, level.board = text, board
	for _, own := range []*value{scalar("name", "A level"), scalar("id", p.IntN(99)), scalar("par", 5)} {
		if p.IntN(2) == 0 {
			level.children = append(level.children, own)
		}
	}
	return p.withExtras(level)
}

func (p *madePack) boardIn(key, text string) *value {
	rows := strings.Split(text, "/")
	switch p.form {
	case "rows":
		return scalar(key, rows)
	case "matrix":
		var matrix [][]any
		for _, row := range rows {
			matrix = append(matrix, nil)
			for _, cell := range strings.Split(row, "") {
				matrix[len(matrix)-1] = append(matrix[len(matrix)-1], map[string]any{"0": 0, "1": 1, "l": "l"}[cell])
			}
		}
		return scalar(key, matrix)
	}
	return scalar(key, text)
}

// withExtras adds some of the fields that makers keep for themselves.
func (p *madePack) withExtras(v *value) *value {
	extras := []*value{
		scalar("author", "me"), scalar("model_id", 1), scalar("targetMoves", 1), scalar("image", "img/7.png"),
		scalar("date", "12/25/2026"), scalar("mode", "easy"), scalar("tags", []string{"new", "short"}),
		object("meta", scalar("music", "calm"), object("author", scalar("note", "none"))),
		array("rewards", object("", scalar("coins", 5)), object("", scalar("coins", 9))),
	}
	if v.level == "" && v.children[0].level == "" {
		extras = append(extras, object("theme", scalar("board", "wood"), scalar("lit", "#ffcc00")))
	}
	for _, extra := range extras {
		if p.IntN(4) == 0 {
			v.children = append(v.children, extra)
		}
	}
	return v
}

func (p *madePack) bytes() []byte {
	indented := func(v *value) string {
		var text bytes.Buffer
		if p.indent == "" {
			return v.json()
		}
		testkit.Check(json.Indent(&text, []byte(v.json()), "", p.indent))
		return text.String()
	}
	var file bytes.Buffer
	switch p.format {
	case "json":
		file.WriteString(indented(p.root))
	case "jsonl":
		for _, line := range p.root.children {
			file.WriteString(indented(line) + "\n")
		}
	case "csv":
		testkit.Check(csv.NewWriter(&file).WriteAll(p.table()))
	default:
		table := p.table()
		var columns []parquetfile.RecordColumn
		for _, name := range table[0] {
			columns = append(columns, parquetfile.RecordColumn{Name: name})
		}
		records := parquetfile.NewRecords(&file, columns)
		batch := records.NewBatch()
		for _, row := range table[1:] {
			for _, cell := range row {
				batch.AddText(cell)
			}
			batch.EndRecord()
		}
		testkit.Check(cmp.Or(records.Write(batch), records.Close()))
	}
	return file.Bytes()
}

// table has a header, and then the rows. Objects and lists are written in their cells as JSON.
func (p *madePack) table() [][]string {
	table := [][]string{nil}
	for _, row := range p.root.children {
		for _, member := range row.children {
			if !slices.Contains(table[0], member.key) {
				table[0] = append(table[0], member.key)
			}
		}
	}
	for _, row := range p.root.children {
		cells := make([]string, len(table[0]))
		for _, member := range row.children {
			cells[slices.Index(table[0], member.key)] = jsontree.Plain(member.json())
		}
		table = append(table, cells)
	}
	return table
}
