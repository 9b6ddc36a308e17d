package kernel

import "golang.org/x/sys/cpu"

// improveInVectors is improve for as many of the first boards as the processor's vectors suit, and
// returns how many that is.
func improveInVectors(presses []uint64, high uint64, patterns []uint64, least, ties []int32, best []int64) int {
	boards := len(presses) &^ 3
	if !cpu.X86.HasAVX2 || boards == 0 {
		return 0
	}
	improveAVX2(&presses[0], boards, high, &patterns[0], len(patterns), &least[:boards][0], &ties[:boards][0], &best[:boards][0])
	return boards
}

//go:noescape
func improveAVX2(presses *uint64, boards int, high uint64, patterns *uint64, count int, least, ties *int32, best *int64)
