package report

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/syndromes"
	"lightsout/internal/pool"
)

const lightsLeftName, mostLightsLeftColumn = "lights-left", "max_lights_left"

// forLightsLeft is the budget of a table of lights left that was not asked for, or of each size's largest value.
const forLightsLeft = budget.ForCensus / 8

func countLightsLeft(ctx context.Context, m *linear.Map, request census.Request) (census.Result, error) {
	second, err := syndromes.New(m)
	if err != nil {
		return census.Result{}, err
	}
	return second.Count(ctx, request)
}

// addLightsLeft adds that table if it is named. Where everything is wanted, it adds one that is cheap and says
// anything.
func (f *Figures) addLightsLeft(ctx context.Context, options Options) error {
	const mostCheapSyndromes = 1 << 20
	isNamed, syndromeCount := slices.Contains(options.Tables, lightsLeftName), new(big.Int).Quo(f.Boards, f.Solvable)
	isCheap := syndromeCount.IsInt64() && syndromeCount.Int64() > 1 && syndromeCount.Int64() <= mostCheapSyndromes
	request := census.Request{Options: options.pool(), Want: census.Distribution, MayOverrun: isNamed}
	switch {
	case isNamed:
		request.Budget = budget.ForCensus.Times(options.effort())
	case options.Format == "" && options.Tables == nil && isCheap && syndromes.Check(f.m) == nil:
		request.Budget = forLightsLeft.Times(options.effort())
	default:
		return nil
	}
	counted, err := countLightsLeft(ctx, f.m, request)
	if err == nil && counted.ByMinimum == nil && isNamed {
		err = fmt.Errorf("the boards of %s are too many to count by lights left; the most that any must leave is "+
			"from %d to %d", f.Game, counted.AtLeast, counted.AtMost)
	}
	if err != nil || counted.ByMinimum == nil {
		return err
	}
	t := &Table{
		Name: lightsLeftName, Title: "Boards by the fewest lights that must stay wrong", sequence: "boards",
		columns: []string{"lights_left", "boards", "share"},
	}
	for lights, boards := range counted.ByMinimum {
		t.rows = append(t.rows, []figure{lights, boards, shareOf(boards, f.Boards)})
	}
	f.Tables = append(f.Tables, t)
	return nil
}

// mostLightsLeft returns the most lights that any of a game's boards must leave wrong, or bounds on that.
func mostLightsLeft(ctx context.Context, m *linear.Map, effort int) (figure, error) {
	counted, err := countLightsLeft(ctx, m,
		census.Request{Options: pool.Options{Workers: 1}, Budget: forLightsLeft.Times(effort)})
	if counted.AtLeast < counted.AtMost {
		return between(counted.AtLeast, counted.AtMost), err
	}
	return counted.AtMost, err
}
