package pack

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

type writer struct {
	*rand.Rand
	style string // the latest
}

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// notation returns one way to write boards, on one line or several.
func (w *writer) notation() func(puzzle.Board) string {
	symbols, gap := []rune(w.pick("01", "01", "-x", ".#", "·●", ".*", "-X")), w.pick("", "", " ", ",", ", ", "\t")
	style := w.pick("joined", "joined", "grid", "grid", "flat", "cells", "matlab", "json", "indented", "strings",
		"brackets", "spaced")
	w.style = style
	rowEnd, cellEnd := w.pick("/", "|", ";", " / "), w.pick(";", "|")
	return func(board puzzle.Board) string {
		var rows, numbers []string
		for row := range strings.SplitSeq(strings.TrimSuffix(board.String(), "/"), "/") {
			cells := strings.Split(row, "")
			numbers = append(numbers, strings.Join(cells, ","))
			for i, cell := range cells {
				cells[i] = string(symbols[cell[0]-'0'])
			}
			rows = append(rows, strings.Join(cells, map[bool]string{false: gap, true: cellEnd}[style == "cells"]))
		}
		nested := "[[" + strings.Join(numbers, "],[") + "]]"
		var indented bytes.Buffer
		testkit.Check(json.Indent(&indented, []byte(nested), "", "  "))
		return map[string]string{
			"joined": strings.Join(rows, rowEnd), "grid": strings.Join(rows, "\n"), "cells": strings.Join(rows, "\n"),
			"flat": strings.Join(rows, gap), "spaced": strings.Join(rows, "\n\n"),
			"matlab": "b = [" + strings.Join(numbers, ";\n") + "];",
			"json":   nested, "indented": indented.String(), "strings": string(testkit.Must(json.Marshal(rows))),
			"brackets": "[" + strings.Join(numbers, "]\n[") + "]",
		}[style]
	}
}

// extraFields have names that hint at the game or the claim, and values that would change them.
var extraFields = [][2]string{{"target", "gold"}, {"torus", "false"}, {"colors", "2"}, {"best", "4"}, {"note", "a, b"}}

// pack writes the levels in a random way. It reports whether that includes their claims, and names any extra fields.
func (w *writer) pack(levels []Level) (text string, claimed bool, unused []string) {
	var values []string
	for _, extra := range extraFields {
		if w.IntN(3) == 0 {
			unused, values = append(unused, extra[0]), append(values, extra[1])
		}
	}
	write, claimed := w.notation(), w.IntN(2) == 0
	board, claim := w.pick("board", "Board", "grid", "pattern"),
		w.pick("min_presses", "Par", "moves", "optimalMoves", "Min Presses")
	var out strings.Builder
	out.WriteString(w.pick("", "", "", "My levels, 2026\n\n", "# made by hand\n", "\n"))
	switch w.pick("text", "text", "csv", "json") {
	case "csv":
		rows := csv.NewWriter(&out)
		rows.Comma = rune(w.pick(",", ";", "\t", "|")[0])
		testkit.Check(rows.Write(append([]string{"Level", board, claim}, unused...)))
		for i, level := range levels {
			row := []string{fmt.Sprint(i + 1), write(level.Board), fmt.Sprint(level.Claims[0].Presses)}
			testkit.Check(rows.Write(append(row, values...)))
		}
		rows.Flush()
		return out.String(), true, unused
	case "json":
		var records []any
		for _, level := range levels {
			var value any = write(level.Board)
			if text := value.(string); text[0] == '[' && json.Valid([]byte(text)) {
				value = json.RawMessage(text)
			}
			if claimed {
				object := map[string]any{board: value, claim: level.Claims[0].Presses}
				for i, name := range unused {
					object[name] = values[i]
				}
				value = object
			}
			records = append(records, value)
		}
		if !claimed {
			unused = nil
		}
		var whole any = records
		if w.IntN(2) == 0 {
			whole, unused = map[string]any{"title": "Pack", "levels": records}, append(unused, "title")
		}
		out.Write(testkit.Must(json.MarshalIndent(whole, "", w.pick("", "\t", "  "))))
		return out.String(), claimed, unused
	}
	heading, indent, between := w.pick("Level %d (%d moves)", "Level %d (%d presses):"), w.pick("", "  ", "\t"),
		w.pick("\n\n", "\n\n\n")
	if sample := write(levels[0].Board); !strings.Contains(sample, "\n") && !claimed {
		between = w.pick("\n", between)
	} else if strings.Contains(sample, "\n\n") {
		between = "\n\n\n"
	}
	for i, level := range levels {
		if claimed {
			fmt.Fprintf(&out, heading+"\n", i+1, level.Claims[0].Presses)
		}
		out.WriteString(indent + strings.ReplaceAll(write(level.Board), "\n", "\n"+indent) + between)
	}
	return out.String(), claimed, nil
}

// randomPack is some levels, written in a random way.
type randomPack struct {
	Text   string
	Size   string   // the flag to read it with, or ""
	Want   []string // each level's board, and any claim
	Unused []string
	// IsAmbiguous says that the same text could stand for other boards.
	IsAmbiguous bool
}

func (w *writer) randomPack() (p randomPack) {
	size := puzzle.Size{Width: 2 + w.IntN(8), Height: 2 + w.IntN(8)}
	if w.IntN(2) == 0 {
		size.Height = size.Width
	}
	levels := make([]Level, 1+w.IntN(4))
	for i := range levels {
		levels[i] = Level{Board: puzzle.NewBoard(size, w.Uint64(), w.Uint64()), Claims: []Claim{{Presses: w.IntN(30)}}}
	}
	text, claimed, unused := w.pack(levels)
	p.Unused = unused
	p.Text = w.pick("", "\uFEFF") + strings.ReplaceAll(text, "\n", w.pick("\n", "\r\n"))
	if w.IntN(3) == 0 {
		p.Size = size.String()
	}
	// With no size, a run of cells could be a row, and a row of 4 or 9 cells could be a board.
	hasSeparateRows := slices.Contains([]string{"grid", "spaced", "brackets", "strings"}, w.style)
	p.IsAmbiguous = p.Size == "" && (w.style == "flat" && (size.Width != size.Height || len(levels) > 1) ||
		hasSeparateRows && isSquare(size.Width))
	for _, level := range levels {
		want := level.Board.String()
		if claimed {
			want += fmt.Sprint("=", level.Claims[0].Presses)
		}
		p.Want = append(p.Want, want)
	}
	return p
}

var packsToPrint = flag.Int("print-packs", 0, "print so many random packs as JSON lines, to compare two readers on")

func TestRandomPacksReadBackOrSayTrulyWhatWasRead(t *testing.T) {
	w := &writer{Rand: rand.New(rand.NewPCG(5, 5))}
	for range cmp.Or(*packsToPrint, 3000) {
		p := w.randomPack()
		if *packsToPrint > 0 {
			testkit.Check(json.NewEncoder(os.Stdout).Encode(p))
		}
		var options Options
		if p.Size != "" {
			options = flags("size", p.Size)
		}
		said := outcome(p.Text, options)
		levels, line, _ := strings.Cut(said, "\n~ ")
		got := strings.Split(levels, "\n")
		switch isRight := slices.Equal(got, p.Want); {
		case !isRight && !p.IsAmbiguous:
			t.Errorf("%+v gave\n%s", p, said)
		case strings.Contains(levels, "! "): // An ambiguous pack may be refused.
		case (!isRight || line != "" || p.Unused != nil) && !isTrue(line, got, p.Unused):
			t.Errorf("%+v has the false summary\n%s", p, said)
		}
	}
}

var countInSummary = regexp.MustCompile(`(?:^read|and) (\d+) (?:\w+ )?of (\d+x\d+)`)

// isTrue reports whether a summary counts exactly these levels, and names exactly these fields.
func isTrue(line string, levels, unused []string) bool {
	counted, bySize := map[string]int{}, map[string]int{}
	for _, match := range countInSummary.FindAllStringSubmatch(line, -1) {
		counted[match[2]] = testkit.Must(strconv.Atoi(match[1]))
	}
	for _, level := range levels {
		board, _, _ := strings.Cut(level, "=")
		bySize[testkit.Board(board).Size().String()]++
	}
	_, named, _ := strings.Cut(strings.TrimSuffix(line, " (--column FIELD=NAME uses one)"), "not used: ")
	names := slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(named, ",", "")))
	return maps.Equal(counted, bySize) && slices.Equal(names, slices.Sorted(slices.Values(unused)))
}
