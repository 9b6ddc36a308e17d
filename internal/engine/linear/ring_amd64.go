package linear

import (
	"golang.org/x/sys/cpu"

	"lightsout/puzzle"
)

// addTimesInVectors is AddTimes on digits, for as many of the first words as the processor's vectors suit, and returns
// how many that is.
func addTimesInVectors(v, other Vector, times, states int) int {
	words := len(other) &^ 3
	if !cpu.X86.HasAVX2 || words == 0 {
		return 0
	}
	addTimesAVX2(&v[:words][0], &other[0], words, &multiples[states][times], states) // the assembly checks no bounds
	return words
}

// multiples holds each digit times a number, by the states and that number.
var multiples = func() (tables [puzzle.MaxStates + 1][puzzle.MaxStates][16]byte) {
	for states := 2; states < len(tables); states++ {
		for times := range states {
			for digit := range states {
				tables[states][times][digit] = byte(times * digit % states)
			}
		}
	}
	return tables
}()

//go:noescape
func addTimesAVX2(v, other *uint64, words int, multiples *[16]byte, states int)
