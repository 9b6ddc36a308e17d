package record

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/linear"
	"lightsout/internal/pack"
)

func csvHeader(asked Questions) []string {
	header := []string{
		"name", "board", "rule", "wrap", "lights", "solvable", "solutions",
		"min_presses", "optimal_solutions", "solution", "presses", "proof", "repairs",
	}
	if asked.Game {
		header = append(header, "game")
	}
	if asked.All {
		header = append(header, "all_solutions")
	}
	if asked.Attempt != nil {
		header = append(header, "attempt_pressed", "attempt_presses", "attempt_solved", "attempt_over_minimum", "attempt_left", "attempt_rest")
	}
	return header
}

// appendCSV appends a record's fields in the order of csvHeader. That of all_solutions is left empty.
func appendCSV(row []string, record *Record, withGame bool) []string {
	list := func(items []string) string { return pack.GuardFormula(strings.Join(items, " ")) }
	d, solution := dataOf(record), ""
	if d.Solution != nil {
		solution = *d.Solution
	}
	row = append(row, pack.GuardFormula(d.Name), d.Board, record.game.ruleText, record.game.wrapText, strconv.Itoa(d.Lights),
		strconv.FormatBool(d.Solvable), decimal(d.Solutions), orEmpty(d.MinPresses), orEmpty(d.OptimalSolutions),
		solution, pack.GuardFormula(pressList(record)), list(d.Proof), list(d.Repairs))
	if withGame {
		row = append(row, d.Game)
	}
	if record.All != nil {
		row = append(row, "")
	}
	if a := d.Attempt; a != nil {
		row = append(row, strconv.Itoa(a.Pressed), list(a.Presses), strconv.FormatBool(a.Solved), orEmpty(a.OverMinimum), a.Left, list(a.Rest))
	}
	return row
}

// pressList joins a solution's names without making a list of them, which would be the top cost of solve.
func pressList(r *Record) string {
	if r.Solvable && !r.Game.IsPlain() {
		return strings.Join(r.Game.PressNames(r.Solution), " ")
	}
	text := make([]byte, 0, 128)
	for button := range linear.Vector(r.Solution.Number()).Bits() {
		text = append(append(text, ' '), r.game.buttons[button].Name...)
	}
	return string(text[min(1, len(text)):])
}

func csvLayout(asked Questions) layout {
	var rows *csv.Writer
	var header, row []string
	return func(out *bufio.Writer, index int, record *Record) error {
		if record == nil {
			return nil
		}
		if index == 0 {
			asked.Game = asked.Game || record.game.text != ""
			header = csvHeader(asked)
			rows = csv.NewWriter(out) // which writes straight into out, since that is buffered
			_ = rows.Write(header)
		}
		if record.game.text != "" && !asked.Game {
			return fmt.Errorf("record %d is of the game %s, but the CSV header has no game column; use --format jsonl", index+1, record.Game)
		}
		row = appendCSV(row[:0], record, asked.Game)
		// A spreadsheet may split at a semicolon or a tab, so a name is quoted as if that were the separator.
		if at := strings.IndexAny(row[0], ";\t"); at >= 0 {
			out.WriteString(strings.TrimSuffix(csvLine(row[:1], rune(row[0][at])), "\n"))
			row[0] = ""
		}
		if record.All == nil {
			return rows.Write(row)
		}
		// The solutions may be too many to hold, so they are written between the two ends of the row.
		at := slices.Index(header, "all_solutions")
		out.WriteString(strings.TrimSuffix(csvLine(row[:at+1], ','), "\n"))
		if err := writeAll(out, record, "", " "); err != nil {
			return err
		}
		return rows.Write(row[at:])
	}
}

func csvLine(fields []string, separator rune) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	_ = writer.WriteAll([][]string{fields}) // a strings.Builder cannot fail
	return text.String()
}

func decimal(n *big.Int) string {
	if n.IsInt64() {
		return strconv.FormatInt(n.Int64(), 10)
	}
	return n.String()
}

func orEmpty(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}
