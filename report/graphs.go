package report

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"golang.org/x/sync/errgroup"

	"lightsout/internal/engine/budget"
	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Graph is one row for Graphs to fill in.
type Graph struct {
	Name  string
	Edges int
	Game  puzzle.Game
}

// Graphs writes a table of games, in order and in options.Format. Each game has a fraction of a second's budget for
// itself. CSV is written as the games come, in constant memory, and so holds those before any error.
func Graphs(ctx context.Context, graphs iter.Seq2[Graph, error], to io.Writer, options Options) error {
	if options.Format == "bfile" {
		return errors.New("a b-file lists figures by one number, which graphs do not have; use --format csv")
	}
	t := &Table{Name: "graphs", Title: "Games on graphs" + notKnownTitle}
	columns, err := options.comparedColumns()
	if err != nil {
		return err
	}
	t.columns = append([]string{"graph", "lights", "edges"}, columns...)
	header, isEmpty := t.csv(), true
	err = inBatches(ctx, graphs, func(ctx context.Context, games []*comparedGame) error {
		if err := findEach(ctx, games, columns, options); err != nil {
			return err
		}
		for _, game := range games {
			t.rows = append(t.rows, game.row(columns))
		}
		if options.Format != "csv" {
			isEmpty = false
			return nil
		}
		text := t.csv()
		if !isEmpty {
			text = bytes.TrimPrefix(text, header)
		}
		t.rows, isEmpty = nil, false
		_, err := to.Write(text)
		return err
	})
	switch {
	case err != nil || !isEmpty && options.Format == "csv":
		return err
	case isEmpty:
		return errors.New("there are no graphs to compare")
	}
	text, err := t.Layout(cmp.Or(options.Format, "text"))
	if err == nil {
		_, err = to.Write(text)
	}
	return err
}

// inBatches reads each batch while the one before is taken. Those before a bad graph are all taken.
func inBatches(
	ctx context.Context, graphs iter.Seq2[Graph, error], take func(context.Context, []*comparedGame) error,
) (unread error) {
	const batchSize = 1 << 15 // in lights and edges
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(1)
	var batch []*comparedGame
	size := 0
	send := func() {
		if full := batch; len(full) > 0 {
			group.Go(func() error { return take(ctx, full) })
		}
		batch, size = nil, 0
	}
	for graph, err := range graphs {
		unread = cmp.Or(err, ctx.Err(), graph.Game.Validate())
		if unread != nil {
			break
		}
		lights := len(graph.Game.Lights())
		batch = append(batch, &comparedGame{labels: []figure{graph.Name, lights, graph.Edges}, game: graph.Game})
		size += lights + graph.Edges
		if size >= batchSize {
			send()
		}
	}
	send()
	return cmp.Or(group.Wait(), unread)
}

// findEach gives a game more steps again and again, since a search that cannot succeed uses all that it is given.
func findEach(ctx context.Context, games []*comparedGame, columns []string, options Options) error {
	const gamesPerJob, growth = 16, 8
	most := budget.ForQuickCensus.Times(options.effort()).Steps
	jobs := slices.Collect(slices.Chunk(games, gamesPerJob))
	err := pool.Each(ctx, len(jobs), pool.Options{Workers: options.Workers}, func() func(int) error {
		return func(job int) error {
			for _, game := range jobs[job] {
				m, err := game.findQuickly(ctx, options.effort(), columns)
				for steps := int64(firstSteps); err == nil && game.isOpen && steps < most; {
					steps = min(growth*steps, most)
					err = game.findMaximum(ctx, m, budget.Allowance(steps).Times(budget.DefaultEffort), 1)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}
	})
	if err != nil {
		return err
	}
	return proveAllOn(ctx, games, Options{Effort: options.Effort, Workers: options.Workers})
}
