package sample

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// bench is a game, and all that tests of its streams share.
type bench struct {
	m            *linear.Map
	group, turns puzzle.Symmetries
	truths       []testkit.Truth
}

func benchOf(game puzzle.Game) *bench {
	return &bench{m: linear.New(game), group: testkit.Must(game.Group()), turns: game.Symmetries()}
}

// stream takes a bucket whose MostLights is 0 to have no such bound.
func (b *bench) stream(bucket Bucket, seed uint64) *Stream {
	if bucket.MostLights == 0 {
		bucket.MostLights = b.m.Lights
	}
	finder := minimum.NewFinder(b.m, pool.Options{})
	finder.SetEffort(budget.DefaultEffort)
	return NewStream(context.Background(), b.m, finder, b.group, bucket, seed)
}

func take(s *Stream, count int) (boards []puzzle.Board) {
	for len(boards) != count {
		board, ok := s.Next()
		if !ok {
			break
		}
		boards = append(boards, board)
	}
	return boards
}

// identity is what no two boards of a stream share.
func (b *bench) identity(bucket Bucket, board puzzle.Board) puzzle.Board {
	if bucket.Distinct {
		return b.group.Canonical(board)
	}
	return board
}

func (b *bench) isSymmetric(board puzzle.Board) bool {
	return slices.ContainsFunc(b.turns[1:], func(s puzzle.Symmetry) bool { return s.Apply(board) == board })
}

// members filters brute force's boards as a bucket describes.
func (b *bench) members(bucket Bucket) map[puzzle.Board]bool {
	if b.truths == nil {
		b.truths = testkit.BruteForce(b.m.Game)
	}
	boards := map[puzzle.Board]bool{}
	for number, truth := range b.truths {
		otherMinimum := truth.Minimum != bucket.Presses && bucket.Presses != AnyPresses
		if truth.Solutions == 0 || otherMinimum || bucket.UniqueOptimum && truth.Optimal > 1 {
			continue
		}
		board := b.m.Game.BoardNumbered(uint64(number))

		lit := bucket.MostLights == 0 || board.Count() >= bucket.FewestLights && board.Count() <= bucket.MostLights
		if lit && (!bucket.Symmetric || b.isSymmetric(board)) {
			boards[b.identity(bucket, board)] = true
		}
	}
	for _, board := range bucket.Exclude {
		delete(boards, b.identity(bucket, board))
	}
	return boards
}

func TestWholeClassesMatchBruteForce(t *testing.T) {
	check := func(t *testing.T, game puzzle.Game) {
		b := benchOf(game)
		minima := len(testkit.ByMinimum(testkit.BruteForce(game)))
		for _, presses := range []int{AnyPresses, 0, minima / 2, minima - 1, minima} {
			for filters := range 9 {
				bucket := Bucket{
					Presses: presses, Distinct: filters&1 != 0, UniqueOptimum: filters&2 != 0,
					Symmetric: filters&4 != 0,
				}
				if filters == 8 {
					bucket.FewestLights, bucket.MostLights = 1, 3
				}
				if filters%3 == 1 {
					bucket.Exclude = []puzzle.Board{game.Goal(), game.Press(game.Goal(), game.PressesOf(0))}
				}
				checkBucket(t, b, bucket)
			}
		}
	}
	testkit.EachSmallGame(t, 3, check)
	for _, name := range []string{"3x2 states=4", "2x2 states=3 goal=on", "3x1 states=6", "2x2 states=5 moore",
		"4x3 goal=same", "3x2 states=3 goal=same", "4x3 wrap all-symmetries"} {
		check(t, testkit.Game(t, name))
	}
}

func checkBucket(t *testing.T, b *bench, bucket Bucket) {
	t.Helper()
	stream, want, got := b.stream(bucket, 1), b.members(bucket), map[puzzle.Board]bool{}
	boards := take(stream, -1)
	for _, board := range boards {
		got[b.identity(bucket, board)] = !bucket.Symmetric || b.isSymmetric(board)
	}
	if !maps.Equal(got, want) || len(boards) != len(want) || !stream.Listable() {
		t.Fatalf("%+v: got %d boards, want %d", bucket, len(boards), len(want))
	}
}

func TestHowManyBoardsAClassIsSureToHave(t *testing.T) {
	b := benchOf(puzzle.Classic())
	for _, c := range []struct {
		bucket Bucket
		want   int64
	}{
		{Bucket{Presses: 15}, 7350},
		{Bucket{Presses: 15, Distinct: true}, 7350 / 8},
		{Bucket{Presses: 13, UniqueOptimum: true}, 50176},
		{Bucket{Presses: 15, Exclude: []puzzle.Board{b.m.Game.Dark()}}, 7349},
		{Bucket{Presses: AnyPresses}, 1 << 23},
		{Bucket{Presses: 15, Symmetric: true}, 0},
		{Bucket{Presses: 15, FewestLights: 1}, 0},
		{Bucket{Presses: 15, MostLights: 24}, 0},
	} {
		testkit.Want(t, fmt.Sprintf("%+v", c.bucket), b.stream(c.bucket, 0).AtLeast(), c.want)
	}
}

// TestUniformity draws from buckets whose boards differ in their number of optimal solutions, which
// is what would bias a plain scramble. The first board of a stream is drawn; the last is listed.
func TestUniformity(t *testing.T) {
	cases := []struct {
		game   string
		bucket Bucket
		count  int
	}{
		{"4x4", Bucket{Presses: 6}, 1},
		{"4x4", Bucket{Presses: 6, Distinct: true}, 1},
		{"4x4", Bucket{Presses: 4, Symmetric: true}, 1},
		{"3x2 states=4", Bucket{Presses: 6}, 1},
		{"3x2 states=4", Bucket{Presses: 6, Symmetric: true}, 1},
		{"7x2", Bucket{Presses: 6}, 1}, // by button classes
		{"3x2 states=4", Bucket{Presses: AnyPresses}, 1},
		{"4x4", Bucket{Presses: 6}, 60},
	}
	if testing.Short() {
		cases = cases[:5]
	}
	for _, c := range cases {
		const expected = 12
		b, seen := benchOf(testkit.Game(t, c.game)), map[puzzle.Board]float64{}
		want := b.members(c.bucket)
		for seed := range uint64(expected * len(want)) {
			seen[b.identity(c.bucket, take(b.stream(c.bucket, seed), c.count)[c.count-1])]++
		}
		chiSquare, freedom, ties := 0.0, float64(len(want)-1), map[int]bool{}
		for board := range want {
			chiSquare += (seen[board] - expected) * (seen[board] - expected) / expected
			ties[testkit.Of(b.truths, b.m.Game, board).Optimal] = true
		}
		if deviations := (chiSquare - freedom) / math.Sqrt(2*freedom); math.Abs(deviations) > 3.5 || len(ties) < 2 {
			t.Errorf("%+v: chi-square %.0f on %.0f degrees of freedom, over %d multiplicities",
				c, chiSquare, freedom, len(ties))
		}
	}
}

func (b *bench) minimumOf(board puzzle.Board) int {
	lowest, _ := b.m.Solve(b.m.Need(b.m.Vector(board)))
	walker := b.m.NewWalker()
	best, _ := walker.Optimum(lowest)
	return b.m.Sum(best)
}

// A search that left its boards as it found them would have seven in eight rejected, as not canonical.
func TestADistinctSearchWastesNoBoardThatItFinds(t *testing.T) {
	b := benchOf(testkit.Game(t, "9x9"))
	for seed := range uint64(10) {
		plain, distinct := b.stream(Bucket{Presses: 34}, seed), b.stream(Bucket{Presses: 34, Distinct: true}, seed)
		plain.UseSearch(1, nil)
		distinct.UseSearch(1, nil)
		found, turned := take(plain, 1)[0], take(distinct, 1)[0]
		testkit.Want(t, "the minimum", b.minimumOf(turned), 34)
		testkit.Want(t, "the board, up to symmetry", b.group.Canonical(turned), b.group.Canonical(found))
	}
}

func TestTheSearchIsUsedOnlyWhereDrawingCouldFail(t *testing.T) {
	for _, c := range []struct {
		game   string
		bucket Bucket
		want   bool
	}{
		{"9x9", Bucket{Presses: 30}, true},
		{"9x9", Bucket{Presses: 2}, false},
		{"9x9", Bucket{Presses: 30, Symmetric: true}, false},
		{"9x9", Bucket{Presses: AnyPresses}, false},
		{"17x17", Bucket{Presses: 199}, false},
	} {
		stream := benchOf(testkit.Game(t, c.game)).stream(c.bucket, 0)
		stream.UseSearch(1, nil)
		testkit.Want(t, fmt.Sprintf("%+v", c), stream.Searches(), c.want)
	}
}

func TestABucketThatCannotBeListedIsGivenUp(t *testing.T) {
	stream := benchOf(testkit.Game(t, "9x9")).stream(Bucket{Presses: 40}, 0)
	stream.fullBudget.drawing.Steps = 100 * stream.fullBudget.stepsPerDraw
	testkit.Want(t, "boards, and listable", fmt.Sprint(take(stream, 1), stream.Listable()), "[] false")
	testkit.Want(t, "the draws", stream.Misses(), 100)
}

func TestASearchIsAdvisedOnlyWhereItMayHelp(t *testing.T) {
	for _, c := range []struct {
		game   string
		bucket Bucket
		want   bool
	}{
		{"9x9", Bucket{Presses: 37}, true},
		{"9x9", Bucket{Presses: 37, FewestLights: 35, MostLights: 45}, true},
		{"9x9", Bucket{Presses: 20, MostLights: 3}, false},
		{"9x9", Bucket{Presses: 37, Symmetric: true}, false},
		{"7x7", Bucket{Presses: AnyPresses, FewestLights: 1, MostLights: 3}, false},
	} {
		stream := benchOf(testkit.Game(t, c.game)).stream(c.bucket, 0)
		stream.fullBudget.drawing.Steps = 100 * stream.fullBudget.stepsPerDraw
		testkit.Want(t, fmt.Sprintf("%+v", c), fmt.Sprint(take(stream, 1), stream.SearchMayHelp()),
			fmt.Sprint("[] ", c.want))
	}
}

func TestWhereProofsAreLongOnlyTheyArePatientlyCounted(t *testing.T) {
	long := drawBudgetOf(linear.New(testkit.Game(t, "39x39")), 1<<30, 500, 1)
	testkit.Want(t, "39x39", int(long.proving.Steps/long.stepsPerProof), 16)
	bench := benchOf(testkit.Game(t, "64x64"))
	// Seven draws in eight are not canonical, and must not use up the one proof allowed.
	stream := bench.stream(Bucket{Presses: 100, Distinct: true}, 0)
	stream.fullBudget.proving.Steps = stream.fullBudget.stepsPerProof
	testkit.Want(t, "distinct boards", len(take(stream, 3)), 3)
	// No set of half the buttons is optimal.
	stream = bench.stream(Bucket{Presses: 2040}, 0)
	stream.fullBudget.proving.Steps = 64 * stream.fullBudget.stepsPerProof
	testkit.Want(t, "boards, and draws", fmt.Sprint(take(stream, 1), stream.Misses()), "[] 64")
}

func TestTheSearchGoesOnFromHalvingsBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("the search first uses up its budget")
	}
	bench := benchOf(testkit.Game(t, "29x29"))
	stream, walker := bench.stream(Bucket{Presses: 443}, 0), bench.m.NewWalker()
	stream.UseSearch(1, nil)
	boards := take(stream, 3)
	testkit.Want(t, "the boards", len(boards), 3)
	for _, board := range boards {
		presses, _ := bench.m.Solve(bench.m.Need(bench.m.Vector(board)))
		best, _ := walker.Optimum(presses)
		testkit.Want(t, "the minimum", best.Count(), 443)
	}
}

func TestTheLimitOnBoardsFollowsTheirSize(t *testing.T) {
	for name, want := range map[string]int{
		"8x8": 1 << 25, "13x5": 1 << 24, "4x4 states=3": 1 << 25, "2000": 1 << 24, "cube": 1 << 25 / 7,
	} {
		testkit.Want(t, name, MaxBoards(testkit.Game(t, name)), want)
	}
}

func TestWhichGamesCanAlwaysBeListed(t *testing.T) {
	for name, want := range map[string]bool{"5x5": true, "13x2": false, "5x5 goal=same": false, "6x4 goal=same": true} {
		testkit.Want(t, name, AlwaysListable(linear.New(testkit.Game(t, name))), want)
	}
}

// TestStreamsArePinned holds users' seeds fixed, with the budget that they depend on. Never update these.
func TestStreamsArePinned(t *testing.T) {
	for _, c := range []struct {
		game   string
		bucket Bucket
		search bool
		want   string
	}{
		{"5x5", Bucket{Presses: 12}, false, "a8768473 2033601"},
		{"4x4", Bucket{Presses: 7}, false, "e3e35a05 22253716"},
		{"7x7", Bucket{Presses: 20, Distinct: true}, false, "4eec78f8 9418787"},
		{"7x7", Bucket{Presses: AnyPresses, Symmetric: true}, false, "046335f0 9418787"},
		{"9x9", Bucket{Presses: 24, Symmetric: true}, false, "be1b36bb 5592405"},
		{"14x14", Bucket{Presses: 70}, false, "9f768c5e 2326634"},
		{"17x17", Bucket{Presses: 199}, false, "99144c51 169199"},
		{"2000", Bucket{Presses: 18}, false, "e33733b1 1657008"},
		{"4x4 states=4", Bucket{Presses: 12, Symmetric: true}, false, "503172e7 2532409"},
		{"3x2 states=6", Bucket{Presses: 9, Symmetric: true}, false, "262e5520 4793490"},
		{"10x10 states=3", Bucket{Presses: 90}, false, "38668bf3 276168"},
		{"9x9", Bucket{Presses: 33, Distinct: true}, true, "0679840c 5527628"},
	} {
		stream := benchOf(testkit.Game(t, c.game)).stream(c.bucket, 7)
		if c.search {
			stream.UseSearch(1, nil)
		}
		hash := sha256.Sum256(fmt.Append(nil, take(stream, 40)))
		testkit.Want(t, fmt.Sprintf("%+v", c),
			fmt.Sprintf("%.4x %d", hash, stream.fullBudget.drawing.Steps/stream.fullBudget.stepsPerDraw), c.want)
	}
}

func TestATableOfBoardsListsThoseOfAnyMinimumWithOneOptimum(t *testing.T) {
	game, want := testkit.Game(t, "4x4"), 0
	for _, truth := range testkit.BruteForce(game) {
		if truth.Optimal == 1 {
			want++
		}
	}
	stream := benchOf(game).stream(Bucket{Presses: AnyPresses, UniqueOptimum: true}, 1)
	stream.useTable()
	testkit.Want(t, "boards", len(take(stream, -1)), want)
}
