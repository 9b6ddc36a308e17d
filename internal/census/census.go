// Package census counts a game's solvable boards by their minimum, exactly. Count picks the method.
package census

import (
	"context"
	"fmt"
	"math/big"

	"lightsout/internal/linear"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Method is how a game's boards were counted.
type Method string

// The methods, as the JSON report names them.
const (
	ByEnumeration Method = "enumeration"
	ByCellClasses Method = "cell classes"
	ByCosets      Method = "cosets"
	OutOfReach    Method = "none"
)

const (
	// quickStepBits is log2 of a fraction of a second's work.
	quickStepBits = 27
)

// CanTally reports whether a game has few enough boards and press sets to go through them all: 2^32 for
// two states, and 2^28 for more.
func CanTally(game puzzle.Game) bool {
	digits, limit := max(len(game.Lights()), len(game.Buttons())), int64(1)<<32
	if game.States() > 2 {
		limit = 1 << 28
	}
	return linear.Ring{States: game.States()}.Power(digits).Cmp(big.NewInt(limit)) <= 0
}

// Request says what is wanted of a census.
type Request struct {
	pool.Options
	// Tally goes through every board. If it is set, it is used wherever that is in reach.
	Tally func() (*Tally, error)
	// FromTable says that Tally reads a table, and so is in reach for any game.
	FromTable bool
	// OnlyMaximum asks for the largest minimum alone, and only if that is quick to find.
	OnlyMaximum bool
}

// Result is what a census found.
type Result struct {
	Method  Method
	Maximum int
	Counts  Counts
	Tally   *Tally // only by enumeration
	// Obstacle says, if the game is out of reach, what counting it would take.
	Obstacle string
}

// Count uses the most informative method that can reach the game.
func Count(ctx context.Context, m *linear.Map, request Request) (Result, error) {
	if request.Tally != nil && (request.FromTable || CanTally(m.Game)) {
		tally, err := request.Tally()
		if err != nil {
			return Result{}, err
		}
		return found(ByEnumeration, tally.Ties.Counts(), tally), nil
	}
	if !m.IsBits() {
		return Result{Method: OutOfReach, Obstacle: "another method"}, nil
	}
	if m.Nullity() <= maxClassNullity {
		if request.OnlyMaximum {
			return Result{Method: ByCellClasses, Maximum: NewClasses(m).maximum()}, nil
		}
		counts, err := NewClasses(m).counts(ctx)
		return found(ByCellClasses, counts, nil), err
	}
	stepBits := maxStepBits
	if request.OnlyMaximum {
		stepBits = quickStepBits
	}
	cosets := newCosets(m)
	if !cosets.within(stepBits) {
		return Result{
			Method: OutOfReach, Obstacle: fmt.Sprintf("about 2^%d steps, and the limit is 2^%d", cosets.steps().BitLen(), stepBits),
		}, nil
	}
	counts, err := cosets.count(ctx, request.Options)
	return found(ByCosets, counts, nil), err
}

func found(method Method, counts Counts, tally *Tally) Result {
	return Result{Method: method, Maximum: counts.Maximum(), Counts: counts, Tally: tally}
}
