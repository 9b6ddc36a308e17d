package census

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"lightsout/internal/linear"
	"lightsout/internal/pool"
)

// MaxProfilePatterns keeps a stage's table of sums within 32 MB.
const MaxProfilePatterns = 1 << 12

var errOverBudget = errors.New("over budget")

// profiles counts press sets by the minimum of the board that they make, a few buttons at a time.
//
// The distance from a press set to a quiet pattern is the size of their sum. A partial press set's profile
// is its distance so far to each pattern, less an offset. Sets with equal profiles have the same future,
// so one entry is kept for each profile, with its number of sets for each offset. After the last button
// there is one profile, and its offsets are minima.
type profiles struct {
	pool.Options
	m        *linear.Map
	patterns *patterns
	budget   *Budget
	// toBeat is countAll, or a minimum that some board needs. Profiles that cannot beat it are then dropped.
	toBeat    int
	twiceMean int // of the buttons to come

	stages []*stage
	routes [][]route // per stage
	held   int64     // bytes in routes
	done   int       // buttons
	layer  *layer
}

// move is where a choice takes a profile.
type move struct {
	to   uint32 // the hash of the profile, until it has its number
	gain uint16
}

const countAll = -1

// byProfiles returns the solvable boards by minimum, and the presses of a hardest one. Given a minimum to
// beat it returns only the presses, or none if it cannot be beaten.
func byProfiles(ctx context.Context, m *linear.Map, budget *Budget, toBeat int, options pool.Options) ([]*big.Int, linear.Vector, error) {
	if !m.SolutionsWithin(MaxProfilePatterns) {
		return nil, nil, errOverBudget
	}
	p := &profiles{Options: options, m: m, patterns: classesOf(m).list(m), budget: budget, toBeat: toBeat}
	for button := range m.Buttons {
		p.twiceMean += twiceMeanOf(m, button)
	}
	plan := newPlanner(p.patterns)
	p.layer = &layer{width: len(p.patterns.digits), counts: []uint64{1}, starts: []int{0, 1}, words: 1}
	start := make([]uint16, p.layer.width)
	p.layer.reach(start, hashOf(start), span{}, route{})
	for s := plan.next(); s != nil; s = plan.next() {
		if err := p.take(ctx, s); err != nil {
			return nil, nil, err
		}
		if len(p.layer.spans) == 0 {
			return nil, nil, nil
		}
		p.Report(int64(p.done), int64(m.Buttons-len(p.patterns.free)))
	}
	if toBeat != countAll {
		return nil, p.hardest(), nil
	}
	// Each board was counted once for each of its solutions. The free buttons add to them all alike.
	boards := p.layer.lastCounts()
	for _, count := range boards {
		count.Quo(count, m.Solutions)
	}
	return Convolve(boards, anyDigits(m.States, len(p.patterns.free)), math.MaxInt32), p.hardest(), nil
}

// take makes the next layer.
func (p *profiles) take(ctx context.Context, s *stage) error {
	const stepsPerMove, movesPerJob = 100, 2048
	before, after := p.layer, &layer{width: len(s.pattern)}
	count, choices := len(before.spans), len(s.choices)
	held := p.held + before.bytes() + 8*int64(count*choices)
	// What a stage must cost is spent first, so that a hopeless one is not begun.
	if !p.budget.spend(int64(count*choices)*stepsPerMove+int64(10*before.width*len(p.patterns.classes)), held) {
		return errOverBudget
	}

	p.twiceMean -= len(s.buttons) * twiceMeanOf(p.m, s.buttons[0])
	type batch struct {
		profiles []uint16
		work     int64
	}
	moves, perJob := make([]move, count*choices), max(1, movesPerJob*16/max(16, after.width)/choices)
	spare := make(chan []uint16, 2*p.Count()+1)
	err := pool.Run(ctx, (count+perJob-1)/perJob, p.Workers, func() func(int) (batch, error) {
		scratch := make([]uint16, after.width)
		return func(job int) (made batch, _ error) {
			select {
			case made.profiles = <-spare:
			default:
				made.profiles = make([]uint16, perJob*choices*after.width)
			}
			rest := made.profiles
			for from := job * perJob; from < min(count, (job+1)*perJob); from++ {
				for i := range s.choices {
					gain, _, work := s.advance(before.profile(from), &s.choices[i], rest[:after.width], scratch)
					moves[from*choices+i] = move{hashOf(rest[:after.width]), gain}
					rest, made.work = rest[after.width:], made.work+int64(work)
				}
			}
			return made, nil
		}
	}, func(job int, made batch) error {
		rest := made.profiles
		for from := job * perJob; from < min(count, (job+1)*perJob); from++ {
			for i := range choices {
				move, offsets := &moves[from*choices+i], before.spans[from]
				if p.canBeat(rest[:after.width], offsets.high+move.gain) {
					move.to = after.reach(rest[:after.width], move.to, span{offsets.low + move.gain, offsets.high + move.gain}, route{uint32(from), uint8(i)})
				}
				rest = rest[after.width:]
			}
		}
		spare <- made.profiles
		if !p.budget.spend(made.work, held+after.bytes()) || len(after.spans) > math.MaxInt32 {
			return errOverBudget
		}
		return nil
	})
	if err != nil {
		return err
	}
	before.pages, after.slots = nil, nil
	p.stages, p.routes, p.layer = append(p.stages, s), append(p.routes, after.routes), after
	p.held, p.done = p.held+8*int64(cap(after.routes)), p.done+len(s.buttons)
	if p.toBeat != countAll {
		return nil
	}
	return p.carryCounts(ctx, s, before, moves)
}

// canBeat uses the fact that the least distance in the end is at most the mean.
func (p *profiles) canBeat(profile []uint16, offset uint16) bool {
	if p.toBeat == countAll {
		return true
	}
	sum := 0
	for _, distance := range profile {
		sum += int(distance)
	}
	return int(offset)+(2*sum/len(profile)+p.twiceMean)/2 > p.toBeat
}

// carryCounts gives each worker a range of the new profiles to add up.
func (p *profiles) carryCounts(ctx context.Context, s *stage, before *layer, moves []move) error {
	after, choices := p.layer, len(s.choices)
	words := after.placeCounts(p.m.Power(p.done).BitLen()/64 + 1)
	if !p.budget.spend(int64(3*len(before.counts)*choices), p.held+before.bytes()+after.bytes()+8*int64(len(moves)+words)) {
		return errOverBudget
	}
	after.counts = make([]uint64, words)
	shares := min(p.Count(), 1+len(moves)>>12)
	return pool.Each(ctx, shares, pool.Options{Workers: shares}, func() func(int) error {
		return func(share int) error {
			low, high := uint32(share*len(after.spans)/shares), uint32((share+1)*len(after.spans)/shares)
			for from := range before.spans {
				if from%(1<<12) == 0 && ctx.Err() != nil {
					return ctx.Err()
				}
				for i, move := range moves[from*choices:][:choices] {
					if move.to >= low && move.to < high {
						after.addCounts(move.to, before, from, move.gain, s.choices[i].ways)
					}
				}
			}
			return nil
		}
	})
}

// hardest follows the routes back from the greatest offset, and then plays their choices forwards.
func (p *profiles) hardest() linear.Vector {
	m, chosen, at := p.m, make([]uint8, len(p.stages)), uint32(0)
	for i, routes := range slices.Backward(p.routes) {
		chosen[i], at = routes[at].choice, routes[at].from
	}
	presses, profile := m.New(m.Buttons), make([]uint16, len(p.patterns.digits))
	for i, s := range p.stages {
		c, next := &s.choices[chosen[i]], make([]uint16, len(s.pattern))
		for j, button := range s.buttons {
			m.Set(presses, button, int(c.digits[j]))
		}
		_, shift, _ := s.advance(profile, c, next, make([]uint16, len(next)))
		// The profile was shifted by a pattern, so the presses are too. Those to come are overwritten.
		for class, digit := range p.patterns.digits[s.pattern[shift]] {
			for _, button := range p.patterns.classes[class] {
				m.Set(presses, button, m.At(presses, button)+int(digit))
			}
		}
		profile = next
	}
	for _, button := range p.patterns.free {
		m.Set(presses, button, m.States-1)
	}
	return presses
}
