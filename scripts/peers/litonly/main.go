// Command litonly is the benchmark's peer for lit-only play on 5x5: a plain breadth-first search over boards, with
// a queue. It prints how many boards need each number of presses.
package main

import "fmt"

const side = 5

func crosses() (toggles [side * side]uint32) {
	for cell := range toggles {
		for other := range toggles {
			if rows, columns := cell/side-other/side, cell%side-other%side; rows*rows+columns*columns <= 1 {
				toggles[cell] |= 1 << other
			}
		}
	}
	return toggles
}

func main() {
	toggles, seen := crosses(), make([]bool, 1<<(side*side))
	seen[0] = true
	for presses, boards := 0, []uint32{0}; len(boards) > 0; presses++ {
		fmt.Println(presses, len(boards))
		var next []uint32
		for _, board := range boards {
			// The search runs backwards from the goal, and a legal press leaves its own light off.
			for cell, toggled := range toggles {
				if before := board ^ toggled; board>>cell&1 == 0 && !seen[before] {
					seen[before] = true
					next = append(next, before)
				}
			}
		}
		boards = next
	}
}
