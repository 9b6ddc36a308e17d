package prelude

import (
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestPathsStayText(t *testing.T) {
	for _, c := range []struct{ path, pattern, want string }{
		{"/a/it's.parquet", "", `'/a/it''s.parquet'`},
		{"/a [1] *?", "*.parquet", `'/a [[]1] [*][?]/*.parquet'`},
		{".", "boards.parquet", `'boards.parquet'`},
		{"/a\nb", "", `'/a' || chr(10) || 'b'`},
	} {
		testkit.Want(t, c.path, Files(c.path, c.pattern, nil), c.want)
	}
	if filepath.Separator == '/' {
		testkit.Want(t, "a file", Files(`/a\*`, "", nil), `'/a\*'`)
		testkit.Want(t, "a folder", Files(`/a\b`, "*", []string{"1", "2"}), "['/a\\b/1',\n    '/a\\b/2']")
	}
}

// load returns a function that runs a query after a game's prelude, and gives its rows or its error.
func load(t *testing.T, game puzzle.Game) func(query string) string {
	t.Helper()
	folder := t.TempDir()
	testkit.Output(t, folder, "duckdb", "-c", "COPY (SELECT 0 AS board) TO 'boards.parquet'")
	text := testkit.Must(SQL(game, Files(".", "boards.parquet", nil)))
	testkit.Check(os.WriteFile(filepath.Join(folder, "init.sql"), text, 0o600))
	return func(query string) string {
		command := exec.Command("duckdb", "-list", "-noheader", "-c", ".read init.sql", "-c", query)
		command.Dir = folder
		said, _ := command.CombinedOutput() // the tests look at what it says
		return strings.TrimSpace(string(said))
	}
}

func TestTheMacrosAgreeWithGo(t *testing.T) {
	testkit.Need(t, "duckdb")
	const gate = `{"size": "3x1", "states": 4, "buttons": [{"name": "it's", "toggles": [0, 2, 2]}, {"toggles": []}]}`
	for _, name := range []string{
		"3x3", "4x2 knight wrap", "3x3 010/110/000", "4x1 rowcol", "1x1", "31x2 rowcol", "7x7 wrap",
		"2000", "merlin", "cube", "3x3 states=10 shape=010/111/010", "6x3 states=10", gate,
	} {
		game := testkit.Game(t, name)
		ask := load(t, game)
		checkValues(t, game, ask)
		const nulls = `SELECT concat(board_text(NULL), board_number(NULL), board_grid(NULL), press_list(NULL),
			apply_presses(0, NULL), apply_presses(NULL, 0), canonical_board(NULL), 'none')`
		testkit.Want(t, name+" of NULL", ask(nulls), "none")
		for _, call := range []string{"board_text(-1)", "board_number('x')", "apply_presses(0, 1::BIGINT << 62)"} {
			if said := ask("SELECT " + call); !strings.Contains(said, game.Size.String()+" board is") {
				t.Errorf("%s: %s gave %s", name, call, said)
			}
		}
	}
}

// checkValues tries boards from all over the table, and each as a set of presses too.
func checkValues(t *testing.T, game puzzle.Game, ask func(query string) string) {
	t.Helper()
	boards, pressSets := game.Boards().Uint64(), game.Number(append(make([]byte, len(game.Buttons())), 1)).Uint64()
	stride := 1 + boards/301
	numberOf := func(board puzzle.Board) *big.Int { return game.Number(game.Digits(board)) }
	group := game.Symmetries()
	var want []string
	for number := (boards - 1) % stride; number < boards; number += stride {
		board, presses := game.BoardNumbered(number), game.PressesNumbered(number%pressSets)
		want = append(want, fmt.Sprintf("%s|%s|<%s>|%d|%d|%d", board, strings.Join(game.Draw(board), ","),
			strings.Join(game.PressNames(presses), " "), numberOf(game.Press(game.BoardNumbered(1), presses)),
			numberOf(group.Canonical(board)), number))
	}
	got := ask(
		fmt.Sprintf(`SELECT board_text(n), replace(board_grid(n), chr(10), ','), '<' || press_list(n %% %d) || '>',
		apply_presses(1, n %% %[1]d), canonical_board(n), board_number(board_text(n))
		FROM range(%d, %d, %d) AS numbers(n)`, pressSets, (boards-1)%stride, boards, stride),
	)
	testkit.Want(t, game.String(), got, strings.Join(want, "\n"))
}
