//go:build unix

package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

// lock marks a file as in use until it is closed or its process dies.
// On a file system without locks this fails, but then so does removeIfUnlocked.
func lock(file *os.File) { _ = unix.Flock(int(file.Fd()), unix.LOCK_EX) }

func removeIfUnlocked(path string) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) == nil {
		_ = os.Remove(path)
	}
}

// closeAndRename renames first, because closing gives up the lock.
func closeAndRename(file *os.File, destination string) error {
	if err := os.Rename(file.Name(), destination); err != nil {
		return err
	}
	return file.Close()
}

// FreeSpace returns the bytes that the folder's disk can still take.
func FreeSpace(folder string) (uint64, error) {
	var disk unix.Statfs_t
	err := unix.Statfs(folder, &disk)
	return uint64(disk.Bavail) * uint64(disk.Bsize), err //nolint:unconvert // the types vary by system
}
