// Package sample draws boards of an exact minimum, uniformly and without repeats.
//
// What a seed gives is a promise to users. It depends on every constant here, on the order of the
// families and on each use of the random source, and analyze's TestSeedsArePinned holds it fixed.
package sample

import (
	"context"
	"math"
	"math/big"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/census"
	"lightsout/internal/engine/census/hardest"
	"lightsout/internal/engine/combinatorics"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/litonly"
	"lightsout/internal/engine/minimum"
	"lightsout/puzzle"
)

const (
	// maxClassNullity is the largest nullity at which presses are drawn by button classes. It must not
	// follow what a census can do.
	maxClassNullity = 2

	// A draw costs many times more than listing one set, so listing takes over after this share.
	drawsBeforeListing = 128
)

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
// It draws press sets and rejects the unwanted ones. A bucket that is small enough is listed after a
// fixed number of draws, and the rest of it shuffled, so that its end is known.
type Stream struct {
	*filter
	// IsHopeless, if set, is asked before long work whether the bucket is known to be empty. It may take a while
	// itself.
	IsHopeless func() bool

	source  source
	random  random
	presses linear.Vector
	seen    map[puzzle.Board]bool

	fullBudget drawBudget
	misses     int // draws in a row that have failed

	// hasTable says that drawing can fall back on a table of all boards. So does hasFewBoards, of a game that has no
	// use for the table in its proofs.
	hasTable, hasFewBoards bool
	drawsLeft              int // before that fallback, however well drawing goes
	listable               bool
	draws                  int64 // left before listing
	listed                 bool
	list                   []uint64 // the whole bucket; those before next have been taken
	next                   int

	isSearching bool
	search      *hardest.Search // if the search is for hard boards
	effort      int
	progress    func(done, total int64) // of the search
	hardest     linear.Vector           // presses of a hardest board, once the search needs them
}

// NewStream starts the stream of one seed and bucket. The group is needed only by a Distinct bucket.
// The stream ends early if the context is cancelled.
func NewStream(
	ctx context.Context, m *linear.Map, finder *minimum.Finder, group puzzle.Symmetries, bucket Bucket, seed uint64,
) *Stream {
	s := &Stream{
		filter: newFilter(ctx, m, finder, group, bucket), random: newRandom(seed, bucket.Presses),
		presses: m.New(m.Buttons), seen: map[puzzle.Board]bool{},
	}

	s.hasTable, s.hasFewBoards = minimum.HasTable(m, finder.Effort()), minimum.HasFewBoards(m)
	s.drawsLeft = math.MaxInt
	_, isShort := finder.ShortProof(bucket.Presses)
	if s.hasTable && !minimum.TriesEverySolution(m, finder.Effort()) && (!isShort || bucket.Presses == AnyPresses) {
		s.useTable()
		return s
	}
	proofSteps := stepsPerProof(m, finder, bucket.Presses)
	s.source, s.fullBudget = s.narrowestSource(), drawBudgetOf(m, proofSteps, bucket.Presses, finder.Effort())
	if s.source.size.Cmp(big.NewInt(int64(MaxBoards(m.Game)/m.Goals))) <= 0 || AlwaysListable(m) {
		size := s.source.size.Int64() * int64(m.Goals)
		s.listable = size <= int64(budget.ForDrawing)/proofSteps || AlwaysListable(m)
		s.draws = size / drawsBeforeListing
	}
	return s
}

// WillBeListed tells the stream that all its boards are wanted. Drawing the last of them would take far longer than
// going through the few boards of its game.
func (s *Stream) WillBeListed() {
	if !s.listable && !s.hasTable {
		s.drawsLeft = 8 * s.fullBudget.missesBeforeCheckingBounds()
	}
}

// OnlyDraw has the stream give up where drawing does, even in a game of few boards.
func (s *Stream) OnlyDraw() { s.hasFewBoards = false }

// useTable has the stream go through boards, and no longer through sets of presses.
func (s *Stream) useTable() {
	s.source, s.isByTable, s.listable, s.undecided = everyBoard(s.m), true, true, 0
	s.listed, s.drawsLeft = false, math.MaxInt
	s.search, s.draws, s.fullBudget.stepsPerDraw = nil, s.source.size.Int64()/drawsBeforeListing, 1
}

// drawsByButtonClasses reports whether the game has a source of only optimal press sets.
func drawsByButtonClasses(m *linear.Map) bool {
	return m.HasTwoStates() && m.Nullity() <= maxClassNullity && !m.Costs.IsLitOnly && !m.IsLarge()
}

func (s *Stream) narrowestSource() source {
	switch {
	case s.Presses == AnyPresses && s.Symmetric:
		return everySymmetricBoard(s.m, s.mirrors)
	case s.Presses == AnyPresses && s.m.IsLarge():
		return sourceOf(anyPresses{s.m}, s.m.Effects())
	case s.Presses == AnyPresses:
		return everyBoard(s.m)
	case s.m.Costs.IsLitOnly:
		return setsWithRepeats(s.m, s.Presses)
	case s.Presses > hardest.AtMost(s.m):
		return sourceOfAll(&weightedChoice[family]{})
	}
	if s.Symmetric {
		if symmetric, ok := symmetricSets(s.m, s.mirrors, s.Presses); ok {
			return symmetric
		}
	}
	if drawsByButtonClasses(s.m) {
		return optimalSets(s.m, s.Presses, s.UniqueOptimum)
	}
	return allSets(s.m, s.Presses)
}

// Listable reports whether the stream's end means that the bucket has no more boards.
// Otherwise it means that too many draws in a row found none.
func (s *Stream) Listable() bool { return s.listable || s.hasTable || s.hasFewBoards }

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
	next := s.draw
	if s.search != nil {
		next = s.find
	}
	board, ok := next()
	if !ok && s.listable && !s.mustStop() {
		board, ok = s.takeListed()
	}
	if !ok && !s.isByTable && (s.hasTable && !s.listable || s.hasFewBoards && (!s.listable || s.undecided > 0)) {
		s.useTable()
		board, ok = s.takeListed()
	}
	if ok && s.Distinct {
		board = s.randomImage(board)
	}
	return board, ok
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

func (s *Stream) draw() (puzzle.Board, bool) {
	mayDraw := func() bool {
		return s.listable && s.draws > 0 || !s.listable && s.drawsLeft > 0 && s.budgetLeft.affordsDraw()
	}
	for s.misses, s.budgetLeft = 0, s.fullBudget; mayDraw() && !s.mustStop(); s.misses++ {
		s.draws, s.drawsLeft = s.draws-1, s.drawsLeft-1
		if len(s.seen) == 0 && s.misses == s.fullBudget.missesBeforeCheckingBounds() && s.isHopeless() {
			break
		}
		family := s.source.pick(s.random)
		family.draw(s.random, s.presses)
		if board, isNew := s.acceptNew(s.drawGoal(), &family); isNew {
			return board, true
		}
	}
	return puzzle.Board{}, false
}

func (s *Stream) listAll() {
	for family := range s.source.families {
		if sets, areSubsets := family.members.(subsets); areSubsets && s.isWorthTheTableOfCosts() {
			costs, _ := litonly.Costs(s.ctx, s.m, s.finder.Options) // If it is cancelled, so is the listing.
			family.members = setsOfCost{sets, costs, byte(s.Presses), s.m.Quiet}
		}
		finished := family.each(s.presses, func() bool {
			for goal := range s.m.Goals {
				if s.accept(s.presses, goal, &family) {
					s.list = append(s.list, s.board...)
				}
			}
			return !s.mustStop()
		})
		if !finished {
			s.list = nil
			return
		}
	}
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
	if !s.listed {
		s.listed, s.list, s.next = true, nil, 0
		s.listAll()
	}
	words := len(s.board)
	for s.next < len(s.list) {
		picked := s.list[s.next+words*s.random.below((len(s.list)-s.next)/words):][:words]
		board := s.m.Board(picked)
		copy(picked, s.list[s.next:])
		s.next += words
		if !s.seen[board] {
			return board, true
		}
	}
	return puzzle.Board{}, false
}

// isWorthTheTableOfCosts reports whether finding every set's cost at once is quicker than asking about each.
func (s *Stream) isWorthTheTableOfCosts() bool {
	const stepsPerSet = 1 << 10
	return s.m.Costs.HasTable && s.Presses <= s.m.Costs.Most &&
		s.source.size.Int64()*stepsPerSet > litonly.CostsSteps(s.m)
}
