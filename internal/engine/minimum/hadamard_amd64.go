package minimum

import "golang.org/x/sys/cpu"

// walshHadamardInVectors is walshHadamard, or reports false if the processor has no vectors for it.
func walshHadamardInVectors(to, from []uint64) bool {
	if cpu.X86.HasAVX2 {
		walshHadamardAVX2(&to[:len(from)][0], &from[0], len(from)) // the assembly checks no bounds
	}
	return cpu.X86.HasAVX2
}

// skipInVectors returns a number of leading words in which no narrow lane is lifted to its top bit.
func skipInVectors(scores []uint64, lift uint64) int {
	words := len(scores) &^ 15
	if !cpu.X86.HasAVX2 || words == 0 {
		return 0
	}
	return skipAVX2(&scores[0], words, lift)
}

//go:noescape
func walshHadamardAVX2(to, from *uint64, words int)

//go:noescape
func skipAVX2(scores *uint64, words int, lift uint64) int
