package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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
	for _, program := range []string{"duckdb", "node", "jq", "nauty-geng"} {
		if slices.Contains(strings.Fields(command), program) {
			testkit.Need(t, program)
		}
	}
	if got := testkit.Output(t, folder, "sh", "-c", strings.Replace(command, "go run .", "lightsout", 1)); got != want {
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
