//go:build !amd64

package parquetfile

func widenInVectors(*Range, []int64) int { return 0 }

func scatterInVectors([]byte, []uint64, []int32, int) (words, taken int) { return 0, 0 }
