package prelude

import (
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/analyze"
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
	folder, text := t.TempDir(), testkit.Must(SQL(game, ""))
	testkit.Check(os.WriteFile(filepath.Join(folder, "init.sql"), text, 0o600))
	return func(query string) string {
		command := exec.Command("duckdb", "-list", "-noheader", "-c", ".read init.sql", "-c", query)
		command.Dir = folder
		said, _ := command.CombinedOutput() // the tests look at what it says
		return strings.TrimSpace(string(said))
	}
}

func gameOfNames(names ...string) string {
	var buttons []string
	for _, name := range names {
		buttons = append(buttons, fmt.Sprintf(`{"name": %q, "toggles": [0, 2, 2]}`, name))
	}
	return `{"size": "4x1", "states": 4, "buttons": [` + strings.Join(buttons, ",") + "]}"
}

func TestTheMacrosAgreeWithGo(t *testing.T) {
	testkit.Need(t, "duckdb")
	names := []string{
		"4x2 knight wrap", "3x3 states=10 shape=010/111/010", "3x3 wrap all-symmetries",
		gameOfNames("it's", "(b"), gameOfNames("a", "b", "A b"), gameOfNames("a", "a b.", "b. c"),
	}
	if !testing.Short() {
		names = append(names, "3x3 010/110/000", "4x1 rowcol", "1x1", "31x2 rowcol", "9x7", "7x7 wrap", "2000",
			"merlin",
			"cube", "6x3 states=10")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := testkit.Game(t, name)
			ask := load(t, game)
			checkValues(t, game, ask)
			const nulls = `SELECT concat(board_text(NULL), board_number(NULL), board_grid(NULL), press_list(NULL),
				press_number(NULL), apply_presses(0, NULL), apply_presses(NULL, 0), canonical_board(NULL), 'none')`
			testkit.Want(t, "of NULL", ask(nulls), "none")
		})
	}
}

func TestWhatIsNoBoardIsAnError(t *testing.T) {
	testkit.Need(t, "duckdb")
	ask := load(t, testkit.Game(t, "5x5 rowcol all-symmetries"))
	for call, want := range map[string]string{
		"board_text(-1)": "5x5 board is", "board_number('x')": "5x5 board is",
		"apply_presses(0, 1 << 25)": "5x5 board is",
		"press_number('R1C1 R6C1')": "no button R6C1", "canonical_board(1)": "--fields canonical_board",
		"'<' || press_number(' r1c2;R1C1, R2C1\tR1C1 ') || '>'": "<34>",
	} {
		if said := ask("SELECT " + call); !strings.Contains(said, want) {
			t.Errorf("%s gave %s", call, said)
		}
	}
}

func TestAGameWhoseNumbersDoNotFitHasNoMacros(t *testing.T) {
	for name, want := range map[string]string{"8x8": "only 63", "8x5 states=3": "only 39"} {
		_, err := SQL(testkit.Game(t, name), "")
		testkit.WantError(t, err, want)
	}
}

// checkValues tries boards from all over the table, and each as a set of presses too.
func checkValues(t *testing.T, game puzzle.Game, ask func(query string) string) {
	t.Helper()
	boards, pressSets := game.Boards().Uint64(), game.Number(append(make([]byte, len(game.Buttons())), 1)).Uint64()
	stride, group := 1+boards/301, testkit.Must(game.Group())
	numberOf := func(board puzzle.Board) *big.Int { return game.Number(game.Digits(board)) }
	var rows, want []string
	for number := (boards - 1) % stride; number < boards; number += stride {
		board, presses := game.BoardNumbered(number), game.PressesNumbered(number%pressSets)
		rows = append(rows, fmt.Sprintf("(%d, %d)", number, number%pressSets))
		want = append(want, fmt.Sprintf("%s|%s|<%s>|%d|%d|%d|%d", board, strings.Join(game.Draw(board), ","),
			strings.Join(game.PressNames(presses), game.NameSeparator()),
			numberOf(game.Press(game.BoardNumbered(1), presses)), numberOf(group.Canonical(board)), number,
			number%pressSets))
	}
	got := ask(`SELECT board_text(n), replace(board_grid(n), chr(10), ','), '<' || press_list(p) || '>',
		apply_presses(1, p), canonical_board(n), board_number(board_text(n)), press_number(upper(press_list(p)))
		FROM (VALUES ` + strings.Join(rows, ", ") + ") AS numbers(n, p)")
	testkit.Want(t, game.String(), got, strings.Join(want, "\n"))
}

func TestAllSolutionsAreThoseOfTheSameBoard(t *testing.T) {
	testkit.Need(t, "duckdb")
	for _, name := range []string{"3x3", "4x4", "2x2 moore states=4", "3x2 states=3 goal=same", "13x1 rowcol"} {
		game := testkit.Game(t, name)
		presses := game.PressesOf(0, 1, 1, 3)
		board, solver := game.Press(game.Goal(), presses), testkit.Must(analyze.NewSolver(game))
		var numbers, counts []string
		for solution := range solver.Solutions(board) {
			numbers = append(numbers, game.Number(game.PressDigits(solution)).String())
			counts = append(counts, fmt.Sprint(solution.Sum()))
		}
		query := fmt.Sprintf("SELECT l, [press_count(s) FOR s IN l], all_solutions(NULL) "+
			"FROM (SELECT all_solutions(%s) AS l)",
			numbers[len(numbers)-1])
		testkit.Want(t, name, load(t, game)(query),
			fmt.Sprintf("[%s]|[%s]|NULL", strings.Join(numbers, ", "), strings.Join(counts, ", ")))
	}
	said := load(t, testkit.Game(t, "14x1 rowcol"))("SELECT all_solutions(0)")
	testkit.Want(t, said, strings.Contains(said, "more than 4,096 solutions"), true)
}
