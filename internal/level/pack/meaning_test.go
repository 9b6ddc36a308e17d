package pack

import (
	"bytes"
	"flag"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
)

// These are the four properties that say what a pack means, whatever its shape.

var program = flag.String("program", "", "hold this build of lightsout to the properties, in place of the package")

// read returns each level's board and game, sorted, or else the first error. It takes flags as an error writes them.
func (p *madePack) read(given ...string) (levels []string, refusal string) {
	file, options := p.bytes(), flags()
	var arguments []string
	for _, text := range given {
		name, value, _ := strings.Cut(strings.TrimPrefix(strings.ReplaceAll(text, "'", ""), "--"), " ")
		field, column, _ := strings.Cut(value, "=")
		switch name {
		case "column":
			options.Columns[FieldName(field)] = column
		case "levels":
			options.Levels = append(options.Levels, value)
		default:
			value = "true"
			testkit.Check(options.Game.Set(name, value))
		}
		arguments = append(arguments, "--"+name+"="+value)
	}
	if *program != "" {
		return readByProgram(file, arguments)
	}
	all := Text(bytes.NewReader(file), "pack", options).Levels()
	if p.format == "parquet" {
		all = Parquet(testkit.Must(parquetfile.NewRecordReader(bytes.NewReader(file), int64(len(file)))), "pack",
			options).Levels()
	}
	for level, err := range all {
		if err != nil {
			return nil, err.Error()
		}
		levels = append(levels, level.Board.String()+"\t"+level.Game.String())
	}
	return slices.Sorted(slices.Values(levels)), ""
}

func readByProgram(file []byte, arguments []string) (levels []string, refusal string) {
	var stderr strings.Builder
	command := exec.Command(*program, append(arguments, "solve", "-q", "--fields=board,game", "--format=tsv")...)
	command.Stdin, command.Stderr = bytes.NewReader(file), &stderr
	stdout, _ := command.Output()
	if command.ProcessState.ExitCode() == 2 {
		return nil, stderr.String()
	}
	return slices.Sorted(slices.Values(strings.Split(strings.TrimSpace(string(stdout)), "\n")[1:])), ""
}

// want lists the levels of the pack, of which those inside a value are on the torus.
func (p *madePack) want(torus *value) (levels []string) {
	for _, level := range p.root.levels() {
		text := level.level + "\t" + testkit.Board(level.level).Size().String()
		if torus != nil && slices.Contains(torus.levels(), level) {
			text += " wrap"
		}
		levels = append(levels, text)
	}
	return slices.Sorted(slices.Values(levels))
}

func eachSeed(t *testing.T, count uint64, try func(seed uint64) (p *madePack, fault string)) {
	t.Parallel()
	failures := 0
	for seed := range count {
		if p, fault := try(seed); fault != "" {
			if failures++; failures <= 3 {
				t.Errorf("seed %d, %s: %.300s\n%.1500s", seed, p.format, fault, p.root.json())
			}
		}
	}
	if failures > 0 {
		t.Errorf("%d of %d packs fail", failures, count)
	}
}

var longText = `"` + strings.Repeat("some words ", 100_000) + `"`

func TestSizeIndentationOrderAndNamesChangeNoLevel(t *testing.T) {
	eachSeed(t, 1000, func(seed uint64) (*madePack, string) {
		p := makePack(seed, "")
		p.indent = p.pick("", " ", "\t\t")
		objects := p.root.objects()
		if seed%20 == 0 && objects != nil {
			padded := pickOf(p, objects)
			padded.children = append(padded.children, &value{key: "story", text: longText})
		}
		for _, object := range objects {
			p.Shuffle(len(object.children), func(i, j int) {
				object.children[i], object.children[j] = object.children[j], object.children[i]
			})
		}
		if worlds := p.root.all(func(v *value) bool { return v.isWorld }); worlds != nil {
			pickOf(p, worlds).key = p.pick("Fields", "games", "Grid", "Torus", "Size", "settings", "a.b", "name")
		}
		if got, refusal := p.read(); !slices.Equal(got, p.want(nil)) {
			return p, refusal + strings.Join(got, ", ")
		}
		return p, ""
	})
}

func TestWrapAnywhereMakesATorusOrIsRefused(t *testing.T) {
	eachSeed(t, 1500, func(seed uint64) (*madePack, string) {
		p := makePack(seed, "")
		if p.root.objects() == nil {
			return p, ""
		}
		parent := pickOf(p, p.root.objects())
		parent.children = slices.Insert(parent.children, p.IntN(len(parent.children)+1), scalar("wrap", true))
		got, refusal := p.read()
		if refusal == "" && (parent.levels() == nil || !slices.Equal(got, p.want(parent))) {
			return p, strings.Join(got, ", ")
		}
		return p, ""
	})
}

// damage mistypes the board of one level, or its key.
func (p *madePack) damage() {
	level := pickOf(p, p.root.levels())
	board, at := level.board, p.IntN(len(level.level)/2)
	if p.isBare {
		board = level
	}
	for level.level[at] == '/' {
		at++
	}
	if !p.isBare && p.IntN(2) == 0 {
		board.key = p.pick("bord", "gird", "boards2", "x")
	} else {
		board.text = p.boardIn("", level.level[:at]+p.pick("l", "", "11")+level.level[at+1:]).text
	}
}

func TestADamagedLevelIsRefused(t *testing.T) {
	eachSeed(t, 1500, func(seed uint64) (*madePack, string) {
		p := makePack(seed, "")
		if p.damage(); seed%30 == 0 && p.root.text == "{" {
			p.root.children = append(p.root.children, &value{key: "story", text: longText})
		}
		if got, refusal := p.read(); refusal == "" {
			return p, strings.Join(got, ", ")
		}
		return p, ""
	})
}

var (
	oneFlag     = regexp.MustCompile(`--column [^ =]+=[^ ,;\n]*|--levels ('[^']+'|\w[^ ,;]*|\.)|--wrap`)
	advisedWays = regexp.MustCompile(`(add|with) ((` + oneFlag.String() + `) ?)+`)
)

// shortWay follows every way that the errors advise, and returns any that ends in fewer levels.
func (p *madePack) shortWay(given []string) []string {
	const mostFlags = 6
	got, refusal := p.read(given...)
	if refusal == "" && len(got) < len(p.root.levels()) {
		return append(given, "")
	}
	for _, way := range advisedWays.FindAllString(refusal, -1) {
		more := oneFlag.FindAllString(way, -1)
		if len(given) < mostFlags && !slices.Contains(given, more[0]) {
			if short := p.shortWay(slices.Concat(given, more)); short != nil {
				return short
			}
		}
	}
	return nil
}

func TestAdviceNeverLosesALevel(t *testing.T) {
	eachSeed(t, 1500, func(seed uint64) (*madePack, string) {
		p := makePack(seed, []string{"", "start"}[seed%2])
		worlds := p.root.all(func(v *value) bool { return v.isWorld })
		switch objects := p.root.objects(); {
		case seed%8 == 0:
			p.damage()
		case seed%8 == 2 && p.root.text == "{":
			p.root.children = append(p.root.children, scalar("solutions", []string{"100/000/000"}))
		case seed%8 == 4 && worlds != nil:
			pickOf(p, worlds).key = p.pick("Solution", "goal", "Target")
		case seed%8 >= 6 && objects != nil:
			parent := pickOf(p, objects)
			parent.children = append(parent.children, scalar("Torus", "x"))
		}
		return p, strings.Join(p.shortWay(nil), " ")
	})
}
