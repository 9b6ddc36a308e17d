package main

import (
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lightsout/internal/testkit"
	"lightsout/output"
)

var example = regexp.MustCompile("(?s)```(console|sql)\n(.*?)\n```")

// TestDocs runs each page's examples in order, in one folder. In a console block a line that starts
// with "$ " is a command, and the lines under it are its stdout. In a sql block the comments are the rows.
func TestDocs(t *testing.T) {
	testkit.Need(t, "sh")
	for _, page := range append(testkit.Must(filepath.Glob("docs/*.md")), "README.md") {
		t.Run(page, func(t *testing.T) {
			folder, anySkipped := t.TempDir(), false
			run := func(kind string, example func(t *testing.T, folder, text string), text string) {
				t.Run(kind, func(t *testing.T) {
					if anySkipped {
						t.Skip("it may need the files of an earlier example, which was skipped")
					}
					defer func() { anySkipped = t.Skipped() }()
					example(t, folder, text)
				})
			}
			for _, block := range example.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))), -1) {
				if block[1] == "sql" {
					run("sql", runQuery, block[2])
					continue
				}
				for _, step := range strings.Split("\n"+block[2], "\n$ ")[1:] {
					run("console", runCommand, step)
				}
			}
		})
	}
}

func runCommand(t *testing.T, folder, step string) {
	t.Helper()
	command, want, _ := strings.Cut(step, "\n")
	for _, program := range []string{"duckdb", "node", "nauty-geng"} {
		if slices.Contains(strings.Fields(command), program) {
			testkit.Need(t, program)
		}
	}
	if got := testkit.Output(t, folder, "sh", "-c", command); got != want {
		t.Errorf("$ %s\n%s\nbut the page shows\n%s", command, got, want)
	}
}

func runQuery(t *testing.T, folder, block string) {
	t.Helper()
	testkit.Need(t, "duckdb")
	query, rows, _ := strings.Cut(block, "\n-- ")
	got, want := strings.ReplaceAll(duck(t, folder, query), `"`, ""), strings.ReplaceAll(rows, "\n-- ", "\n")
	if got != want {
		t.Errorf("%s\n%s\nbut the page shows\n%s", query, got, want)
	}
}

var (
	packRow  = regexp.MustCompile("(?m)^\\| `(.*)` \\| (\\d+|error) \\|")
	boardRow = regexp.MustCompile("(?m)^\\| `([^`]*)` \\|")
)

// section returns what lies between a heading of docs/boards.md and the next.
func section(heading string) string {
	_, text, _ := strings.Cut(string(testkit.Must(os.ReadFile("docs/boards.md"))), "## "+heading+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	return text
}

func TestDocsShowHowEachPackIsRead(t *testing.T) {
	rows := packRow.FindAllStringSubmatch(section("Packs"), -1)
	testkit.Want(t, "that the table is found", len(rows) > 10, true)
	for _, row := range rows {
		command := exec.Command("lightsout", "solve", "--format", "matlab")
		command.Stdin = strings.NewReader(strings.NewReplacer(" ⏎ ⏎ ", "\n\n", " ⏎ ", "\n").Replace(row[1]))
		answers, _ := command.Output() // An unsolvable board has its answer too, so only exit 2 is an error.
		got := strconv.Itoa(bytes.Count(answers, []byte("\n")))
		if command.ProcessState.ExitCode() == 2 {
			got = "error"
		}
		testkit.Want(t, row[1], got, row[2])
	}
}

func TestDocsShowOneBoardInEachNotation(t *testing.T) {
	rows := boardRow.FindAllStringSubmatch(section("Writing a board"), -1)
	testkit.Want(t, "that the table is found", len(rows) > 5, true)
	for _, row := range rows {
		arguments := row[1:]
		if strings.HasPrefix(row[1], "--") {
			arguments = strings.Fields(row[1])
		}
		answer := testkit.Output(t, t.TempDir(), "lightsout",
			append([]string{"solve", "--format=csv", "--fields=board"}, arguments...)...)
		testkit.Want(t, row[1], answer, "board\n110/100/000")
	}
}

var link = regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`)

func TestDocsLinkToWhatExists(t *testing.T) {
	for _, page := range append(testkit.Must(filepath.Glob("docs/*.md")), "README.md") {
		for _, found := range link.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(page))), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page))))
			anchors := strings.NewReplacer(" ", "-", "'", "").Replace(strings.ToLower(string(target)))
			if err != nil || found[2] != "" && !strings.Contains(anchors, "#-"+found[2]+"\n") {
				t.Errorf("%s links to %s", page, found[0])
			}
		}
	}
}

func TestDocsShowTodaysChartAndColumns(t *testing.T) {
	folder := t.TempDir()
	testkit.Output(t, folder, "lightsout", "publish", "-o", ".")
	published := testkit.Must(os.ReadFile(filepath.Join(folder, "presses.svg")))
	if !bytes.Equal(published, testkit.Must(os.ReadFile("docs/presses.svg"))) {
		t.Error("docs/presses.svg is not what publish writes")
	}
	page := string(testkit.Must(os.ReadFile("docs/table.md")))
	for _, column := range output.Columns() {
		if !strings.Contains(page, "`"+column.Name+"` | "+column.Type) || !strings.Contains(page, column.Meaning) {
			t.Errorf("docs/table.md does not describe %s", column.Name)
		}
	}
}
