package site

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lightsout/enumerate"
	"lightsout/internal/testkit"
	"lightsout/output"
)

func TestPublishingAgainReplacesTheCopyOfTheTable(t *testing.T) {
	site, source := t.TempDir(), filepath.Join(t.TempDir(), "boards.parquet")
	for _, game := range []string{"2x1", "2x1 goal=on"} {
		testkit.Must(enumerate.Table(t.Context(), testkit.Game(t, game), source, enumerate.Options{Force: true}))
		content := Content{Figures: figuresOf(t, game), Table: testkit.Must(output.Open(source))}
		folder := testkit.Must(Open(site, false))
		testkit.Check(folder.Publish(content))
		folder.Close()
		copied := testkit.Must(output.Open(filepath.Join(site, "boards.parquet")))
		testkit.Want(t, "the copy's game", copied.Game.String(), game)
	}
}

func TestATableInTheSitesFolderIsPublishedWhereItIs(t *testing.T) {
	site := t.TempDir()
	path := filepath.Join(site, "boards.parquet")
	size := testkit.Must(enumerate.Table(t.Context(), testkit.Game(t, "2x1"), path, enumerate.Options{})).Bytes
	before := testkit.Must(os.Stat(path))
	folder := testkit.Must(Open(site, true))
	defer folder.Close()
	content := Content{Figures: figuresOf(t, "2x1"), Table: testkit.Must(output.Open(path))}
	testkit.Check(folder.Publish(content))
	testkit.Want(t, "that it is the same file", os.SameFile(before, testkit.Must(os.Stat(path))), true)

	fields := map[string]any{}
	testkit.Check(content.describeTable(fields))
	testkit.Want(t, "its size", fmt.Sprint(fields["TableSize"]), fmt.Sprintf("%.1f kB", float64(size)/1000))
}

func TestPublishingAgainKeepsAFileThatTheUserAdded(t *testing.T) {
	content := Content{Figures: figuresOf(t, "2x1")}
	site := publish(t, content)
	added := filepath.Join(site, "CNAME")
	testkit.Check(os.WriteFile(added, []byte("mine"), 0o666))
	folder := testkit.Must(Open(site, false))
	defer folder.Close()
	testkit.Check(folder.Publish(content))
	testkit.Want(t, "the file", string(testkit.Must(os.ReadFile(added))), "mine")
}

func TestPublishingAgainRefusesToLoseAnEdit(t *testing.T) {
	licensed := Content{Figures: figuresOf(t, "2x1"), About: About{LicenseText: []byte("terms")}}
	again := func(site string, force bool) error {
		folder := testkit.Must(Open(site, force))
		defer folder.Close()
		return folder.Publish(Content{Figures: figuresOf(t, "3x1")})
	}
	withNamesAlone := func(site string) {
		path := filepath.Join(site, manifestName)
		names := regexp.MustCompile(`(?m)^\w{64}  `).ReplaceAll(testkit.Must(os.ReadFile(path)), nil)
		testkit.Check(os.WriteFile(path, names, 0o666))
	}
	for _, c := range []struct {
		name, verb   string
		asStoredOnce bool
	}{
		{PageName, "replace", false}, {checksumsName, "replace", false}, {licenseName, "remove", false},
		{PageName, "replace", true}, {licenseName, "remove", true},
	} {
		site, untouched := publish(t, licensed), publish(t, licensed)
		if c.asStoredOnce {
			withNamesAlone(site)
			withNamesAlone(untouched)
		}
		testkit.Check(again(untouched, false))

		path, figures := filepath.Join(site, c.name), filepath.Join(site, "figures.json")
		before := string(testkit.Must(os.ReadFile(figures)))
		testkit.Check(os.WriteFile(path, []byte("mine"), 0o666))
		testkit.WantError(t, again(site, false), c.name+" has been edited since it was published; move it away, "+
			"or use --force to "+c.verb)
		testkit.Want(t, c.name, string(testkit.Must(os.ReadFile(path))), "mine")
		testkit.Want(t, "the other files", string(testkit.Must(os.ReadFile(figures))), before)

		testkit.Check(again(site, true))
		after, _ := os.ReadFile(path)
		want, _ := os.ReadFile(filepath.Join(untouched, c.name))
		testkit.Want(t, c.name+" with --force", string(after), string(want))
	}
}

func TestAFileIsOursAfterAKillOrACheckoutWithCRLF(t *testing.T) {
	path := t.TempDir()
	write := func(text string) error {
		folder := testkit.Must(Open(path, false))
		defer folder.Close()
		return cmp.Or(folder.stageBytes("a.txt", []byte(text)), folder.commit())
	}
	testkit.Check(write("one\n"))
	for _, name := range []string{"a.txt", checksumsName, manifestName} {
		text := testkit.Must(os.ReadFile(filepath.Join(path, name)))
		testkit.Check(os.WriteFile(filepath.Join(path, name), bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")),
			0o600))
	}
	testkit.Check(write("two\n"))

	// A rename that fails after the first leaves the folder as a kill would.
	folder := testkit.Must(Open(path, false))
	testkit.Check(folder.stageBytes("a.txt", []byte("three\n")))
	for _, temporary := range testkit.Must(filepath.Glob(filepath.Join(path, ".*.1.tmp"))) {
		testkit.Check(os.Remove(temporary))
	}
	testkit.WantError(t, folder.commit(), "cannot write")
	folder.Close()
	testkit.Check(write("four\n"))
	manifest := string(testkit.Must(os.ReadFile(filepath.Join(path, manifestName))))
	testkit.Want(t, "the lines for the file", strings.Count(manifest, "a.txt"), 1)
}
