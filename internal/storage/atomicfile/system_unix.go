//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// flock is a variable so that a test can stand in for a file system that has no locks.
var flock = func(file *os.File, how int) error { return unix.Flock(int(file.Fd()), how) }

// lock marks a file as in use until it is closed or its process dies.
// On a file system without locks this fails, but then so does removeIfUnlocked.
func lock(file *os.File) {
	for errors.Is(flock(file, unix.LOCK_EX), unix.EINTR) {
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
		if err := flock(file, unix.LOCK_EX|unix.LOCK_NB); !errors.Is(err, unix.EWOULDBLOCK) {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	return func() { _ = file.Close() }
}

// removeIfUnlocked asks for a shared lock, which even NFS gives on another user's file that can only be read.
func removeIfUnlocked(path string) owner {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		err = flock(file, unix.LOCK_SH|unix.LOCK_NB)
	}
	switch {
	case errors.Is(err, unix.EWOULDBLOCK):
		return live
	case err == nil:
		_ = os.Remove(path)
	case !errors.Is(err, fs.ErrNotExist):
		return unknown
	}
	return dead
}

// FreeSpace returns the bytes that the folder's disk can still take.
func FreeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * blockBytes(&disk), err //nolint:unconvert // the types vary by system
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

// keepOwner gives a file the group of the one that it replaces, and its owner too where the system allows.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}
