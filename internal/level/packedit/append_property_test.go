package packedit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func mapped[T any](all []T, change func(T) any) []any {
	changed := []any{}
	for _, one := range all {
		changed = append(changed, change(one))
	}
	return changed
}

// cellForms write a board, or a set of presses, in each way that a game may keep one.
var cellForms = func() (forms []func(board string) any) {
	cells := func(off, on any) func(row string) any {
		return func(row string) any {
			return mapped([]byte(row), func(cell byte) any { return []any{off, on}[cell-'0'] })
		}
	}
	letters := strings.NewReplacer("0", ".", "1", "X")
	for _, row := range []func(string) any{
		cells(0, 1), cells(false, true), cells("0", "1"), func(row string) any { return letters.Replace(row) },
	} {
		forms = append(forms, func(board string) any { return mapped(strings.Split(board, "/"), row) })
	}
	return append(forms,
		func(board string) any { return board },
		func(board string) any { return letters.Replace(board) },
		func(board string) any { return strings.ReplaceAll(board, "/", "") },
		func(board string) any { return cells(0, 1)(strings.ReplaceAll(board, "/", "")) })
}()

// listForms write a list of cells, by the notation that reads it.
var listForms = map[string]func(row, column, side int) any{
	"names":   func(row, column, _ int) any { return fmt.Sprintf("R%dC%d", row+1, column+1) },
	"index0":  func(row, column, side int) any { return row*side + column },
	"rowcol1": func(row, column, _ int) any { return []int{row + 1, column + 1} },
	"xy0":     func(row, column, _ int) any { return map[string]int{"x": column, "y": row} },
}

var idForms = []func(number int) any{
	func(n int) any { return n }, func(n int) any { return fmt.Sprint(n) },
	func(n int) any { return fmt.Sprintf("L%02d", n) },
}

// typeOf gives a value's JSON type at every depth. A list has that of its first item.
func typeOf(value any) string {
	switch value := value.(type) {
	case []any:
		return "[" + typeOf(append(value, nil)[0]) + "]"
	case map[string]any:
		members := map[string]string{}
		for key, member := range value {
			members[key] = typeOf(member)
		}
		return fmt.Sprint(members)
	}
	return fmt.Sprintf("%T", value)
}

func drawSolved(r *rapid.T, game puzzle.Game, pressesAs puzzle.PressNotation) answer.Answer {
	for seed := rapid.Uint64().Draw(r, "presses"); ; seed += 0x9E3779B97F4A7C15 {
		level := pack.Level{Game: game, Board: game.Press(game.Dark(), puzzle.NewBoard(game.Size, seed)),
			PressesAs: pressesAs}
		if lit := level.Board.Count(); lit > 0 && lit < game.Size.Cells() {
			return testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{}))
		}
	}
}

func TestANewLevelHasTheFormOfTheLast(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pack")
	notations, _ := puzzle.PressNotations()
	testkit.Property(t, 500, func(r *rapid.T) {
		notation := rapid.SampledFrom([]string{"names", "index0", "rowcol1", "xy0"}).Draw(r, "notation")
		board, id := rapid.SampledFrom(cellForms).Draw(r, "board"), rapid.SampledFrom(idForms).Draw(r, "id")
		set, isSet := rapid.SampledFrom(cellForms).Draw(r, "set"), notation == "names" &&
			rapid.Bool().Draw(r, "is a set")
		par := rapid.SampledFrom(idForms[:2]).Draw(r, "par")
		var levels []any
		for number := range rapid.IntRange(1, 3).Draw(r, "levels") {
			a := drawSolved(r, testkit.Game(t, "3x3"), notations[notation])
			var solution any = mapped(a.Solution.Cells(), func(c int) any { return listForms[notation](c/3, c%3, 3) })
			if isSet {
				solution = set(a.Solution.String())
			}
			levels = append(levels, map[string]any{"id": id(number + 7), "board": board(a.Board.String()),
				"par": par(a.MinPresses), "solution": solution, "meta": map[string]any{"by": "me", "stars": 2}})
		}
		indent := rapid.SampledFrom([]string{"", "  ", "\t"}).Draw(r, "indent")
		encode := func(value any) string {
			if indent == "" {
				return string(testkit.Must(json.Marshal(value)))
			}
			return string(testkit.Must(json.MarshalIndent(value, "", indent)))
		}
		lineEnd := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(r, "line end")
		before := strings.ReplaceAll(encode(map[string]any{"levels": levels, "z": 1}), "\n", lineEnd)
		testkit.Check(os.WriteFile(path, []byte(before), 0o600))

		flags := testkit.Must(puzzle.Spec{}.ReadGame(rapid.SampledFrom([]string{"3x3", "5x5", "3x3 wrap"}).Draw(r,
			"game")))
		added := drawSolved(r, testkit.Must(flags.Game(puzzle.Size{})), notations[notation])
		options := pack.Options{Game: flags, Mixed: true, PressesAs: notations[notation], KeepInput: true}
		file := testkit.Must(Open(path, options, false))
		defer file.Close()
		if err := testkit.Must(file.Read()).Append([]answer.Answer{added}, record.Options{Format: "json"}); err != nil {
			r.Fatalf("%s: %v", before, err)
		}

		after, end := string(testkit.Must(os.ReadFile(path))),
			regexp.MustCompile(`\s*\],\s*"z"`).FindStringIndex(before)[0]
		if !strings.HasPrefix(after, before[:end]) || !strings.HasSuffix(after, before[end:]) {
			r.Fatalf("some of the old bytes are gone from %s", after)
		}
		var loaded struct{ Levels []map[string]any }
		testkit.Check(json.Unmarshal([]byte(after), &loaded))
		last, made := loaded.Levels[len(levels)-1], loaded.Levels[len(levels)]
		_, namesGame := made["game"]
		delete(made, "game")
		if typeOf(made) != typeOf(last) || fmt.Sprint(made["id"]) != fmt.Sprint(id(len(levels)+7)) ||
			namesGame != added.Game.Wrap {
			r.Fatalf("the new level is not like the last: %s", after)
		}
		laidOut := strings.ReplaceAll(encode(map[string]any{"levels": loaded.Levels, "z": 1}), "\n", lineEnd)
		if !namesGame && after != laidOut {
			r.Fatalf("the new level is not laid out as the last: %s", after)
		}

		var read []pack.Level
		for level, err := range pack.Text(strings.NewReader(after), "pack", options).Levels() {
			read = append(read, testkit.Must(level, err))
		}
		solved := testkit.Must(new(answer.Solvers).Answer(read[len(levels)], answer.Questions{}))
		findings := slices.Clone(testkit.Must(new(audit.Audit).Check(&solved)))
		if solved.Game != added.Game || solved.Board != added.Board || len(solved.Claims) != 1 || findings != nil {
			r.Fatalf("%s has %s of %s, with %v", after, solved.Board, solved.Game, findings)
		}
	})
}
