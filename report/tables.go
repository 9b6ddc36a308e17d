package report

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/combinatorics"
)

// TableNames lists the tables that a game's figures may have.
func TableNames() []string {
	return []string{"presses", "optimal", "lights", "lights-presses", "scramble", lightsLeftName, "estimate"}
}

// Table returns the table of that name, or says why the game has none.
func (f *Figures) Table(name string) (*Table, error) {
	for _, table := range f.Tables {
		if table.Name == name {
			return table, nil
		}
	}
	known := fmt.Sprintf("Its largest minimum is %s. %s", f.largest(), f.Note)
	return nil, fmt.Errorf("the report of %s has no %s table. %s", f.Game, name, known)
}

func bigs(counts []uint64) []*big.Int {
	result := make([]*big.Int, len(counts))
	for i, count := range counts {
		result[i] = new(big.Int).SetUint64(count)
	}
	return result
}

func (f *Figures) pressesTable(counts census.Counts, tally *census.Tally) *Table {
	t := &Table{
		Name: "presses", Title: "Solvable boards by minimum presses", sequence: "boards",
		columns: []string{"min_presses", "boards", "unique_optimum", "up_to_symmetry", "share", "cumulative_share"},
	}
	soFar := new(big.Int)
	for minimum, boards := range f.ByMinimum {
		var unique, canonical figure
		if counts != nil {
			unique = combinatorics.At(counts[1], minimum)
		}
		if tally != nil {
			canonical = new(big.Int).SetUint64(tally.Canonical[minimum])
		}
		soFar = new(big.Int).Add(soFar, boards)
		t.rows = append(t.rows, []figure{
			minimum, boards, unique, canonical, shareOf(boards, f.Solvable), shareOf(soFar, f.Solvable),
		})
	}
	return t
}

func (f *Figures) optimalTable(counts census.Counts) *Table {
	t := &Table{
		Name: "optimal", Title: "Solvable boards by number of optimal solutions", sequence: "boards",
		columns: []string{"optimal_solutions", "boards", "share"},
	}
	for _, ties := range slices.Sorted(maps.Keys(counts)) {
		boards := sum(counts[ties])
		t.rows = append(t.rows, []figure{ties, boards, shareOf(boards, f.Solvable)})
	}
	return t
}

func (f *Figures) lightsTable(tally *census.Tally) *Table {
	t := &Table{
		Name: "lights", Title: "Boards by lights on", sequence: "boards",
		columns: []string{"lights", "boards", "solvable_boards", "mean_min_presses"},
	}
	for lights, boards := range combinatorics.Power([]int64{1, int64(f.m.States - 1)}, f.m.Lights, f.m.Lights) {
		var solvable, meanMinimum figure
		if tally != nil {
			byMinimum := bigs(tally.Lights[lights][:])
			solvable, meanMinimum = sum(byMinimum), meanOf(meanIndex(byMinimum))
		}
		t.rows = append(t.rows, []figure{lights, boards, solvable, meanMinimum})
	}
	return t
}

func (f *Figures) jointTable(tally *census.Tally) *Table {
	t := &Table{
		Name: "lights-presses", Title: "Solvable boards by lights on and minimum presses",
		columns: []string{"lights", "min_presses", "boards"},
	}
	for lights := range tally.Lights {
		for minimum, boards := range bigs(tally.Lights[lights][:]) {
			if boards.Sign() > 0 {
				t.rows = append(t.rows, []figure{lights, minimum, boards})
			}
		}
	}
	return t
}

// scrambleTable uses the fact that k presses make a board of minimum k exactly when they are one of
// its optimal solutions.
func (f *Figures) scrambleTable(optimalSets []*big.Int, tally *census.Tally) *Table {
	t := &Table{
		Name: "scramble", Title: "Scrambles by number of distinct random presses",
		columns: []string{"presses", "press_sets", "minimal_sets", "chance", "mean_min_presses"},
	}
	for presses, sets := range combinatorics.Binomials(f.m.Buttons) {
		var meanMinimum figure
		if tally != nil {
			meanMinimum = meanOf(meanIndex(bigs(tally.Scrambles[presses][:])))
		}
		minimal := combinatorics.At(optimalSets, presses)
		t.rows = append(t.rows, []figure{presses, sets, minimal, shareOf(minimal, sets), meanMinimum})
	}
	return t
}
