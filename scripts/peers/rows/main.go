// Command rows is the benchmark's baseline for large boards: a plain row-by-row chaser, for the cross on a square and
// nothing else. Given a side whose nullity is 0, it prints the presses that light every cell of a dark board.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/big"
	"math/bits"
)

// chase makes some presses in the top row of a board whose every row needs the same change, and puts each row right
// from the one below. A row is a number, with a bit for each cell. It returns what the bottom row still needs.
func chase(side int, top, need *big.Int) (left *big.Int, presses int) {
	above, row, shifted := new(big.Int), new(big.Int).Set(top), new(big.Int)
	for range side {
		for _, word := range row.Bits() {
			presses += bits.OnesCount(uint(word))
		}
		above.Xor(above, need).Xor(above, row).Xor(above, shifted.Rsh(row, 1))
		above.Xor(above, shifted.Lsh(row, 1)).SetBit(above, side, 0)
		above, row = row, above
	}
	return row, presses
}

// equation is some presses in the top row, and what they change in the bottom row.
type equation struct{ top, bottom *big.Int }

// reduce cancels the highest bit of the bottom row for as long as an earlier equation can.
func (e equation) reduce(byLength map[int]equation) {
	for other, exists := byLength[e.bottom.BitLen()]; exists; other, exists = byLength[e.bottom.BitLen()] {
		e.top.Xor(e.top, other.top)
		e.bottom.Xor(e.bottom, other.bottom)
	}
}

func main() {
	side := flag.Int("side", 1000, "of the square")
	flag.Parse()
	byLength, allOn := map[int]equation{}, new(big.Int)
	for column := range *side {
		e := equation{top: new(big.Int).SetBit(new(big.Int), column, 1)}
		e.bottom, _ = chase(*side, e.top, new(big.Int))
		if e.reduce(byLength); e.bottom.Sign() == 0 {
			log.Fatal("this square has quiet patterns")
		}
		byLength[e.bottom.BitLen()] = e
		allOn.SetBit(allOn, column, 1)
	}
	wanted := equation{top: new(big.Int)}
	wanted.bottom, _ = chase(*side, wanted.top, allOn)
	wanted.reduce(byLength)
	_, presses := chase(*side, wanted.top, allOn)
	fmt.Println(presses)
}
