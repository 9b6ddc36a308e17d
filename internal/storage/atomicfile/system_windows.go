package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"golang.org/x/sys/windows"
)

// lock has nothing to do: Windows will not remove a file that Go holds open.
func lock(*os.File) {}

func lockFolder(string) (unlock func()) { return func() {} }

func removeIfUnlocked(path string) owner {
	switch err := os.Remove(path); {
	case err == nil, errors.Is(err, fs.ErrNotExist):
		return dead
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION):
		return live
	}
	return unknown
}

// rename tries again for a few seconds, since a virus scanner or a reader may be holding either file.
func rename(from, to string) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := os.Rename(from, to)
		isHeld := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
		if !isHeld || wait > 2*time.Second {
			return err
		}
		time.Sleep(wait)
	}
}

// syncFolder has nothing to call: Windows does not sync folders.
func syncFolder(string) error { return nil }

// FreeSpace returns the bytes that the folder's disk can still take.
func FreeSpace(folder string) (uint64, error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return free, err
}

// keepOwner has nothing to do: a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
