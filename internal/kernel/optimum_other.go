//go:build !amd64

package kernel

func improveInVectors([]uint64, uint64, []uint64, []int32, []int32, []int64) int { return 0 }
