package atomicfile

import (
	"cmp"
	"encoding/binary"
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

// aclFor gives read and write to a file's owner and to one more user, in the layout of linux/posix_acl_xattr.h.
func aclFor(user uint32) []byte {
	const version, owner, namedUser, group, mask, others, readWrite = 2, 0x01, 0x02, 0x04, 0x10, 0x20, 6 << 16
	list := binary.LittleEndian.AppendUint32(nil, version)
	for _, entry := range []uint32{owner | readWrite, namedUser | readWrite, group, mask | readWrite, others} {
		list = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(list, entry), user)
	}
	return list
}

func TestAReplacedFileKeepsItsACLAndGainsNone(t *testing.T) {
	folder := t.TempDir()
	shared, private := filepath.Join(folder, "shared"), filepath.Join(folder, "private")
	testkit.Check(cmp.Or(os.WriteFile(shared, nil, 0o600), os.WriteFile(private, nil, 0o640)))
	if err := cmp.Or(unix.Setxattr(shared, accessList, aclFor(1234), 0),
		unix.Setxattr(shared, "user.by", []byte("me"), 0),
		unix.Setxattr(folder, "system.posix_acl_default", aclFor(4321), 0)); err != nil {
		t.Skipf("this file system has no ACLs: %v", err)
	}
	rightsOf := func(path string) string {
		text := testkit.Must(os.Stat(path)).Mode().String()
		for _, name := range []string{accessList, "user.by"} {
			value := make([]byte, 100)
			length, _ := unix.Getxattr(path, name, value)
			text += fmt.Sprintf(" %x", value[:max(0, length)])
		}
		return text
	}
	for _, path := range []string{shared, private} {
		before := rightsOf(path)
		_, file := start(t, path, "new")
		testkit.Check(Commit(file))
		testkit.Want(t, path, rightsOf(path), before)
	}
}
