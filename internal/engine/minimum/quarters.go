package minimum

import (
	"context"
	"slices"

	"lightsout/internal/engine/budget"
	"lightsout/internal/engine/linear"
)

// This file proves a minimum among 2^d solutions in about 2^(d/2) steps, in a game that splits.
//
// In a half of the quarters A and B, every solution is the first one plus a pair of patterns: u, which leaves B alone,
// and v, which leaves A alone. Its presses in A depend only on u, and those in B only on v. So a transform of each
// quarter gives the half's pairs in rising order of their weight there, and for each we count the presses in the other
// half. Once the halves are done to the weights s and t, a solution that has not been seen has at least s + t + 2
// presses. That is Brouwer's bound, with halves for information sets. When it passes the best so far, every optimal
// solution has been seen.
//
// Only each quarter's lightest patterns are held. The few pairs that take a heavier one are tried at the end, in a
// second transform.

// quarterSearch is the search of one board.
type quarterSearch struct {
	*split
	ctx       context.Context
	workers   int
	allowed   *budget.Budget
	anyBetter bool

	given linear.Vector       // the solution that patterns are added to
	parts [2][2]linear.Vector // of that, in each quarter
	terms [2][2][]uint64
	held  [2][2]*lightest
	// In each half, the pairs of held patterns are done up to one weight, and all pairs up to another.
	done, whole [2]int
	best        seenBest
}

// minimum improves on some presses until the best is proven or the budget ends. With anyBetter it ends at the first
// solution that is better than the given one.
func (s *split) minimum(
	ctx context.Context, presses linear.Vector, anyBetter bool, workers int, allowed *budget.Budget,
) Outcome {
	q := &quarterSearch{split: s, ctx: ctx, workers: workers, allowed: allowed, anyBetter: anyBetter, given: presses}
	q.best = seenBest{solution: presses, presses: presses.Count()}
	for h, half := range s.halves {
		for i, quarter := range half {
			q.parts[h][i] = restricted(presses, quarter.buttons)
			q.terms[h][i] = quarter.transform().termsOf(q.parts[h][i], nil)
		}
	}
	// A board whose solutions are all of nearly one size needs more patterns to be held.
	atLeast := 0
	for times := 1; q.hold(times); times *= 16 {
		isOutOfRoom := q.advance()
		if q.bound(q.done) > q.best.presses && q.tryHeavier(0) && q.tryHeavier(1) {
			return Outcome{Best: q.best.solution, Presses: q.best.presses, Ties: q.ties(), AtLeast: q.best.presses}
		}
		if atLeast = max(atLeast, q.bound(q.whole)); !isOutOfRoom || times*s.halves[0][0].firstKept >= mostKept {
			break
		}
	}
	return Outcome{Best: q.best.solution, Presses: q.best.presses, AtLeast: min(atLeast, q.best.presses)}
}

func (q *quarterSearch) bound(done [2]int) int { return done[0] + done[1] + 2 }

// hold starts afresh, with so many times the first number of patterns in each quarter.
func (q *quarterSearch) hold(times int) (goOn bool) {
	q.held, q.best.seenAt = [2][2]*lightest{}, nil
	for h, half := range q.halves {
		for i, quarter := range half {
			room := min(times*quarter.firstKept, 1<<len(quarter.basis), mostKept)
			q.held[h][i], goOn = lightestOf(q.ctx, quarter.transform(), q.terms[h][i], room, q.workers, q.allowed)
			if !goOn {
				return false
			}
		}
		q.done[h] = q.held[h][0].least + q.held[h][1].least - 1
	}
	q.whole = q.done
	return true
}

// advance goes through the pairs of held patterns until the bound passes the best. It always takes the half whose next
// weight has the fewer pairs.
func (q *quarterSearch) advance() (isOutOfRoom bool) {
	for q.bound(q.done) <= q.best.presses {
		h := 0
		if q.pairsAbout(1, q.done[1]+1) < q.pairsAbout(0, q.done[0]+1) {
			h = 1
		}
		a, b, weight := q.held[h][0], q.held[h][1], q.done[h]+1
		if weight > a.cutoff+b.cutoff+1 { // Some pairs would have no pattern that is held.
			return true
		}
		var blocks []block
		for inA := a.least; inA <= weight-b.least; inA++ {
			blocks = appendBlocks(blocks, h, [2][]uint64{a.of(inA), b.of(weight - inA)}, weight)
		}
		if !q.tryBlocks(blocks) {
			return false
		}
		q.done[h], q.whole[h] = weight, min(weight, a.least+b.cutoff, b.least+a.cutoff)
	}
	return false
}

func (q *quarterSearch) pairsAbout(h, weight int) (pairs float64) {
	a, b := q.held[h][0], q.held[h][1]
	for inA := a.least; inA <= weight-b.least; inA++ {
		pairs += float64(a.about(inA) * b.about(weight-inA)) // The conversion keeps every machine's sum the same.
	}
	return pairs
}

func (q *quarterSearch) tryBlocks(blocks []block) (goOn bool) {
	var jobs [][]block
	for start, end, pairs := 0, 1, 0; end <= len(blocks); end++ {
		if pairs += blocks[end-1].pairs(); pairs >= pairsInJob || end == len(blocks) {
			jobs, start, pairs = append(jobs, blocks[start:end]), end, 0
		}
	}
	return q.runPairs(len(jobs), func() func(*pairer, int) {
		return func(p *pairer, job int) {
			for _, b := range jobs[job] {
				p.try(b)
			}
		}
	})
}

// tryHeavier completes a half with the pairs in which one pattern is past its quarter's cutoff.
func (q *quarterSearch) tryHeavier(h int) (goOn bool) {
	for own, quarter := range q.halves[h] {
		t, light, others := quarter.transform(), q.held[h][own], q.held[h][1-own]
		most := q.done[h] - others.least
		if most <= light.cutoff {
			continue
		}
		goOn = q.runPairs(t.jobs(), func() func(*pairer, int) {
			s, byWeight := t.newScorer(), make([][]uint64, most-light.cutoff)
			return func(p *pairer, job int) {
				s.run(q.terms[h][own], job, most, func(pattern uint64, weight int) int {
					if weight > light.cutoff {
						byWeight[most-weight] = append(byWeight[most-weight], pattern)
					}
					return most
				})
				p.steps += 1 << t.bitsInJob()
				for spare, heavier := range byWeight {
					p.tryWithLightest(h, own, heavier, most-spare)
					byWeight[spare] = heavier[:0]
				}
			}
		})
		if !goOn {
			return false
		}
	}
	q.whole[h] = q.done[h]
	return true
}

// runPairs does some jobs, and pays for each in turn. Every job starts from the same best, so that neither the result
// nor the price depends on the workers.
func (q *quarterSearch) runPairs(jobs int, newWorker func() func(p *pairer, job int)) (goOn bool) {
	start, stepsLeft := seenBest{solution: q.best.solution, presses: q.best.presses}, q.allowed.Steps
	goOn = true
	if jobs == 0 {
		return q.ctx.Err() == nil
	}
	runJobs(q.ctx, jobs, q.workers, func() func(int) pairsFound {
		p, work := q.newPairer(stepsLeft), newWorker()
		return func(job int) pairsFound {
			p.pairsFound = pairsFound{best: start}
			work(p, job)
			return p.pairsFound
		}
	}, func(found pairsFound) bool {
		if goOn = q.allowed.Spend(found.steps, 0); goOn {
			q.best.include(found.best)
		}
		return goOn && !q.isBeaten()
	})
	return goOn && !q.isBeaten() && q.ctx.Err() == nil
}

func (q *quarterSearch) isBeaten() bool {
	return q.anyBetter && !slices.Equal(q.best.solution, q.given)
}

// ties counts each optimal solution once, though both halves may have seen it.
func (q *quarterSearch) ties() (count int) {
	for at, times := range q.best.seenAt {
		if at.half == 0 || q.best.presses-at.weight > q.done[0] {
			count += times
		}
	}
	return count
}
