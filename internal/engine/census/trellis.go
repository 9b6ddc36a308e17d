package census

import (
	"math/big"
	"slices"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/linear"
	"lightsout/puzzle"
)

// This file counts a game that has far more sets of presses than solvable boards, by going through those boards.

// boardsCost allows 2^28 boards, and about a minute.
func boardsCost(m *linear.Map) int64 {
	steps, fits := boardsearch.Steps(m, 2<<28)
	return costIf(fits && steps <= 1<<36, steps)
}

func byBoards(t task, _ Result) (Result, error) {
	table, err := boardsearch.NewTable(t.ctx, t.m, t.allowed)
	if err != nil {
		return Result{}, err
	}
	most := len(table.ByMinimum) - 1
	result := Result{Method: ByBoards, AtLeast: most, AtMost: most, Hardest: t.boardOf(table.Hardest())}
	for _, boards := range table.ByMinimum {
		result.ByMinimum = append(result.ByMinimum, big.NewInt(boards))
	}
	return result, nil
}

func trellisCost(m *linear.Map) int64 {
	steps, fits := boardsearch.TiesSteps(m)
	return costIf(fits, steps)
}

// byTrellis leaves what is known as it is if the ties are too many to count.
func byTrellis(t task, known Result) (Result, error) {
	table, err := boardsearch.NewTable(t.ctx, t.m, t.allowed)
	if err != nil {
		return Result{}, err
	}
	ties := table.Ties(t.ctx)
	if ties == nil {
		return known, nil
	}
	var tally tieTally
	for number, count := range ties {
		tally.add(int(table.Minima()[number]), count, 1)
	}
	return resultOf(ByBoards, tally.counts(1), t.boardOf(table.Hardest())), nil
}

func trellisTallyCost(m *linear.Map) int64 {
	const mostEntries, stepsPerBoard = 1 << 24, 400
	steps := trellisCost(m)
	if steps == impossible {
		return impossible
	}
	entries := m.Effects().Int64() * int64(m.Buttons+1)
	return costIf(entries <= mostEntries, steps+entries*int64(m.Buttons)/4+m.Solvable().Int64()*stepsPerBoard)
}

// tallyByTrellis is for a game that could be enumerated. It returns no tally if the ties are too many to count.
func tallyByTrellis(t task, group puzzle.Symmetries) ([]*Tally, error) {
	m, tally := t.m, NewTally(t.m)
	table, err := boardsearch.NewTable(t.ctx, m, t.allowed)
	if err != nil {
		return nil, err
	}
	ties, symmetries, board := table.Ties(t.ctx), m.MoveLights(group), m.New(m.Lights)
	if ties == nil {
		return nil, t.ctx.Err()
	}
	for number, minimum := range table.Minima() {
		m.SolvedBy(table.Presses(number), board)
		for range m.Goals {
			tally.Lights[m.Count(board)][minimum]++
			tally.ties.add(int(minimum), ties[number], 1)
			if !slices.ContainsFunc(symmetries, func(moves []int) bool { return m.CompareMoved(board, moves) > 0 }) {
				tally.Canonical[minimum]++
				tally.considerHardest(m.Number(board), int(minimum))
			}
			m.Shift(board, 1)
		}
	}
	if !tally.countsScrambles {
		return []*Tally{tally}, nil
	}
	for number, bySize := range table.SetsBySize() {
		minimum := table.Minima()[number]
		bySize[minimum]-- // AddUp counts one optimal solution of each board.
		for size, sets := range bySize {
			tally.Scrambles[size][minimum] += uint64(sets) * uint64(m.Goals)
		}
	}
	return []*Tally{tally}, nil
}
