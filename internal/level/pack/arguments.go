package pack

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Arguments gives a board for each of a command's arguments. Where the size says that they are rows, it joins them.
func Arguments(args []string, options Options, explain func(text string, cause error) error) Source {
	size := options.Game.Size()
	isNoRow := func(text string) bool {
		return cellsIn(text) != size.Width || strings.ContainsAny(text, rowEnds+"[\n")
	}
	if size.Width > 0 && !options.Numbers && !slices.ContainsFunc(args, isNoRow) && len(args)%size.Height == 0 {
		var grids []string
		for rows := range slices.Chunk(args, size.Height) {
			grids = append(grids, strings.Join(rows, "/"))
		}
		args = grids
	}
	if err := refuseRows(args, &options); err != nil {
		return Failed(err)
	}
	options.Levels = nil // They are paths in a file.
	return func(feed *Feed) {
		feed.run("the arguments", options, func(out *sink) {
			flags := scope{Options: options}
			for _, text := range args {
				f := flags.board(0, text)
				if f.err != nil {
					f.err = explain(text, adviseJoining(args, text, &options, f.err))
				}
				out.put(f)
			}
		})
	}
}

// refuseRows asks for the size if some flat boards could as well be the rows of one, of any likely shape.
func refuseRows(args []string, options *Options) error {
	const mostWidthPerHeight = 3
	isOther := func(text string) bool {
		return cellsIn(text) != cellsIn(args[0]) || strings.ContainsAny(text, rowEnds+"[\n")
	}
	if len(args) < 2 || options.Numbers || options.Game.Size().Width > 0 || slices.ContainsFunc(args, isOther) ||
		len(args) > max(usualSide, cellsIn(args[0])) || cellsIn(args[0]) > mostWidthPerHeight*len(args) {
		return nil
	}
	flat, notFlat := options.parse(args[0])
	whole, notWhole := options.parse(strings.Join(args, "/"))
	if cmp.Or(notFlat, notWhole) != nil {
		return nil //nolint:nilerr // only one reading is left, or else each argument gets its own error
	}
	return errTwoReadings("arguments", whole.Board.Size(), flat.Board.Size())
}

// adviseJoining takes the place of other advice if the arguments are the rows of one board.
func adviseJoining(args []string, text string, options *Options, cause error) error {
	if _, err := options.parse(strings.Join(args, "/")); err != nil || len(args) < 2 || hasSeveralRows(text) {
		return cause
	}
	return errors.New("it is not a board by itself; if these are rows, join them with /")
}
