package pack

import (
	"iter"
	"slices"
	"strings"
)

// Arguments yields a board for each of a command's arguments, with the text that it was read from. Where the size
// says that they are rows, it joins them.
func Arguments(args []string, options Options) iter.Seq2[Argument, error] {
	return func(yield func(Argument, error) bool) {
		size := options.Game.Size()
		width, areRows := rowWidth(args)
		if areRows && !options.Numbers && width == size.Width && len(args)%size.Height == 0 {
			var grids []string
			for rows := range slices.Chunk(args, size.Height) {
				grids = append(grids, strings.Join(rows, "/"))
			}
			args = grids
		}
		var last Level
		for _, text := range args {
			level, err := options.Level(text)
			if last = level; !yield(Argument{level, text}, err) {
				return
			}
		}
		doubt := oneGridDoubt(len(args), last.Game.Size)
		if areRows && !options.Numbers && size.Cells() == 0 && doubt != "" && options.Note != nil {
			options.Note(doubt)
		}
	}
}

// Argument is a level that was given on the command line.
type Argument struct {
	Level
	Text string
}

// rowWidth reports whether some texts are runs of cells of one length, and returns that.
func rowWidth(texts []string) (width int, areRows bool) {
	for _, text := range texts {
		if width = cellsIn(texts[0]); cellsIn(text) != width || strings.ContainsAny(text, rowEnds+"[\n") {
			return 0, false
		}
	}
	return width, width > 0
}
