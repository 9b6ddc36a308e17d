package enumerate

import (
	"fmt"
	"os"

	"lightsout/internal/output"
	"lightsout/puzzle"
)

// Table writes a game's whole table to one file.
// Without Force, the only file that it replaces is a table of the same game.
func Table(game puzzle.Game, path string, options Options) (Summary, error) {
	part := output.Part{Game: game}
	r, err := newRun(part, options)
	if err != nil {
		return Summary{}, err
	}
	// Anything but a regular file is refused later, whatever Force says.
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !options.Force {
		switch held, err := output.PartOf(path); {
		case err != nil:
			return Summary{}, fmt.Errorf("%s exists and is not a table that this release reads; use --force to replace it", path)
		case held != part:
			return Summary{}, fmt.Errorf("%s holds %s; use --force to replace it", path, held)
		}
	}
	r.files = []output.Located{{Part: part, Path: path}}
	return r.write()
}
