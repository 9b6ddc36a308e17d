package record

import (
	"fmt"
	"image/png"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

func TestAPictureHasASquareForEachCell(t *testing.T) {
	for _, c := range []struct{ game, presses, size, shades string }{
		{"3x1 states=3", "012/", "(192,64)", "255 128 0"},
		{"2x2 shape=10/11", "1_/01", "(128,128)", "0 clear 255 0"},
		{"2x2 hex", "10/01", "(160,128)", "0 255 clear clear 255 0"},
	} {
		picture := pictureOf(testkit.Game(t, c.game), testkit.Board(c.presses))
		var shades []string
		for y := 63; y < picture.Bounds().Dy(); y += 64 {
			for x := 0; x < picture.Bounds().Dx(); x += 64 {
				if red, _, _, alpha := picture.At(x, y).RGBA(); alpha == 0 {
					shades = append(shades, "clear")
				} else {
					shades = append(shades, fmt.Sprint(red>>8))
				}
			}
		}
		testkit.Want(t, c.game, picture.Bounds().Size().String(), c.size)
		testkit.Want(t, c.game, strings.Join(shades, " "), c.shades)
	}
	for name, want := range map[string]string{"300x2": "(900,6)", "2000x1": "(2000,1)", "600x2 hex": "(1201,4)"} {
		game := testkit.Game(t, name)
		testkit.Want(t, name, pictureOf(game, game.Dark()).Bounds().Size().String(), want)
	}
}

func TestAPNGIsOfOneSolvableBoard(t *testing.T) {
	picture := testkit.Must(png.Decode(strings.NewReader(solve("110/100/000", Options{Format: "png"}, nil))))
	testkit.Want(t, "R1C1, and the cell beside it", fmt.Sprint(picture.At(63, 63), picture.At(64, 63)),
		"{0 0 0 255} {255 255 255 255}")
	for input, want := range map[string]string{
		"110/100/000\n111/111/111": "a PNG shows one", "100/000": "it is unsolvable",
		"# game: 2x2 lit-only\n11/10": "in lit-only",
	} {
		got := solve(input, Options{Format: "png"}, nil)
		if !strings.Contains(got, want) || strings.Contains(got, "IHDR") {
			t.Errorf("%q: got %.80q", input, got)
		}
	}
}
