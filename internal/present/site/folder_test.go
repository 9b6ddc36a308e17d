package site

import (
	"fmt"
	"os"
	"path/filepath"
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

func TestPublishingAgainKeepsALicenceThatTheUserEdited(t *testing.T) {
	content := Content{Figures: figuresOf(t, "2x1"), About: About{LicenseText: []byte("first terms")}}
	site := publish(t, content)
	path := filepath.Join(site, licenseName)
	testkit.Check(os.WriteFile(path, []byte("my terms"), 0o666))
	for _, c := range []struct {
		given     []byte
		isRefused bool
	}{{nil, false}, {[]byte("my terms"), false}, {[]byte("other terms"), true}} {
		content.LicenseText = c.given
		folder := testkit.Must(Open(site, false))
		err := folder.Publish(content)
		folder.Close()
		testkit.Want(t, fmt.Sprintf("that %q is refused", c.given), err != nil, c.isRefused)
		testkit.Want(t, "the licence", string(testkit.Must(os.ReadFile(path))), "my terms")
	}
}
