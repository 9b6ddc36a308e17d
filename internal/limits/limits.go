// Package limits says which games are too large for the work that is only done for small ones.
package limits

import (
	"fmt"

	"lightsout/internal/prose"
)

// Small is the most cells or buttons that a small game has. Only for those may anything be held that takes lights times
// buttons of memory, or be laid out for people to read cell by cell.
const Small = 4096

// NeedsSmall returns an error if a board of so many cells is too large for some work, such as "explain".
func NeedsSmall(work string, cells int) error {
	if cells <= Small {
		return nil
	}
	return fmt.Errorf("%s is for boards of up to %s, but this one has %s",
		work, prose.Count(Small, "cell"), prose.Count(cells, "cell"))
}
