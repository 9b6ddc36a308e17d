package record

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/pack"
	"lightsout/puzzle"
)

// data is a record in the data formats, whose field names are a promise to users.
type data struct {
	Name             string       `json:"name,omitempty"`
	Board            string       `json:"board"`
	Rule             any          `json:"rule"`
	Wrap             any          `json:"wrap"`
	Lights           int          `json:"lights"`
	Solvable         bool         `json:"solvable"`
	Solutions        *big.Int     `json:"solutions"`
	MinPresses       *int         `json:"min_presses"`
	OptimalSolutions *int         `json:"optimal_solutions"`
	Solution         *string      `json:"solution"`
	Presses          []string     `json:"presses"`
	Proof            []string     `json:"proof,omitzero"`
	Repairs          []string     `json:"repairs,omitzero"`
	AllSolutions     []string     `json:"all_solutions,omitzero"`
	Attempt          *attemptData `json:"attempt,omitzero"`
}

type attemptData struct {
	Pressed     int      `json:"pressed"`
	Presses     []string `json:"presses"`
	Solved      bool     `json:"solved"`
	OverMinimum *int     `json:"over_minimum"`
	Left        string   `json:"left"`
	Rest        []string `json:"rest"`
}

func dataOf(r *Record) data {
	d := data{
		Name: r.Name, Board: r.Board.String(), Rule: r.game.rule, Wrap: r.game.wrap,
		Lights: r.Board.Count(), Solvable: r.Solvable, Solutions: r.Solutions,
	}
	if r.Proven || !r.Solvable {
		d.OptimalSolutions = &r.OptimalSolutions
	}
	if r.Proven {
		d.MinPresses = &r.MinPresses
	}
	if r.Solvable {
		d.Solution, d.Presses = new(r.Solution.String()), r.Solution.CellNames()
	} else {
		d.Proof, d.Repairs = r.Proof.Cells.CellNames(), r.Proof.Repairs.CellNames()
	}
	if r.All != nil {
		d.AllSolutions = make([]string, len(r.All))
		for i, solution := range r.All {
			d.AllSolutions[i] = solution.String()
		}
	}
	if rating := r.Rating; rating != nil {
		d.Attempt = &attemptData{Pressed: r.Pressed, Presses: rating.Presses.CellNames(), Solved: rating.Left.Count() == 0, Left: rating.Left.String()}
		if rating.Known {
			d.Attempt.OverMinimum = &rating.Over
		}
		if rating.Rest.Solvable {
			d.Attempt.Rest = rating.Rest.Solution.CellNames()
		}
	}
	return d
}

func writeJSONLine(out *bufio.Writer, _ int, record *Record) error {
	if record == nil {
		return nil
	}
	return json.NewEncoder(out).Encode(dataOf(record))
}

func writeJSONArray(out *bufio.Writer, index int, record *Record) error {
	if index == 0 {
		out.WriteString("[")
	}
	if record == nil {
		out.WriteString("\n]\n")
		return nil
	}
	if index > 0 {
		out.WriteString(",")
	}
	text, err := json.Marshal(dataOf(record))
	fmt.Fprintf(out, "\n%s", text)
	return err
}

func csvLayout(asked Questions) layout {
	row := []string{
		"name", "board", "rule", "wrap", "lights", "solvable", "solutions",
		"min_presses", "optimal_solutions", "solution", "presses", "proof", "repairs",
	}
	if asked.All {
		row = append(row, "all_solutions")
	}
	if asked.Attempt != nil {
		row = append(row, "attempt_pressed", "attempt_presses", "attempt_solved", "attempt_over_minimum", "attempt_left", "attempt_rest")
	}
	list := func(items []string) string { return strings.Join(items, " ") }
	return func(out *bufio.Writer, index int, record *Record) error {
		if index == 0 {
			writeRow(out, row)
		}
		if record == nil {
			return nil
		}
		d := dataOf(record)
		solution := ""
		if d.Solution != nil {
			solution = *d.Solution
		}
		row = append(row[:0], csvText(d.Name), d.Board, record.game.ruleText, record.game.wrapText, strconv.Itoa(d.Lights),
			strconv.FormatBool(d.Solvable), decimal(d.Solutions), orEmpty(d.MinPresses), orEmpty(d.OptimalSolutions),
			solution, list(d.Presses), list(d.Proof), list(d.Repairs))
		if asked.All {
			row = append(row, list(d.AllSolutions))
		}
		if a := d.Attempt; a != nil {
			row = append(row, strconv.Itoa(a.Pressed), list(a.Presses), strconv.FormatBool(a.Solved), orEmpty(a.OverMinimum), a.Left, list(a.Rest))
		}
		writeRow(out, row)
		return nil
	}
}

// writeRow does not search fields for commas, as encoding/csv would: only a name can hold one.
func writeRow(out *bufio.Writer, fields []string) {
	line := out.AvailableBuffer()
	for _, field := range fields {
		line = append(append(line, field...), ',')
	}
	line[len(line)-1] = '\n'
	out.Write(line)
}

func csvText(text string) string {
	text = pack.GuardFormula(text)
	if strings.ContainsAny(text, ",;\t\"\r\n") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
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

// writeMATLAB prints presses as MATLAB indexes a matrix: from 1, down each column in turn.
func writeMATLAB(out *bufio.Writer, _ int, record *Record) error {
	if record == nil {
		return nil
	}
	if !record.Solvable {
		out.WriteString("NaN % unsolvable\n")
		return nil
	}
	solutions, size := record.All, record.Game.Size
	if solutions == nil {
		solutions = []puzzle.Board{record.Solution}
	}
	for _, solution := range solutions {
		indices := solution.Cells()
		for i, cell := range indices {
			indices[i] = cell%size.Width*size.Height + cell/size.Width + 1
		}
		slices.Sort(indices)
		fmt.Fprint(out, indices)
		if !record.Proven {
			out.WriteString(" % not proven minimal")
		}
		out.WriteString("\n")
	}
	return nil
}
