package kernel

import "golang.org/x/sys/cpu"

// improveInVectors is improve for as many of the first boards as the processor's vectors suit, and
// returns how many that is.
func improveInVectors(presses []uint64, high uint64, patterns []uint64, least, ties []int32, best []int64) int {
	boards := len(presses) &^ 3
	if !cpu.X86.HasAVX2 || boards == 0 {
		return 0
	}
	least, ties, best = least[:boards], ties[:boards], best[:boards] // the assembly checks no bounds
	improveAVX2(&presses[0], boards, high, &patterns[0], len(patterns), &least[0], &ties[0], &best[0])
	return boards
}

//go:noescape
func improveAVX2(
	presses *uint64, boards int, high uint64, patterns *uint64, count int, least, ties *int32, best *int64,
)

// optimiseNarrowInVectors is the same for presses of up to 32 bits, when these patterns are all there are.
// It takes twice as many boards at once, and reads no earlier results.
func optimiseNarrowInVectors(presses, patterns []uint64, least, ties []int32, best []int64) int {
	boards := len(presses) &^ 7
	if !cpu.X86.HasAVX2 || boards == 0 {
		return 0
	}
	least, ties, best = least[:boards], ties[:boards], best[:boards]
	optimiseNarrowAVX2(&presses[0], boards, &patterns[0], len(patterns), &least[0], &ties[0], &best[0])
	return boards
}

//go:noescape
func optimiseNarrowAVX2(presses *uint64, boards int, patterns *uint64, count int, least, ties *int32, best *int64)
