//go:build !amd64

package kernel

func improveInVectors([]uint64, uint64, []uint64, []int32, []int32, []int64) int { return 0 }

func optimiseNarrowInVectors(_, _ []uint64, _, _ []int32, _ []int64) int { return 0 }
