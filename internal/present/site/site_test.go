package site

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"go.yaml.in/yaml/v3"

	"lightsout/enumerate"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

const hostileTitle = "</title><script>alert(1)</script> & \"it's\"\n---\nlicense: mit \x01{{.}}"

func publish(t *testing.T, content Content) string {
	t.Helper()
	path := t.TempDir()
	folder := testkit.Must(Open(path, false))
	defer folder.Close()
	testkit.Check(folder.Publish(content))
	return path
}

func TestATitleStaysText(t *testing.T) {
	game, table := testkit.Game(t, "3x3"), filepath.Join(t.TempDir(), "t.parquet")
	testkit.Must(enumerate.Table(t.Context(), game, table, enumerate.Options{}))
	site := publish(t, Content{
		Figures: figuresOf(t, "3x3"), Table: testkit.Must(output.Open(table)), About: About{Title: hostileTitle},
	})
	read := func(name string) string { return string(testkit.Must(os.ReadFile(filepath.Join(site, name)))) }

	front, body, _ := strings.Cut(strings.TrimPrefix(read("README.md"), "---\n"), "\n---\n")
	var card map[string]any
	testkit.Check(yaml.Unmarshal([]byte(front), &card))
	if card["pretty_name"] != hostileTitle || card["license"] != nil || card["configs"] == nil {
		t.Errorf("the front matter is %v", card)
	}
	if strings.Contains(body+read(PageName), "<script>alert") {
		t.Error("the title became markup")
	}

	charts := testkit.Must(filepath.Glob(filepath.Join(site, "*.svg")))
	for _, path := range charts {
		var chart struct {
			Title string `xml:"title"`
		}
		decoder := xml.NewDecoder(strings.NewReader(read(filepath.Base(path))))
		testkit.Check(decoder.Decode(&chart))
		if _, err := decoder.Token(); err != nil && !errors.Is(err, io.EOF) ||
			!strings.HasPrefix(chart.Title, strings.Split(hostileTitle, "\x01")[0]) {
			t.Errorf("%s is titled %q (%v)", path, chart.Title, err)
		}
	}
	if len(charts) != 5 {
		t.Errorf("got the charts %v", charts)
	}
}

func pageOf(t *testing.T, content Content) (site, page string) {
	t.Helper()
	site = publish(t, content)
	return site, string(testkit.Must(os.ReadFile(filepath.Join(site, PageName))))
}

func TestEveryKindOfGameIsPublished(t *testing.T) {
	for name, want := range map[string]struct {
		files, charts int
		words         string
	}{
		"1x1": {5, 3, "exactly one optimal solution"}, "1x1 neighbors": {5, 2, "No press helps"},
		"2x12 111": {5, 5, "Most boards"}, "17x17": {4, 4, "counted exactly, but not by lights"},
		"6x7 moore": {4, 2, "always needs that many presses"}, "cube": {2, 2, "drawn unfolded"},
		"3x2 states=4 goal=on": {4, 4, "base 4"}, "31x31 rowcol": {0, 0, "proven to lie in the range"},
		"47x47 x": {0, 0, "its largest minimum is proven"}, "2000": {2, 2, "or by their number of shortest"},
	} {
		site, page := pageOf(t, Content{Figures: figuresOf(t, name)})
		got := [2]int{
			len(testkit.Must(filepath.Glob(filepath.Join(site, "*.svg")))), strings.Count(page, `class="chart"`),
		}
		testkit.Want(t, name+": the charts as files, and on the page", got, [2]int{want.files, want.charts})
		testkit.Want(t, name+": "+want.words, strings.Contains(page, want.words), true)
		words, _, _ := strings.Cut(page, "<script")
		for _, unwanted := range []string{"NaN", "Inf ", "e+0", "--effort", "census", "holes"} {
			testkit.Want(t, name+": "+unwanted, strings.Contains(words, unwanted), false)
		}
	}
}

func TestAGameFilesOwnWordsAreKept(t *testing.T) {
	const text = `{"name": "The <gate>", "description": "Pull & see.", "size": "1x1", "buttons": [{"toggles": [0]}]}`
	file := testkit.Must(puzzle.ReadGameFile([]byte(text)))
	site, page := pageOf(t, Content{Figures: figuresOf(t, text), About: About{File: file}})
	testkit.Want(t, "the description", strings.Contains(page, "<p>Pull &amp; see.</p>"), true)
	published := testkit.Must(os.ReadFile(filepath.Join(site, "game.json")))
	testkit.Want(t, "game.json", testkit.Must(puzzle.ReadGameFile(published)), file)
}

func TestTheColumnsCanBeReadFromAnyHost(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.parquet")
	testkit.Must(enumerate.Table(t.Context(), testkit.Game(t, "2x2"), path, enumerate.Options{}))
	site, page := pageOf(t, Content{Figures: figuresOf(t, "2x2"), Table: testkit.Must(output.Open(path))})
	for _, column := range output.Columns() {
		testkit.Want(t, column.Name, strings.Contains(html.UnescapeString(page), column.Meaning), true)
	}
	card := string(testkit.Must(os.ReadFile(filepath.Join(site, "README.md"))))
	testkit.Want(t, card, strings.ContainsFunc(card, func(r rune) bool { return r > unicode.MaxASCII }), false)
}

func TestALongTitleIsWrapped(t *testing.T) {
	title := testkit.Game(t, "3x3 wrap "+strings.Repeat("101010101010101/", 15)).Title()
	lines := wrap(title)
	if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(title, " ", "") ||
		slices.ContainsFunc(lines, func(line string) bool { return len(line) > 68 }) {
		t.Errorf("got %q", lines)
	}
}

func TestThePagesQueryNeedsOnlyTheTable(t *testing.T) {
	testkit.Need(t, "duckdb")
	folder, game := t.TempDir(), testkit.Game(t, "2x1")
	testkit.Must(enumerate.Table(t.Context(), game, filepath.Join(folder, "boards.parquet"), enumerate.Options{}))
	table := testkit.Must(output.Open(filepath.Join(folder, "boards.parquet")))
	page := string(testkit.Must(os.ReadFile(filepath.Join(publish(t,
		Content{Figures: figuresOf(t, "2x1"), Table: table}), PageName))))
	query := html.UnescapeString(regexp.MustCompile(`id="query">(.*?)<`).FindStringSubmatch(page)[1])
	got := testkit.Output(t, folder, "sh", "-c", strings.Replace(query, "-c", "-csv -c", 1))
	if !strings.HasSuffix(got, "0,1\n1,1\nNULL,2") || !strings.Contains(page, "<strong>1 press<") {
		t.Errorf("%s gave %s", query, got)
	}
}

func figuresOf(t *testing.T, name string) *report.Figures {
	t.Helper()
	return testkit.Must(report.Compute(t.Context(), testkit.Game(t, name), report.Options{}))
}

func TestLicencesGetTheHubsIDs(t *testing.T) {
	for license, want := range map[string]string{
		"MIT": "mit ", "MIT License": "mit ", "CC BY 4.0": "cc-by-4.0 ", "CC0": "cc0-1.0 ", "Apache 2": "apache-2.0 ",
		"ODbL-1.0": "odbl ", "OpenRAIL++": "openrail++ ", "OpenRAIL": "openrail ", "EUPL 1.2": "eupl-1.2 ",
		"LPPL-1.3c": "lppl-1.3c ", "EPL": "other epl", "CDLA-Permissive": "other cdla-permissive", "EPL 2": "epl-2.0 ",
		"CC BY": "other cc-by", "My own terms!": "other my-own-terms",
	} {
		if id, name := hubLicense(license); id+" "+name != want {
			t.Errorf("%s: got %s and %s", license, id, name)
		}
	}
}

func TestOnlyALicenceThatTheHubLacksGetsAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.parquet")
	testkit.Must(enumerate.Table(t.Context(), testkit.Game(t, "1x1"), path, enumerate.Options{}))
	content := Content{Figures: figuresOf(t, "1x1"), Table: testkit.Must(output.Open(path))}
	for license, want := range map[string]string{"": "", "MIT": "", "My own terms": "My own terms\n"} {
		content.License = license
		testkit.Want(t, "the file of "+license, string(testkit.Must(content.files())["LICENSE"]), want)
		testkit.Want(t, "that the card links to it",
			bytes.Contains(testkit.Must(content.card()), []byte("\nlicense_link: \"LICENSE\"\n")), want != "")
	}
}

func TestATableHasTheHubsCategoryOfItsSize(t *testing.T) {
	for rows, want := range map[uint64]string{
		512: "n<1K", 1024: "1K<n<10K", 1 << 25: "10M<n<100M", 1 << 39: "100B<n<1T", 1 << 40: "n>1T",
	} {
		testkit.Want(t, "the category", sizeCategory(rows), want)
	}
}

func TestAPageHasASolverIfItsGameCanBeExported(t *testing.T) {
	for game, want := range map[string]bool{"3x3": true, "31x31 rowcol": false} {
		_, page := pageOf(t, Content{Figures: figuresOf(t, game)})
		testkit.Want(t, game, strings.Contains(page, "<script"), want)
	}
}

func TestThePagesCommandsWriteAsManyShardsAsItsTableHas(t *testing.T) {
	for shards, want := range map[uint64]string{0: "2x2 -o boards.parquet\n", 4: "2x2 --shards 4 -o shards\n"} {
		table := &output.Table{Files: []output.File{{Piece: output.Piece{Shards: shards}}}}
		commands := Content{Figures: figuresOf(t, "2x2"), Table: table}.commands()
		testkit.Want(t, commands, strings.Contains(commands, want), true)
	}
}

// The page shows the first check that a board fails.
func TestTheShortestProofsComeFirst(t *testing.T) {
	var sizes []int
	game := testkit.Game(t, "9x9")
	for _, check := range rulesOf(viewOf(game, ""), true).Checks {
		sizes = append(sizes, strings.Count(check, "1"))
	}
	testkit.Want(t, fmt.Sprint("the order of ", sizes), slices.IsSorted(sizes) && sizes[0] < slices.Max(sizes), true)
}

func TestTheLitOnlyCardsQueryGivesAShortestLegalOrder(t *testing.T) {
	testkit.Need(t, "duckdb")
	const reversed = `{"size": "3x1", "lit_only": true, "buttons": [{"at": 2, "toggles": [1, 2]},
		{"at": 0, "toggles": [0, 1]}, {"at": 1, "toggles": [0, 1, 2]}]}`
	for _, name := range []string{"3x3 lit-only", reversed} {
		path, game, figures := filepath.Join(t.TempDir(), "t.parquet"), testkit.Game(t, name), figuresOf(t, name)
		testkit.Must(enumerate.Table(t.Context(), game, path, enumerate.Options{}))
		folder := publish(t, Content{Figures: figures, Table: testkit.Must(output.Open(path))})
		card := string(testkit.Must(os.ReadFile(filepath.Join(folder, "README.md"))))
		testkit.Want(t, "that min_presses is defined", strings.Contains(card, "in the shortest legal order"), true)
		query := regexp.MustCompile("(?s)```sql(.*?)```").FindStringSubmatch(card)[1]
		board, presses, _ := strings.Cut(
			testkit.Output(t, folder, "duckdb", "-init", "init.sql", "-csv", "-noheader", "-c", query), ",")
		order := testkit.Must(game.ParseButtons(presses))
		left := testkit.Must(game.Play(testkit.Board(board), order...))
		testkit.Want(t, "the presses, and the lights left", [2]int{len(order), left.Count()},
			[2]int{figures.Maximum(), 0})
	}
}
