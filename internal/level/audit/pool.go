package audit

import (
	"cmp"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
)

// Listener hears of a pack's parts in their order. What it is given is valid only until it returns.
type Listener struct {
	Level func(level *pack.Level, findings []Finding) error
	// Unread is for a part that could not be read. Its finding has no line if the file itself could not.
	Unread func(finding Finding, cause error) error
	// CaughtUp, if set, is called when no more is ready.
	CaughtUp func()
}

// CheckAll solves and judges some levels on the pool, and adds them to the audit in order.
func (a *Audit) CheckAll(levels pack.Source, solvers *answer.Solvers, listener Listener) error {
	return levels.Run(func() func(*pack.Batch) error {
		c := &checker{audit: a, listener: listener}
		c.solver = solvers.NewWorker(c.deliver)
		return c.checkBatch
	})
}

// checker is one worker's share of an audit. It holds the levels that it has judged until its batch's turn.
type checker struct {
	audit    *Audit
	listener Listener
	solver   *answer.Worker
	batch    *pack.Batch
	held     []judgedLevel
	comparer record.Comparer
}

type judgedLevel struct {
	answer answer.Answer
	judgement
}

func (c *checker) checkBatch(batch *pack.Batch) (err error) {
	c.batch = batch
	for level, unread := range batch.All {
		if unread == nil {
			err = c.check(level)
		} else if err = c.deliver(); err == nil {
			c.audit.Malformed++
			err = c.listener.Unread(
				Finding{Line: level.Line, Name: level.Name, Kind: "malformed", Message: unread.Error()}, unread)
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(c.deliver(), err)
}

func (c *checker) check(level *pack.Level) (err error) {
	var next judgedLevel
	level.Attempt = nil
	if err = c.solver.Answer(&next.answer, level, Questions(level)); err != nil {
		return err
	}
	c.held = append(c.held, next)
	last := &c.held[len(c.held)-1]
	if last.judgement, err = c.audit.judge(&last.answer, &c.comparer); err != nil {
		c.held = c.held[:len(c.held)-1]
	}
	return err
}

func (c *checker) deliver() error {
	err := c.batch.AwaitTurn()
	for i := 0; err == nil && i < len(c.held); i++ {
		level := &c.held[i]
		err = c.listener.Level(&level.answer.Level, c.audit.add(&level.answer, &level.judgement))
	}
	clear(c.held) // They would keep their solvers in memory.
	if c.held = c.held[:0]; err == nil && c.listener.CaughtUp != nil {
		c.listener.CaughtUp()
	}
	return err
}
