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
	Game             string       `json:"game,omitempty"`
	Lights           int          `json:"lights"`
	Solvable         bool         `json:"solvable"`
	Solutions        *big.Int     `json:"solutions"`
	MinPresses       *int         `json:"min_presses"`
	OptimalSolutions *int         `json:"optimal_solutions"`
	Solution         *string      `json:"solution"`
	Presses          []string     `json:"presses"`
	Proof            []string     `json:"proof,omitzero"`
	Repairs          []string     `json:"repairs,omitzero"`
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

// dataOf leaves out Presses, which CSV writes in a quicker way.
func dataOf(r *Record) data {
	d := data{
		Name: r.Name, Board: r.Board.String(), Rule: r.game.rule, Wrap: r.game.wrap, Game: r.game.text,
		Lights: r.Board.Count(), Solvable: r.Solvable, Solutions: r.Solutions,
	}
	if r.Proven || !r.Solvable {
		d.OptimalSolutions = &r.OptimalSolutions
	}
	if r.Proven {
		d.MinPresses = &r.MinPresses
	}
	if r.Solvable {
		d.Solution = new(r.Game.PressText(r.Solution))
	} else {
		d.Proof, d.Repairs = r.Proof.Cells.CellNames(), r.Proof.Repairs.CellNames()
	}
	if rating := r.Rating; rating != nil {
		d.Attempt = &attemptData{Pressed: r.Pressed, Presses: r.Game.PressNames(rating.Presses), Solved: rating.Left == r.Game.Goal(), Left: rating.Left.String()}
		if rating.Known {
			d.Attempt.OverMinimum = &rating.Over
		}
		if rating.Rest.Solvable {
			d.Attempt.Rest = r.Game.PressNames(rating.Rest.Solution)
		}
	}
	return d
}

func jsonOf(r *Record) data {
	d := dataOf(r)
	if r.Solvable {
		d.Presses = r.Game.PressNames(r.Solution)
	}
	return d
}

// writeJSON puts all_solutions in by hand, since they may be too many to hold.
func writeJSON(out *bufio.Writer, record *Record) error {
	d := jsonOf(record)
	attempt := d.Attempt
	if record.All != nil {
		d.Attempt = nil
	}
	text, err := json.Marshal(d)
	if err != nil || record.All == nil {
		out.Write(text)
		return err
	}
	out.Write(text[:len(text)-1])
	out.WriteString(`,"all_solutions":[`)
	if err := writeAll(out, record, `"`, ","); err != nil {
		return err
	}
	out.WriteString("]")
	if attempt != nil {
		text, err = json.Marshal(attempt)
		fmt.Fprintf(out, `,"attempt":%s`, text)
	}
	out.WriteString("}")
	return err
}

// writeAll lists every solution's text, which needs no escaping in any format.
func writeAll(out *bufio.Writer, record *Record, quote, separator string) error {
	before := ""
	for solution := range record.All {
		if _, err := out.WriteString(before + quote + record.Game.PressText(solution) + quote); err != nil {
			return err
		}
		before = separator
	}
	return nil
}

func writeJSONLine(out *bufio.Writer, _ int, record *Record) error {
	if record == nil {
		return nil
	}
	defer out.WriteString("\n")
	return writeJSON(out, record)
}

func writeJSONArray(out *bufio.Writer, index int, record *Record) error {
	switch {
	case record == nil:
		out.WriteString("\n]\n")
		return nil
	case index == 0:
		out.WriteString("[\n")
	default:
		out.WriteString(",\n")
	}
	return writeJSON(out, record)
}
