package sample

import (
	"context"
	"slices"

	"lightsout/internal/engine/boardsearch"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/puzzle"
)

// AnyPresses is the Presses of the bucket of all solvable boards.
const AnyPresses = -2

// Bucket is the boards of one minimum that pass some filters. A stream draws from one bucket.
type Bucket struct {
	Presses                            int
	Distinct, UniqueOptimum, Symmetric bool
	FewestLights, MostLights           int
	Exclude                            []puzzle.Board
	// Mirrors, if set, holds the identity and then those symmetries that make a board Symmetric.
	Mirrors puzzle.Symmetries
	// Keeps, if set, is one more filter. It must treat a board's images alike.
	Keeps func(board linear.Vector) bool
}

// filter accepts exactly one press set and goal for each board of a bucket, which is what makes drawing those
// uniformly the same as drawing boards uniformly.
type filter struct {
	Bucket
	m          *linear.Map
	group      puzzle.Symmetries
	moves      [][]int // of the lights, by each symmetry but the identity
	mirrors    []*mirror
	ctx        context.Context
	finder     *minimum.Finder
	budgetLeft drawBudget // for the next board
	excluded   map[puzzle.Board]bool
	board      linear.Vector

	// undecided counts the sets of which the effort could not tell whether they belong.
	undecided int

	// isByTable says that the source has one set for each solvable board, whose minimum the table of boards gives.
	isByTable       bool
	hasFewSolutions bool
	// prove is the finder's IsOptimum, or one that says the same sooner.
	prove                    func(ctx context.Context, presses linear.Vector, cost int) minimum.Verdict
	rightLights, wrongLights int // boards so far whose lights were in the range, and were not
}

func newFilter(
	ctx context.Context, m *linear.Map, finder *minimum.Finder, group puzzle.Symmetries, bucket Bucket,
) *filter {
	f := &filter{
		Bucket: bucket, m: m, group: group, excluded: map[puzzle.Board]bool{},
		ctx: ctx, finder: finder, board: m.New(m.Lights),
		hasFewSolutions: m.SolutionsWithin(32) && m.Costs.AreKnown(),
	}
	const quickTableSteps, quickSolutions = 1 << 27, 1 << 10
	f.prove = finder.IsOptimum
	if steps, fits := boardsearch.Steps(m, quickTableSteps); fits && steps <= quickTableSteps && !m.Costs.IsLitOnly &&
		!m.SolutionsWithin(quickSolutions) {
		f.prove = finder.IsOptimumByTable
	}
	if bucket.Distinct {
		f.moves = m.MoveLights(group[1:])
	}
	if bucket.Symmetric && bucket.Mirrors == nil {
		bucket.Mirrors = m.Game.Symmetries()
	}
	if bucket.Symmetric {
		f.mirrors = mirrorsOf(m, bucket.Mirrors)
	}
	for _, board := range bucket.Exclude {
		board = m.Board(m.Vector(board)) // The user may have written 0 for a hole.
		if bucket.Distinct {
			board = group.Canonical(board)
		}
		f.excluded[board] = true
	}
	return f
}

// accept leaves in f.board the one that the presses bring to the goal of that number.
func (f *filter) accept(presses linear.Vector, goal int, from *family) bool {
	// Trying the quiet patterns comes first where it is cheap, and last where it is not.
	cheap := f.hasFewSolutions || f.isByTable && !f.UniqueOptimum
	if cheap && !f.isOptimum(presses) {
		return false
	}
	f.m.Shift(f.m.SolvedBy(presses, f.board), goal)
	if lights := f.m.Count(f.board); lights < f.FewestLights || lights > f.MostLights {
		f.wrongLights++
		return false
	}
	f.rightLights++
	if f.Keeps != nil && !f.Keeps(f.board) {
		return false
	}
	if f.Symmetric && !f.isFirstMirror(from.mirror) || f.Distinct && !f.isCanonical() {
		return false
	}
	if len(f.excluded) > 0 && f.isExcluded(f.m.Board(f.board)) {
		return false
	}
	return cheap || f.isOptimum(presses)
}

func (f *filter) isExcluded(board puzzle.Board) bool {
	if f.Distinct && f.Symmetric { // the only case in which it may not be canonical already
		board = f.group.Canonical(board)
	}
	return f.excluded[board]
}

// isOptimum reports whether the presses are the one set that stands for a board of the bucket's minimum and ties.
func (f *filter) isOptimum(presses linear.Vector) bool {
	if f.isByTable && (f.Presses != AnyPresses || f.UniqueOptimum) {
		table := f.finder.Table(f.ctx)
		if table == nil || f.Presses != AnyPresses && table.Minimum(presses) != f.Presses {
			return false
		}
	}
	hasOneSetPerBoard := f.isByTable || f.Presses == AnyPresses
	if hasOneSetPerBoard && !f.UniqueOptimum {
		return true
	}
	f.budgetLeft.proving.Spend(f.budgetLeft.stepsPerProof, 0)
	var verdict minimum.Verdict
	if hasOneSetPerBoard {
		verdict = f.finder.HasOneOptimum(f.ctx, presses)
	} else {
		verdict = f.prove(f.ctx, presses, f.Presses)
		verdict.IsYes = verdict.IsYes && (verdict.Ties == 1 || !f.UniqueOptimum)
	}
	if f.budgetLeft.proving.Steps -= verdict.Searched; verdict.IsUndecided {
		f.undecided++
	}
	return verdict.IsYes
}

// isFirstMirror reports whether the board has a mirror and, if it was drawn for one, has none that
// comes earlier: otherwise boards with several mirrors would be drawn more often.
func (f *filter) isFirstMirror(drawnFor *mirror) bool {
	for _, mirror := range f.mirrors {
		if f.m.CompareMoved(f.board, mirror.lights) == 0 {
			return drawnFor == nil || drawnFor == mirror
		}
	}
	return false
}

// isCanonical reports whether the board is the lowest-numbered of its images in the bucket.
func (f *filter) isCanonical() bool {
	for _, symmetry := range f.moves {
		if f.m.CompareMoved(f.board, symmetry) > 0 &&
			f.staysInBucket(func(light int) int { return f.m.At(f.board, symmetry[light]) }) {
			return false
		}
	}
	return true
}

// staysInBucket is given the lights of a board's image. Only a mirror can be lost: to a shift round a torus, say.
func (f *filter) staysInBucket(lightAt func(light int) int) bool {
	return !f.Symmetric || slices.ContainsFunc(f.mirrors, func(m *mirror) bool {
		for light, opposite := range m.lights {
			if lightAt(light) != lightAt(opposite) {
				return false
			}
		}
		return true
	})
}
