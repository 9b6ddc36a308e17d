package record

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/prose"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
)

// symbolPool has symbols that also mean other states, holes, comments, ruled lines, fences or words.
var symbolPool = []rune("0123456789RGBreps#*.-_=~+xXoO`<('●·é↑:")

func TestWhatIsPrintedReadsBackWithTheSymbolsAndWithout(t *testing.T) {
	games := []string{
		"5x5", "1x1", "4x4", "4x1", "1x3", "3x3 wrap", "merlin", "3x2 states=3 goal=012/210", "3x3 states=4 goal=same",
		"2x2 states=10", "3x3 shape=010/111/010", "3x3 hex shape=011/111/011 states=3", "4x3 hex", "3x3 lit-only",
	}
	testkit.Property(t, 3000, func(r *rapid.T) {
		game := testkit.Game(t, rapid.SampledFrom(games).Draw(r, "game"))
		options := Options{Format: rapid.SampledFrom(PackFormats).Draw(r, "format")}
		var flags pack.Options
		switch rapid.IntRange(0, 9).Draw(r, "which flag") {
		case 0:
		case 1:
			if game.States() == 2 {
				options.On, flags.On = '0', '0'
			}
		default:
			symbols := rapid.Permutation(symbolPool).Draw(r, "symbols")[:game.States()]
			options.Symbols = prose.Symbols(symbols)
			testkit.Check(flags.Game.Set("symbols", string(symbols)))
		}

		var solvers answer.Solvers
		var records []answer.Answer
		var want []string
		for i := range rapid.IntRange(1, 3).Draw(r, "levels") {
			presses := rapid.SliceOfN(rapid.IntRange(0, len(game.Buttons())-1), 0, 9).Draw(r, "presses")
			level := pack.Level{Game: game, Board: game.Press(game.Goal(), game.PressesOf(presses...))}
			if rapid.Bool().Draw(r, "is named") {
				level.Name = fmt.Sprintf("%03d", i+1)
			}
			records = append(records, testkit.Must(solvers.Answer(level, answer.Questions{})))
			want = append(want, fmt.Sprint(game, level.Board))
		}
		var text bytes.Buffer
		testkit.Check(NewPackWriter(&text, options).WriteAnswers(records))

		for _, reading := range []pack.Options{{}, flags} {
			levels := pack.Text(bytes.NewReader(text.Bytes()), "pack", reading).Levels()
			if options.Format == "parquet" {
				file := testkit.Must(parquetfile.NewRecordReader(bytes.NewReader(text.Bytes()), int64(text.Len())))
				levels = pack.Parquet(file, "pack", reading).Levels()
			}
			var got []string
			for level, err := range levels {
				if err != nil {
					r.Fatalf("%v in\n%s", err, &text)
				}
				got = append(got, fmt.Sprint(level.Game, level.Board))
			}
			if !slices.Equal(got, want) {
				r.Fatalf("got %q, want %q, from\n%s", got, want, &text)
			}
		}
	})
}

func TestAnswersInWordsShowTheSymbols(t *testing.T) {
	for _, c := range []struct{ input, want string }{
		{"# game: 4x1 goal=same symbols=1234\n2222/",
			"2222/ (4x1 states=4 goal=same)\n  0 presses\n  every light ends at 2\n"},
		{"# game: 2x1 symbols=RGB goal=GB/\nRG/", "RG/ (2x1 states=3 goal=GB/ symbols=RGB)\n  1 press: R1C1\n"},
		{"# game: 2x1 symbols=RGB\nGR/", "modulo 3 with R as 0, G as 1, B as 2"},
		{"# game: 2x1 symbols=RGB\nBR/", "change R1C1 to R, or R1C2 to B"},
		{"# game: 2x1 symbols=DL\nLD/", "an odd number of these cells are L,"},
	} {
		if got := solve(c.input, Options{Format: "text"}, nil); !strings.Contains(got, c.want) {
			t.Errorf("%q: got\n%s\nwant\n%s", c.input, got, c.want)
		}
	}
	grid := solve("# game: 2x1 symbols=DL\nLL/", Options{Format: "grid"}, nil)
	testkit.Want(t, grid, regexp.MustCompile(`\n +L L +● ·\n`).MatchString(grid), true)
}
