package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"lightsout/internal/storage/graph6"
	"lightsout/internal/storage/textfile"
	"lightsout/puzzle"
	"lightsout/report"
)

func graphsReport(path string, given *gameFlags, work *poolFlags, options report.Options) error {
	command := work.command
	if given.file != nil {
		return errors.New("--graphs takes the place of --game or --graph; give only one")
	}
	input, closeIt, err := openInput(command, path)
	if err != nil {
		return err
	}
	defer closeIt()
	options.Workers = work.workers
	return report.Graphs(command.Context(), func(yield func(report.Graph, error) bool) {
		for graph, err := range graph6.Read(textfile.Decode(input), given.spec) {
			if err != nil {
				err = fmt.Errorf("%s %w", input.name, err)
			}
			if !yield(report.Graph{Name: graph.Text, Edges: graph.Edges, Game: graph.Game}, err) {
				return
			}
		}
	}, command.OutOrStdout(), options)
}

type sizeRanges struct{ widths, heights []int }

func parseSizes(text string) (sizes sizeRanges, err error) {
	const longestSide = 1024
	sides := func(text string) (all []int) {
		r, rangeErr := rangeIn(1, longestSide)(text)
		for side := r.Low; rangeErr == nil && side <= r.High; side++ {
			all = append(all, side)
		}
		err = cmp.Or(err, rangeErr)
		return all
	}
	widths, heights, isGrid := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	sizes.widths = sides(widths)
	if isGrid {
		sizes.heights = sides(heights)
	}
	return sizes, err
}

func sizesReport(like puzzle.Game, sizes sizeRanges, work *poolFlags, options report.Options) ([]byte, error) {
	running, stop := work.start("counting")
	defer stop()
	options.Workers, options.Progress = running.Workers, running.Progress
	table, err := report.Sizes(work.command.Context(), like, sizes.widths, sizes.heights, options)
	if err != nil {
		return nil, err
	}
	return table.Layout(options.Format)
}
