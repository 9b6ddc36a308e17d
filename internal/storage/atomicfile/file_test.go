//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"lightsout/internal/testkit"
)

// contents lists a folder's files as name=content, with "hidden" for the temporary ones.
func contents(folder string) (files []string) {
	for _, entry := range testkit.Must(os.ReadDir(folder)) {
		if IsTemporary(entry.Name()) {
			files = append(files, "hidden")
		} else {
			files = append(files,
				entry.Name()+"="+string(testkit.Must(os.ReadFile(filepath.Join(folder, entry.Name())))))
		}
	}
	return files
}

func start(t *testing.T, path, content string) (*Reservation, *File) {
	t.Helper()
	reservation := testkit.Must(ReserveFile(path, Alone, false))
	t.Cleanup(reservation.Release)
	file := testkit.Must(reservation.Create(path))
	testkit.Must(file.Write([]byte(content)))
	return reservation, file
}

func TestAFileAppearsOnlyWhenCommitted(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a")
	testkit.Check(os.WriteFile(path, []byte("old"), 0o640))

	reservation, _ := start(t, path, "lost")
	testkit.Want(t, "while writing", fmt.Sprint(contents(folder)), "[hidden hidden a=old]")
	reservation.Release()
	testkit.Want(t, "after giving up", fmt.Sprint(contents(folder)), "[a=old]")

	reservation, file := start(t, path, "new")
	second := testkit.Must(reservation.Create(filepath.Join(folder, "b")))
	testkit.Check(second.Finish())
	testkit.Check(Commit(file, second))
	reservation.Release()
	testkit.Want(t, "after committing", fmt.Sprint(contents(folder)), "[a=new b=]")
	testkit.Want(t, "the permissions", testkit.Must(os.Stat(path)).Mode().Perm(), 0o640)
}

func TestALinkIsWrittenThrough(t *testing.T) {
	folder, elsewhere := t.TempDir(), t.TempDir()
	link, target := filepath.Join(folder, "link"), filepath.Join(elsewhere, "target")
	testkit.Check(os.WriteFile(target, nil, 0o600))
	testkit.Check(os.Symlink(target, link))
	reservation, file := start(t, link, "new")
	testkit.Check(Commit(file))
	reservation.Release()
	testkit.Want(t, "the target", fmt.Sprint(contents(elsewhere)), "[target=new]")
	testkit.Want(t, "the link", testkit.Must(os.Readlink(link)), target)
}

func TestWhatIsNoRegularFileIsRefused(t *testing.T) {
	folder := t.TempDir()
	dangling := filepath.Join(folder, "dangling")
	testkit.Check(os.Symlink("nothing", dangling))
	for path, cause := range map[string]string{
		folder: "it is a folder", os.DevNull: "not a regular file", dangling: "a link to nothing",
		filepath.Join(folder, "no", "such"): "no such file",
	} {
		_, err := ReserveFile(path, Alone, false)
		testkit.WantError(t, err, "cannot write "+path+": ")
		testkit.WantError(t, err, cause)
	}
}

func TestOnlyRunsOfOnePurposeShareADestination(t *testing.T) {
	for _, c := range []struct {
		held, name, purpose string
		refused             bool
	}{
		{"5x5", "a", "5x5", false}, {"5x5", "a", "4x4", true}, {"5x5", "b", "4x4", false},
		{Alone, "a", Alone, true}, {Alone, "b", Alone, false},
	} {
		folder := t.TempDir()
		first := testkit.Must(ReserveFile(filepath.Join(folder, "a"), c.held, false))
		second, err := ReserveFile(filepath.Join(folder, c.name), c.purpose, false)
		testkit.Want(t, fmt.Sprintf("%+v", c), err != nil, c.refused)
		if err == nil {
			second.Release()
		}
		first.Release()
		testkit.Want(t, "what is left", len(contents(folder)), 0)
	}
}

// die leaves a reservation's files as a killed run would: there, but not locked.
func die(reservation *Reservation) {
	for _, guard := range reservation.guards {
		testkit.Check(guard.Close())
	}
}

func TestADeadRunsFilesAreSweptButNotALiveOnes(t *testing.T) {
	folder := t.TempDir()
	dead, _ := start(t, filepath.Join(folder, "a"), "dead")
	die(dead)
	_, live := start(t, filepath.Join(folder, "a"), "live")
	testkit.Must(ReserveFolder(folder, Alone, false)).Release()
	testkit.Check(Commit(live))
	testkit.Want(t, "the folder", fmt.Sprint(contents(folder)), "[hidden a=live]")
}

func TestFreeSpace(t *testing.T) {
	if free := testkit.Must(FreeSpace(t.TempDir())); free == 0 {
		t.Error("the disk that holds the tests is said to be full")
	}
	_, err := FreeSpace(filepath.Join(t.TempDir(), "missing"))
	testkit.WantError(t, err, "no such file")
}

func TestOnlyOurOwnNamesAreTemporary(t *testing.T) {
	for name, want := range map[string]bool{".lightsout-a.1.tmp": true, "notes.tmp": false, ".lightsout-files": false} {
		testkit.Want(t, name, IsTemporary(name), want)
	}
}

func TestANewFileIsOpenToOthersAndEachHasItsOwnTemporaryName(t *testing.T) {
	folder := t.TempDir()
	reservation, first := start(t, filepath.Join(folder, "a"), "1")
	second := testkit.Must(reservation.Create(filepath.Join(folder, "b")))
	testkit.Want(t, "the files and the guard", len(contents(folder)), 3)
	testkit.Check(Commit(first, second))
	testkit.Check(os.WriteFile(filepath.Join(folder, "usual"), nil, 0o666))
	mode := func(name string) os.FileMode { return testkit.Must(os.Stat(filepath.Join(folder, name))).Mode() }
	testkit.Want(t, "the permissions", mode("a"), mode("usual"))
}

func TestPermissionsAreKeptDespiteTheUmask(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	testkit.Check(os.WriteFile(path, nil, 0o600))
	testkit.Check(os.Chmod(path, 0o666))
	_, file := start(t, path, "new")
	testkit.Check(Commit(file))
	testkit.Want(t, "the permissions", testkit.Must(os.Stat(path)).Mode().Perm(), 0o666)
}

func TestALongWriteIsSyncedAsItGoes(t *testing.T) {
	_, file := start(t, filepath.Join(t.TempDir(), "a"), "short")
	testkit.Want(t, "after a short write", file.unsynced, len("short"))
	testkit.Must(file.Write(make([]byte, 12<<20)))
	testkit.Want(t, "after a long one", file.unsynced, 0)
	testkit.Check(Commit(file))
}

func TestASweepLeavesWhatIsNotOurs(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{tempPrefix + "notes", "notes" + tempSuffix} {
		testkit.Check(os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	testkit.Check(os.Mkdir(filepath.Join(folder, tempPrefix+"folder"+tempSuffix), 0o700))
	testkit.Must(ReserveFolder(folder, Alone, true)).Release()
	testkit.Want(t, "the entries", len(testkit.Must(os.ReadDir(folder))), 3)
}

func TestAnInputIsNotReplacedUnderAnyName(t *testing.T) {
	defer ForgetInputs()
	folder := t.TempDir()
	path, link, other := filepath.Join(folder, "a"), filepath.Join(folder, "link"), filepath.Join(folder, "other")
	testkit.Check(errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Link(path, link),
		os.WriteFile(other, nil, 0o600)))
	reservation, _ := start(t, path, "lost")
	Protect(testkit.Must(os.Stat(path)), "go elsewhere")
	_, err := reservation.Create(link)
	testkit.WantError(t, err, "this command reads it; go elsewhere")
	testkit.Want(t, "which are inputs", fmt.Sprint(IsInput(link), IsInput(other), IsInput(other+"s")),
		"true false false")
	testkit.Want(t, "the input", string(testkit.Must(os.ReadFile(path))), "old")
	testkit.Check(Commit(testkit.Must(reservation.Edit(path))))
	testkit.Want(t, "the input after an edit", string(testkit.Must(os.ReadFile(path))), "")
}
