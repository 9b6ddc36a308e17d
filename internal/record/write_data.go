package record

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/big"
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
