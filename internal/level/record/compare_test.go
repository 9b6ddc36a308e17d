package record

import (
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/testkit"
)

func TestOnlyAValueAsItIsPrintedComparesEqual(t *testing.T) {
	level := pack.Level{Game: testkit.Game(t, "3x1"), Board: testkit.Board("101/")}
	a := testkit.Must(new(answer.Solvers).Answer(level, answer.Questions{}))
	var comparer Comparer
	for name, texts := range map[string][2][]string{
		"lights":    {{"2"}, {"", "3", "02", "+2", "2.0"}},
		"solvable":  {{"true"}, {"false", "", "TRUE"}},
		"solutions": {{"1"}, {"2", ""}},
		"solution":  {{"101/"}, {"101", "100/", ""}},
		"presses": {{"R1C1 R1C3", `["R1C1","R1C3"]`},
			{"R1C1", "R1C1R1C3", "R1C1 R1C3 R1C2", `["R1C1"]`, `["]`, ""}},
		"proof":         {{""}, {"R1C1"}},
		"all_solutions": {nil, {"", "101/"}},
		"scramble":      {nil, {""}},
	} {
		for i, want := range []bool{true, false} {
			for _, text := range texts[i] {
				testkit.Want(t, name+" "+text, comparer.IsAsPrinted(text, name, &a), want)
			}
		}
	}
}
