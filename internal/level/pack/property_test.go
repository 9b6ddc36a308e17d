package pack

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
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

// pack writes the levels in a random way, and reports whether that includes their claims.
func (w *writer) pack(levels []Level) (text string, claimed bool) {
	write, claimed := w.notation(), w.IntN(2) == 0
	board, claim := w.pick("board", "Board", "grid", "pattern"),
		w.pick("min_presses", "Par", "moves", "optimalMoves", "Min Presses")
	var out strings.Builder
	out.WriteString(w.pick("", "", "", "My levels, 2026\n\n", "# made by hand\n", "\n"))
	switch w.pick("text", "text", "csv", "json") {
	case "csv":
		rows := csv.NewWriter(&out)
		rows.Comma = rune(w.pick(",", ";", "\t", "|")[0])
		testkit.Check(rows.Write([]string{"Level", board, claim}))
		for i, level := range levels {
			testkit.Check(rows.Write([]string{fmt.Sprint(i + 1), write(level.Board), fmt.Sprint(level.Claim)}))
		}
		rows.Flush()
		return out.String(), true
	case "json":
		var records []any
		for _, level := range levels {
			var value any = write(level.Board)
			if text := value.(string); text[0] == '[' && json.Valid([]byte(text)) {
				value = json.RawMessage(text)
			}
			if claimed {
				value = map[string]any{board: value, claim: level.Claim}
			}
			records = append(records, value)
		}
		whole := []any{records, map[string]any{"title": "Pack", "levels": records}}[w.IntN(2)]
		return out.String() + string(testkit.Must(json.MarshalIndent(whole, "", w.pick("", "\t", "  ")))), claimed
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
			fmt.Fprintf(&out, heading+"\n", i+1, level.Claim)
		}
		out.WriteString(indent + strings.ReplaceAll(write(level.Board), "\n", "\n"+indent) + between)
	}
	return out.String(), claimed
}

// randomPack is some levels, written in a random way.
type randomPack struct {
	Text string
	Size string   // the flag to read it with, or ""
	Want []string // each level's board, and any claim
}

func (w *writer) randomPack() (p randomPack) {
	size := puzzle.Size{Width: 2 + w.IntN(8), Height: 2 + w.IntN(8)}
	if w.IntN(2) == 0 {
		size.Height = size.Width
	}
	levels := make([]Level, 1+w.IntN(4))
	for i := range levels {
		levels[i] = Level{Board: puzzle.NewBoard(size, w.Uint64(), w.Uint64()), Claim: w.IntN(30)}
	}
	text, claimed := w.pack(levels)
	p.Text = w.pick("", "\uFEFF") + strings.ReplaceAll(text, "\n", w.pick("\n", "\r\n"))
	// Flat oblong boards are, letter for letter, a square or the rows of a grid.
	if size.Width != size.Height && w.style == "flat" || w.IntN(3) == 0 {
		p.Size = size.String()
	}
	for _, level := range levels {
		want := level.Board.String()
		if claimed {
			want += fmt.Sprint("=", level.Claim)
		}
		p.Want = append(p.Want, want)
	}
	return p
}

var packsToPrint = flag.Int("print-packs", 0, "print so many random packs as JSON lines, to compare two readers on")

func TestRandomPacksAreNeverMisreadInSilence(t *testing.T) {
	w, right := &writer{Rand: rand.New(rand.NewPCG(5, 5))}, 0
	packs := cmp.Or(*packsToPrint, 3000)
	for range packs {
		p := w.randomPack()
		if *packsToPrint > 0 {
			testkit.Check(json.NewEncoder(os.Stdout).Encode(p))
		}
		var options Options
		if p.Size != "" {
			options = flags("size", p.Size)
		}
		var got []string
		said, doubts := outcome(p.Text, options), false
		for part := range strings.SplitSeq(said, "\n") {
			switch {
			case strings.HasPrefix(part, "!") || strings.HasPrefix(part, "?") && strings.Contains(part, "--size"):
				doubts = true
			case !strings.HasPrefix(part, "?"):
				got = append(got, part)
			}
		}
		if slices.Equal(got, p.Want) {
			right++
		} else if !doubts {
			t.Errorf("%+v gave\n%s", p, said)
		}
	}
	if right < packs*3/4 {
		t.Errorf("only %d of %d packs were read", right, packs)
	}
}
