// Package sample draws boards of an exact minimum, uniformly and without repeats.
//
// What a seed gives is a promise to users. It depends on every constant here, on the order of the
// families and on each use of the random source, and analyze's TestSeedsArePinned holds it fixed.
package sample

import (
	"context"
	"math"
	"math/big"
	"sync"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/engine/minimum"
	"lightsout/puzzle"
)

// A draw costs many times more than listing one set, so listing takes over after this share.
const drawsBeforeListing = 128

// AlwaysListable reports whether every bucket of the game can be listed, as it can in lit-only play with a table of
// costs, and with up to 2^25 press sets and goals.
// Rejection stops at the first better solution, so each takes only about nullity steps.
func AlwaysListable(m *linear.Map) bool {
	return m.Costs.HasTable || m.Power(m.Buttons).Cmp(big.NewInt(1<<25/int64(m.Goals))) <= 0
}

// MaxBoards bounds the boards held in memory: 2^25 of up to 64 cells and two states, and fewer of others.
func MaxBoards(game puzzle.Game) int {
	if game.States() > 2 || game.Dark().HasHoles() {
		return 1 << 25 / ((game.Size.Cells() + 15) / 16)
	}
	return 1 << 25 / ((game.Size.Cells() + 63) / 64)
}

// Stream yields a bucket's boards in a random order, which does not depend on how many are taken.
//
// Each board comes from the first of these phases that gives one:
//
//	draw      press sets from a source, and reject the unwanted ones; or else search
//	narrow    draw from a source that was too dear to start with
//	list      a source that is small enough, once it has had its share of draws, and shuffle what is left
//	by table  list the bucket from a table of all boards
type Stream struct {
	*filter
	// IsHopeless, if set, is asked before long work whether the bucket is known to be empty. It may take a while
	// itself.
	IsHopeless func() bool

	source  source
	dearer  func() *source // or nil, once the stream may no longer turn to it
	random  random
	presses linear.Vector
	seen    map[puzzle.Board]bool

	fullBudget drawBudget
	misses     int // draws in a row that have failed
	drawsLeft  int // before a table of boards is used, however well drawing goes

	listing  *listing  // or nil, if the source is too large to list
	searcher *searcher // or nil
	// hasTable says that the stream may turn to the table of the game's proofs, and hasFewBoards to one that those have
	// no use for.
	hasTable, hasFewBoards bool
}

// listing is the whole bucket, once it is made. The boards before next have been taken.
type listing struct {
	drawsBefore int64
	boards      []uint64
	next        int
}

// NewStream starts the stream of one seed and bucket. The group is needed only by a Distinct bucket.
// The stream ends early if the context is cancelled.
func NewStream(
	ctx context.Context, m *linear.Map, finder *minimum.Finder, group puzzle.Symmetries, bucket Bucket, seed uint64,
) *Stream {
	s := &Stream{
		filter: newFilter(ctx, m, finder, group, bucket), random: newRandom(seed, bucket.Presses),
		presses: m.New(m.Buttons), seen: map[puzzle.Board]bool{}, drawsLeft: math.MaxInt,
		hasTable: minimum.HasTable(m, finder.Effort()), hasFewBoards: minimum.HasFewBoards(m),
	}
	if _, isShort := shortProof(m, finder, bucket.Presses); s.hasTable &&
		!minimum.TriesEverySolution(m, finder.Effort()) && !isShort {
		s.useTable()
		return s
	}
	s.source, s.dearer = firstSource(s.filter), sync.OnceValue(func() *source { return dearerSource(s.filter) })
	proofSteps := stepsPerProof(m, finder, bucket.Presses)
	if s.source.size.Cmp(big.NewInt(int64(MaxBoards(m.Game)/m.Goals))) <= 0 || AlwaysListable(m) {
		if size := s.source.size.Int64() * int64(m.Goals); size <= int64(budget.ForDrawing)/proofSteps ||
			AlwaysListable(m) {
			s.listing = &listing{drawsBefore: size / drawsBeforeListing}
		}
	}
	// Where nothing follows drawing, a cheaper proof can only let it go on for longer.
	if steps, byQuarters := finder.QuartersSteps(); byQuarters && !s.Listable() && hasLongProofs(m) {
		proofSteps = min(proofSteps, steps)
	}
	s.fullBudget = drawBudgetOf(m, proofSteps, bucket.Presses, finder.Effort())
	return s
}

// WillBeListed tells the stream that all its boards are wanted. Drawing the last of them would take far longer than
// going through the few boards of its game.
func (s *Stream) WillBeListed() {
	if s.listing == nil && !s.hasTable {
		s.drawsLeft = 8 * s.fullBudget.missesBeforeCheckingBounds()
	}
}

// OnlyDraw has the stream give up where drawing from its first source does, even in a game of few boards.
func (s *Stream) OnlyDraw() { s.hasFewBoards, s.dearer = false, nil }

// useTable has the stream go through boards, and no longer through sets of presses.
func (s *Stream) useTable() {
	s.source, s.isByTable, s.undecided, s.drawsLeft = everyBoard(s.m), true, 0, math.MaxInt
	s.listing, s.fullBudget.stepsPerDraw = &listing{drawsBefore: s.source.size.Int64() / drawsBeforeListing}, 1
	if s.searcher != nil {
		s.searcher.search = nil
	}
}

// Listable reports whether the stream's end means that the bucket has no more boards.
// Otherwise it means that too many draws in a row found none.
func (s *Stream) Listable() bool { return s.listing != nil || s.hasTable || s.hasFewBoards }

// AtLeast returns a number of boards that a listable bucket is sure to have.
func (s *Stream) AtLeast() int64 {
	if s.Symmetric || s.Keeps != nil || s.FewestLights > 0 || s.MostLights < s.m.Lights {
		return 0
	}
	boards := s.source.size.Int64() * int64(s.m.Goals)
	if s.Presses != AnyPresses || s.UniqueOptimum {
		request := census.Request{Want: census.Distribution, Budget: budget.ForQuickCensus.Times(budget.DefaultEffort)}
		counted, _ := census.Count(s.ctx, s.m, request) // without its counts, nothing is sure
		byMinimum := counted.ByMinimum
		if s.UniqueOptimum {
			byMinimum = counted.Counts[1]
		}
		boards = combinatorics.At(byMinimum, s.Presses).Int64()
	}
	if s.Distinct {
		boards /= int64(len(s.group))
	}
	return max(0, boards-int64(len(s.excluded)))
}

// IsUndecided reports whether the stream ended at a board whose minimum the effort could not prove. To pass over it
// would make the count wrong and the draw uneven, so only a search may.
func (s *Stream) IsUndecided() bool { return s.undecided > 0 && !s.Searches() }

// HasPassedOver reports whether a search has left out such a board.
func (s *Stream) HasPassedOver() bool { return s.undecided > 0 }

func (s *Stream) mustStop() bool { return s.ctx.Err() != nil || s.IsUndecided() }

// Misses returns how many draws in a row have failed.
func (s *Stream) Misses() int { return s.misses }

// Next returns the next board, or false at the end.
func (s *Stream) Next() (puzzle.Board, bool) {
	board, ok := s.drawOrSearch()
	if !ok {
		board, ok = s.drawNarrower()
	}
	if !ok && s.listing != nil && !s.mustStop() {
		board, ok = s.takeListed()
	}
	if !ok && s.mayTurnToTable() {
		s.useTable()
		board, ok = s.takeListed()
	}
	if ok && s.Distinct {
		board = s.randomImage(board)
	}
	return board, ok
}

func (s *Stream) drawOrSearch() (puzzle.Board, bool) {
	if s.searcher != nil && s.searcher.search != nil {
		return s.find()
	}
	return s.draw()
}

func (s *Stream) mayNarrow() bool {
	return s.dearer != nil && s.listing == nil && !s.Searches() && s.dearer() != nil
}

func (s *Stream) drawNarrower() (puzzle.Board, bool) {
	if s.mustStop() || !s.mayNarrow() || s.dearer().size.Sign() == 0 {
		return puzzle.Board{}, false
	}
	s.source, s.dearer = *s.dearer(), nil
	return s.draw()
}

func (s *Stream) mayTurnToTable() bool {
	isUnlisted := s.listing == nil
	return !s.isByTable && (isUnlisted && s.hasTable || s.hasFewBoards && (isUnlisted || s.undecided > 0))
}

func (s *Stream) randomImage(board puzzle.Board) puzzle.Board {
	for {
		image := s.group[s.random.below(len(s.group))].Apply(board)
		if lights := s.m.Vector(image); s.staysInBucket(func(light int) int { return s.m.At(lights, light) }) {
			return image
		}
	}
}

// drawGoal takes nothing from the random source unless there is a choice.
func (s *Stream) drawGoal() int {
	if s.m.Goals == 1 {
		return 0
	}
	return s.random.below(s.m.Goals)
}

func (s *Stream) isHopeless() bool { return s.IsHopeless != nil && s.IsHopeless() }

// isPointless reports whether to stop drawing, though the budget would allow more.
func (s *Stream) isPointless() bool {
	// After so many draws for each member of the source, every one of them has come up.
	const timesOver = 64
	if size := s.source.size; s.listing == nil && size.IsInt64() &&
		size.Int64() < int64(s.misses/timesOver/s.m.Goals) &&
		s.Listable() {
		return true
	}
	return len(s.seen) == 0 && s.misses == s.fullBudget.missesBeforeCheckingBounds() &&
		(s.isHopeless() || s.mayNarrow() && isFarNarrower(s.dearer(), s.m, s.Presses))
}

func (s *Stream) mayDraw() bool {
	if s.listing != nil {
		s.listing.drawsBefore--
		return s.listing.drawsBefore >= 0
	}
	s.drawsLeft--
	return s.drawsLeft >= 0 && s.budgetLeft.affordsDraw()
}

func (s *Stream) draw() (puzzle.Board, bool) {
	for s.misses, s.budgetLeft = 0, s.fullBudget; s.mayDraw() && !s.mustStop() && !s.isPointless(); s.misses++ {
		family := s.source.pick(s.random)
		family.draw(s.random, s.presses)
		if board, isNew := s.acceptNew(s.drawGoal(), &family); isNew {
			return board, true
		}
	}
	return puzzle.Board{}, false
}

// listAll returns no boards if it is stopped, but never nil.
func (s *Stream) listAll() []uint64 {
	boards := []uint64{}
	for family := range s.source.families {
		if sets, areSubsets := family.members.(subsets); areSubsets && s.isWorthTheTableOfCosts() {
			costs, _ := litonly.Costs(s.ctx, s.m, s.finder.Options) // If it is cancelled, so is the listing.
			family.members = setsOfCost{sets, costs, byte(s.Presses), s.m.Quiet}
		}
		finished := family.each(s.presses, func() bool {
			for goal := range s.m.Goals {
				if s.accept(s.presses, goal, &family) {
					boards = append(boards, s.board...)
				}
			}
			return !s.mustStop()
		})
		if !finished {
			return boards[:0]
		}
	}
	return boards
}

// acceptNew returns the board of s.presses, if it is wanted and has not been given.
func (s *Stream) acceptNew(goal int, from *family) (puzzle.Board, bool) {
	if !s.accept(s.presses, goal, from) {
		return puzzle.Board{}, false
	}
	board := s.m.Board(s.board)
	isNew := !s.seen[board]
	s.seen[board] = true
	return board, isNew
}

// takeListed does one step of a Fisher-Yates shuffle, skipping the boards that were drawn.
func (s *Stream) takeListed() (puzzle.Board, bool) {
	l, words := s.listing, len(s.board)
	if l.boards == nil {
		l.boards = s.listAll()
	}
	for l.next < len(l.boards) {
		picked := l.boards[l.next+words*s.random.below((len(l.boards)-l.next)/words):][:words]
		board := s.m.Board(picked)
		copy(picked, l.boards[l.next:])
		l.next += words
		if s.seen[board] {
			continue
		}
		if l.drawsBefore > 0 { // A table's first board is listed, and the next few are drawn.
			s.seen[board] = true
		}
		return board, true
	}
	return puzzle.Board{}, false
}

// isWorthTheTableOfCosts reports whether finding every set's cost at once is quicker than asking about each.
func (s *Stream) isWorthTheTableOfCosts() bool {
	const stepsPerSet = 1 << 10
	return s.m.Costs.HasTable && s.Presses <= s.m.Costs.Most &&
		s.source.size.Int64()*stepsPerSet > litonly.CostsSteps(s.m)
}
