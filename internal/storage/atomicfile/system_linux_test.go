package atomicfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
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

func TestAReplacedFileKeepsItsOwnerAndGroup(t *testing.T) {
	path := filepath.Join(t.TempDir(), "team")
	testkit.Check(os.WriteFile(path, nil, 0o660))
	const owner, group = 4321, 8765
	if err := os.Chown(path, owner, group); err != nil {
		t.Skip("only root may give a file away")
	}
	_, file := start(t, path, "new")
	testkit.Check(Commit(file))
	stat := testkit.Must(os.Stat(path)).Sys().(*syscall.Stat_t)
	testkit.Want(t, "the owner and group", [2]uint32{stat.Uid, stat.Gid}, [2]uint32{owner, group})
}

func TestAFileIsNotReplacedThroughItsDescriptor(t *testing.T) {
	log := testkit.Must(os.Create(filepath.Join(t.TempDir(), "log")))
	defer log.Close()
	link := filepath.Join(t.TempDir(), "link")
	testkit.Check(os.Symlink(fmt.Sprint("/proc/self/fd/", log.Fd()), link))
	for _, path := range []string{fmt.Sprint("/dev/fd/", log.Fd()), link} {
		_, err := ReserveFile(path, Alone, false)
		testkit.WantError(t, err, "already open")
	}
}

func TestAFailedRenameDoesNotShowTheTemporaryName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out")
	_, file := start(t, path, "new")
	testkit.Want(t, "what is written", string(testkit.Must(io.ReadAll(file.Written()))), "new")
	testkit.Check(os.Mkdir(path, 0o700))
	testkit.Want(t, "the error", fmt.Sprint(Commit(file)), "cannot write "+path+": file exists")
}
