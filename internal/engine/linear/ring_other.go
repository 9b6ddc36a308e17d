//go:build !amd64

package linear

func addTimesInVectors(_, _ Vector, _, _ int) int { return 0 }
