//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// lock marks a file as in use until it is closed or its process dies.
// On a file system without locks this fails, but then so does removeIfUnlocked.
func lock(file *os.File) {
	for errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_EX), unix.EINTR) {
		continue
	}
}

// lockFolder waits only briefly, since a run that was suspended might hold the lock for ever.
func lockFolder(folder string) (unlock func()) {
	file, err := os.Open(folder)
	if err != nil {
		return func() {}
	}
	for range 200 { // a second in all
		if err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB); !errors.Is(err, unix.EWOULDBLOCK) {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	return func() { _ = file.Close() }
}

// removeIfUnlocked reports whether the file has no live owner.
func removeIfUnlocked(path string) bool {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrPermission) { // another user's
		file, err = os.Open(path)
	}
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	if unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) != nil {
		return false
	}
	_ = os.Remove(path)
	return true
}

func rename(from, to string) error { return os.Rename(from, to) }

// syncFolder makes a rename last. It is no fault if the folder cannot be read, or its file system cannot do that.
func syncFolder(folder string) error {
	file, err := os.Open(folder)
	if err == nil {
		defer file.Close()
		err = file.Sync()
	}
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, unix.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	return err
}

// FreeSpace returns the bytes that the folder's disk can still take.
func FreeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the types vary by system
}
