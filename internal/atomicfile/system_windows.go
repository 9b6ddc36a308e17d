package atomicfile

import (
	"os"

	"golang.org/x/sys/windows"
)

// lock has nothing to do: Windows will not remove a file that Go holds open.
func lock(*os.File) {}

func removeIfUnlocked(path string) { _ = os.Remove(path) }

// closeAndRename closes first, because Windows will not rename an open file.
func closeAndRename(file *os.File, destination string) error {
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(file.Name(), destination)
}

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
