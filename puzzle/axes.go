package puzzle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Axes lists the ways in which a board can look symmetric. On a hexagonal board, any slanted mirror is diagonal.
func Axes() []string { return []string{"left-right", "top-bottom", "half-turn", "diagonal"} }

// Mirrors returns the identity, and then those of the game's Symmetries that are one of some Axes, or of any if none
// is named. It refuses an axis that the game does not have.
func (g Game) Mirrors(axes ...string) (Symmetries, error) {
	if err := g.Validate(); err != nil {
		return nil, err
	}
	group := g.Symmetries()
	mirrors, has := Symmetries{group[0]}, map[string]bool{}
	for _, symmetry := range group[1:] {
		own := g.axesOf(symmetry)
		for _, axis := range own {
			has[axis] = true
		}
		if slices.ContainsFunc(own, func(axis string) bool { return axes == nil || slices.Contains(axes, axis) }) {
			mirrors = append(mirrors, symmetry)
		}
	}
	for _, axis := range axes {
		if !has[axis] {
			own := strings.Join(slices.DeleteFunc(Axes(), func(axis string) bool { return !has[axis] }), ", ")
			return nil, fmt.Errorf("%s has no %.60s symmetry; it has %s", g, axis, cmp.Or(own, "none"))
		}
	}
	return mirrors, nil
}

// axesOf returns none for a symmetry that does not undo itself, and two for a board that is one light thick.
func (g Game) axesOf(symmetry Symmetry) (axes []string) {
	lights, width := g.Lights(), g.Size.Width
	down := func(cell int) int { return cell / width }
	across := func(cell int) int { // in half cells
		if g.IsHexagonal() {
			return 2*(cell%width) + down(cell)%2
		}
		return 2 * (cell % width)
	}
	always := func(holds func(cell int) bool) bool {
		return !slices.ContainsFunc(lights, func(cell int) bool { return !holds(cell) })
	}
	keeps := func(place func(int) int) bool {
		return always(func(cell int) bool { return place(cell) == place(symmetry[cell]) })
	}
	reverses := func(place func(int) int) bool {
		sum := place(lights[0]) + place(symmetry[lights[0]])
		return always(func(cell int) bool { return place(cell)+place(symmetry[cell]) == sum })
	}
	for i, applies := range []bool{
		reverses(across) && keeps(down), keeps(across) && reverses(down), reverses(across) && reverses(down),
	} {
		if applies {
			axes = append(axes, Axes()[i])
		}
	}
	if axes == nil && always(func(cell int) bool { return symmetry[symmetry[cell]] == cell }) {
		return []string{"diagonal"}
	}
	return axes
}
