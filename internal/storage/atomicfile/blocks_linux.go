package atomicfile

import (
	"cmp"

	"golang.org/x/sys/unix"
)

// blockBytes returns the unit of a disk's counts. On Linux, Bsize is only the best size to write in.
func blockBytes(disk *unix.Statfs_t) uint64 { return uint64(cmp.Or(disk.Frsize, disk.Bsize)) }
