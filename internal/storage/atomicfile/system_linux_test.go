package atomicfile

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"lightsout/internal/testkit"
)

func TestWithoutLocksADeadRunNeverBlocksForGood(t *testing.T) {
	defer func(usual func(*os.File, int) error) { flock = usual }(flock)
	flock = func(*os.File, int) error { return unix.ENOSYS }
	folder := t.TempDir()
	path := filepath.Join(folder, "a")
	killed, _ := start(t, path, "killed")
	die(killed)
	_, elsewhere := start(t, filepath.Join(folder, "b"), "live")

	_, err := ReserveFile(path, Alone, false)
	testkit.WantError(t, err, "remove "+filepath.Join(folder, killed.stem+tempSuffix)+", or use --force")
	testkit.Must(ReserveFile(path, Alone, true)).Release()
	testkit.Must(ReserveFile(path, Alone, false)).Release()
	testkit.Check(Commit(elsewhere))
	testkit.Want(t, "the folder", fmt.Sprint(contents(folder)), "[hidden b=live]")
}

func TestForceDoesNotPassARunThatIsKnownToBeLive(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	start(t, path, "live")
	_, err := ReserveFile(path, Alone, true)
	testkit.WantError(t, err, "another run is writing")
}

func TestBlocksAreCountedInFragments(t *testing.T) {
	testkit.Want(t, "under Docker Desktop", blockBytes(&unix.Statfs_t{Bsize: 1 << 20, Frsize: 4096}), 4096)
	testkit.Want(t, "with no fragment size", blockBytes(&unix.Statfs_t{Bsize: 512}), 512)
}
