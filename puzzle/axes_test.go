package puzzle_test

import (
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestWhichMirrorsEachAxisNames(t *testing.T) {
	for _, c := range [][4]string{
		{"3x3", "left-right", "110/000/000", "011/000/000"}, {"3x3", "top-bottom", "110/000/000", "000/000/110"},
		{"3x3", "half-turn", "110/000/000", "000/000/011"}, {"3x1", "half-turn", "110/", "011/"},
		{"3x3", "diagonal", "110/000/000", "100/100/000 000/001/001"},
		{"3x3 hex shape=11/111/11", "left-right", "_10/100/_00", "_01/001/_00"},
		{"3x3 hex shape=11/111/11", "top-bottom", "_10/100/_00", "_00/100/_10"},
	} {
		var images []string
		for _, mirror := range testkit.Must(testkit.Game(t, c[0]).Mirrors(c[1]))[1:] {
			images = append(images, mirror.Apply(testkit.Board(c[2])).String())
		}
		testkit.Want(t, c[0]+" "+c[1], strings.Join(images, " "), c[3])
	}
	for name, want := range map[string]int{"3x3": 6, "3x2": 4, "3x3 hex shape=11/111/11": 8, "3x3 010/110/000": 2} {
		testkit.Want(t, name, len(testkit.Must(testkit.Game(t, name).Mirrors())), want)
	}
	_, err := testkit.Game(t, "3x2").Mirrors("left-right", "diagonal")
	testkit.WantError(t, err, "3x2 has no diagonal symmetry; it has left-right, top-bottom, half-turn")
}
