package record

import (
	"bufio"
	"cmp"
	"io"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
)

// Writer prints records, up to the first error. Even then the output is well formed, or else empty.
type Writer struct {
	to     io.Writer
	layout layout // which has the first record, and which the workers' own are made from
	// records counts those that are delivered.
	records int
}

func newWriter(to io.Writer, lay layout) *Writer { return &Writer{to: to, layout: lay} }

// Solve puts into an answer what is to be printed of the index'th level. It is called on every core.
type Solve func(w *answer.Worker, a *answer.Answer, index int, level *pack.Level) error

// WriteAll solves and prints some levels on the pool. If there are none, it returns ifEmpty, unless that is nil.
func (w *Writer) WriteAll(levels pack.Source, solvers *answer.Solvers, solve Solve, ifEmpty error) error {
	err := levels.Run(func() func(*pack.Batch) error {
		p := w.newPrinter()
		worker := solvers.NewWorker(p.deliver)
		return func(batch *pack.Batch) error {
			return p.printBatch(batch, func(index int, level *pack.Level) error {
				return solve(worker, &p.answer, index, level)
			})
		}
	})
	if w.records == 0 {
		err = cmp.Or(err, ifEmpty)
	}
	return w.finish(err)
}

// WriteAnswers prints some that are at hand.
func (w *Writer) WriteAnswers(answers []answer.Answer) (err error) {
	p := w.newPrinter()
	for p.layout = w.layout; err == nil && p.printed < len(answers); {
		err = p.print(&answers[p.printed])
	}
	return w.finish(cmp.Or(err, p.deliver()))
}

func (w *Writer) finish(err error) error {
	if w.records == 0 && err != nil {
		return err
	}
	out := bufio.NewWriter(w.to)
	return cmp.Or(err, w.layout.finish(out, w.records), out.Flush())
}

// printer is one worker's share of a writer. It holds what it has printed until its batch's turn.
type printer struct {
	writer  *Writer
	layout  layout
	out     *bufio.Writer
	batch   *pack.Batch
	printed int // the records up to its latest
	answer  answer.Answer
}

func (w *Writer) newPrinter() *printer {
	// This is more than a usual batch prints, so that the worker need not wait in the middle of one.
	const heldBytes = 512 << 10
	p := &printer{writer: w, batch: new(pack.Batch)}
	p.out = bufio.NewWriterSize(p, heldBytes)
	return p
}

// Write is for the printer's own buffer.
func (p *printer) Write(text []byte) (int, error) {
	if err := p.batch.AwaitTurn(); err != nil {
		return 0, err
	}
	return p.writer.to.Write(text)
}

func (p *printer) printBatch(batch *pack.Batch, solve func(index int, level *pack.Level) error) (err error) {
	p.batch, p.printed = batch, batch.Before
	if first := p.writer; p.layout == nil { // The first record decides the columns, so a worker starts in its turn.
		if err := batch.AwaitTurn(); err != nil {
			return err
		}
		p.layout = first.layout
		defer func() {
			if p.layout = nil; err == nil {
				p.layout = first.layout.another()
			}
		}()
	}
	for level, unread := range batch.All {
		if err = unread; err == nil {
			err = solve(p.printed, level)
		}
		if err == nil {
			err = p.print(&p.answer)
		}
		if err != nil {
			break
		}
	}
	return cmp.Or(err, p.deliver())
}

func (p *printer) print(a *answer.Answer) error {
	err := p.layout.write(p.out, p.printed, a)
	if err == nil {
		p.printed++
	}
	return err
}

// deliver waits for the batch's turn, and writes out all that is printed so far.
func (p *printer) deliver() error {
	if err := p.batch.AwaitTurn(); err != nil {
		return err
	}
	p.writer.records = p.printed
	if columns, isParquet := p.layout.(*parquetLayout); isParquet {
		return columns.deliver()
	}
	return p.out.Flush()
}
