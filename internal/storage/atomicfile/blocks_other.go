//go:build unix && !linux

package atomicfile

import "golang.org/x/sys/unix"

func blockBytes(disk *unix.Statfs_t) uint64 { return uint64(disk.Bsize) }
