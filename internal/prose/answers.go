package prose

import (
	"strings"

	"lightsout/analyze"
	"lightsout/puzzle"
)

// Presses writes a set of presses as "2 presses: R1C5 R2C2".
func Presses(presses puzzle.Board) string {
	return strings.TrimSuffix(Count(presses.Count(), "press")+": "+strings.Join(presses.CellNames(), " "), ": ")
}

// ProofLines puts the proof that a board is unsolvable into words.
func ProofLines(proof analyze.Proof) []string {
	return []string{
		"unsolvable: an odd number of these cells are lit, and every press changes an even number of them:",
		strings.Join(proof.Cells.CellNames(), " "),
		RepairAdvice(proof),
	}
}

// RepairAdvice says which one light would make a board solvable.
func RepairAdvice(proof analyze.Proof) string {
	switch names := proof.Repairs.CellNames(); len(names) {
	case 0:
		return "changing one light cannot make it solvable"
	case 1:
		return "to make it solvable, change the light at " + names[0]
	default:
		return "to make it solvable, change one light of " + strings.Join(names, " ")
	}
}
