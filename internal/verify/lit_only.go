package verify

import (
	"bytes"
	"context"
	"math"
)

const (
	mostLitOnlyButtons = 28
	unreached          = math.MaxUint8
)

// legalCosts returns the length of each press set's shortest legal order, by a plain breadth-first search backwards
// from the goal. A press is legal if its light was on, which is to say if the light is off after it.
func legalCosts(ctx context.Context, press byteTable, ownLights []int) []byte {
	costs := bytes.Repeat([]byte{unreached}, 1<<len(ownLights))
	costs[0] = 0
	for cost, hasGrown := byte(0), true; hasGrown && ctx.Err() == nil; cost++ {
		hasGrown = false
		for presses, own := range costs {
			if own != cost {
				continue
			}
			board := press.apply(uint64(presses))
			for button, light := range ownLights {
				if before := presses ^ 1<<button; costs[before] == unreached && board>>light&1 == 0 {
					costs[before], hasGrown = cost+1, true
				}
			}
		}
	}
	return costs
}
