package cli

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func run(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := Run(args, strings.NewReader(""), &stdout, &stderr); code != 0 {
		t.Fatalf("%q gave exit %d: %s%s", args, code, &stdout, &stderr)
	}
	return stdout.String()
}

func TestEveryFormatKeepsTheLevelsTheirGameAndTheUsersFields(t *testing.T) {
	dataFormats := []string{"csv", "tsv", "json", "jsonl", "ndjson", "parquet"}
	random := rand.New(rand.NewPCG(9, 9))
	testkit.EachRandomGame(t, 3, func(t *testing.T, game puzzle.Game) {
		t.Chdir(t.TempDir())
		testkit.Check(os.WriteFile("game.json", puzzle.GameFile{Game: game}.Bytes(), 0o600))
		var needed []string // Only a game's own buttons are not in its records.
		if game.HasOwnButtons() {
			needed = []string{"--game", "game.json"}
		}
		solve := func(from string, more ...string) string {
			return run(t, slices.Concat([]string{"solve", "-f", from}, needed, more)...)
		}
		fieldsIn := func(path, fields string) string { return solve(path, "--format", "jsonl", "--fields", fields) }
		generate := strings.Fields("generate --game game.json --presses any --count 4 --at-most --seed 1")
		want := run(t, append(generate, "--format", "jsonl", "--fields", "board,game")...)

		for _, format := range append([]string{"text", "grid"}, dataFormats...) {
			made, solved := "made."+format, "solved."+dataFormats[random.IntN(len(dataFormats))]
			run(t, append(generate, "-o", made)...)
			solve(made, "--fields", "input,default", "-o", solved)
			run(t, append([]string{"check", solved}, needed...)...)
			testkit.Want(t, made+" to "+solved, fieldsIn(solved, "board,game"), want)
		}

		const own = `,"My Note":"=a, \"b\";\tc","score":"-5"}`
		want = strings.ReplaceAll(want, "}", own)
		testkit.Check(os.WriteFile("own.jsonl", []byte(want), 0o600))
		from := "own.jsonl"
		for _, at := range random.Perm(len(dataFormats)) {
			to := "kept." + dataFormats[at]
			solve(from, "--fields", "input,default", "-o", to)
			run(t, append([]string{"check", to}, needed...)...)
			testkit.Want(t, from+" to "+to, fieldsIn(to, "board,game,My Note,score"), want)
			from = to
		}
	})
}
