//go:build !amd64

package parquetfile

func boundsInVectors[T int32 | int64](values []T) (low, high T, count int) {
	return values[0], values[0], 0
}

func scatterInVectors([]byte, []uint64, []int32, int) (words, taken int) { return 0, 0 }
