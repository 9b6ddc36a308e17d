//go:build !amd64

package minimum

func walshHadamardInVectors(_, _ []uint64) bool { return false }

func skipInVectors([]uint64, uint64) int { return 0 }
