package record

import (
	"bufio"
	"encoding/csv"
	"math/big"
	"strconv"
	"strings"

	"lightsout/internal/pack"
)

func csvHeader(asked Questions) []string {
	header := []string{
		"name", "board", "rule", "wrap", "lights", "solvable", "solutions",
		"min_presses", "optimal_solutions", "solution", "presses", "proof", "repairs",
	}
	if asked.All {
		header = append(header, "all_solutions")
	}
	if asked.Attempt != nil {
		header = append(header, "attempt_pressed", "attempt_presses", "attempt_solved", "attempt_over_minimum", "attempt_left", "attempt_rest")
	}
	return header
}

// appendCSV appends a record's fields in the order of csvHeader.
func appendCSV(row []string, record *Record) []string {
	list := func(items []string) string { return strings.Join(items, " ") }
	d, solution := dataOf(record), ""
	if d.Solution != nil {
		solution = *d.Solution
	}
	row = append(row, pack.GuardFormula(d.Name), d.Board, record.game.ruleText, record.game.wrapText, strconv.Itoa(d.Lights),
		strconv.FormatBool(d.Solvable), decimal(d.Solutions), orEmpty(d.MinPresses), orEmpty(d.OptimalSolutions),
		solution, list(d.Presses), list(d.Proof), list(d.Repairs))
	if d.AllSolutions != nil {
		row = append(row, list(d.AllSolutions))
	}
	if a := d.Attempt; a != nil {
		row = append(row, strconv.Itoa(a.Pressed), list(a.Presses), strconv.FormatBool(a.Solved), orEmpty(a.OverMinimum), a.Left, list(a.Rest))
	}
	return row
}

func csvLayout(asked Questions) layout {
	var rows *csv.Writer
	var row []string
	return func(out *bufio.Writer, index int, record *Record) error {
		if record == nil {
			return nil
		}
		if index == 0 {
			rows = csv.NewWriter(out) // which writes straight into out, since that is buffered
			_ = rows.Write(csvHeader(asked))
		}
		row = appendCSV(row[:0], record)
		// A spreadsheet may split at a semicolon or a tab, so a name is quoted as if that were the separator.
		if at := strings.IndexAny(row[0], ";\t"); at >= 0 {
			out.WriteString(strings.TrimSuffix(csvLine(row[:1], rune(row[0][at])), "\n"))
			row[0] = ""
		}
		return rows.Write(row)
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
