package minimum

import "lightsout/internal/engine/linear"

// Outcome is what is known of a board's minimum.
type Outcome struct {
	// Best is the shortest solution that was seen. If the ties are known, it is the lowest-numbered optimal one.
	Best    linear.Vector
	Presses int
	Ties    int   // the optimal solutions, or 0 if they are not known
	AtLeast int   // No solution has fewer presses.
	Order   []int // of Best, in lit-only play
}

// IsProven reports whether the bounds meet, so that Best is optimal.
func (o Outcome) IsProven() bool { return o.Presses == o.AtLeast }

// include counts a solution that has not been seen before, and has no more presses than the best.
func (o *Outcome) include(solution linear.Vector, presses int) {
	if presses < o.Presses || solution.Compare(o.Best) < 0 {
		copy(o.Best, solution)
	}
	if presses < o.Presses {
		o.Presses, o.Ties = presses, 0
	}
	o.Ties++
}

// improvedBy takes in what another method has found.
func (o Outcome) improvedBy(other Outcome) Outcome {
	if other.Ties > 0 || other.Presses < o.Presses || other.Presses == o.Presses && !o.IsProven() {
		o.Best, o.Presses, o.Ties = other.Best, other.Presses, other.Ties
	}
	o.AtLeast = max(o.AtLeast, other.AtLeast)
	return o
}

// Verdict is the answer to a question about some presses.
type Verdict struct {
	IsYes bool
	// IsUndecided says that the answer is no only because the budget ended.
	IsUndecided bool
	Ties        int // of the board, if the presses are its optimum
	// Searched is the steps that were spent on legal orders, whose cost cannot be known beforehand.
	Searched int64
}

func verdictOf(ties int, isYes bool) Verdict { return Verdict{IsYes: isYes, Ties: ties} }
