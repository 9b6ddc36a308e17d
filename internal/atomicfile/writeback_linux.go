package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

// startWriteback has the disk begin on what was written, so that little is left for the final sync.
// It is only a hint: that sync reports any failure.
func startWriteback(file *os.File) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _ = unix.SyncFileRange(int(fd), 0, 0, unix.SYNC_FILE_RANGE_WRITE) })
	}
}
