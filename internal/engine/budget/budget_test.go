package budget

import (
	"fmt"
	"testing"

	"lightsout/internal/testkit"
)

func TestSpendingStopsAtEitherLimit(t *testing.T) {
	b := &Budget{Steps: 10, Bytes: 5}
	testkit.Want(t, "too many steps", b.Spend(11, 0), false)
	testkit.Want(t, "too many bytes", b.Spend(1, 6), false)
	testkit.Want(t, "just enough", b.Spend(10, 5), true)
	testkit.Want(t, "what is left", *b, Budget{Bytes: 5})
}

func TestAShareIsTakenOutAndGivenBack(t *testing.T) {
	b := &Budget{Steps: 12, Bytes: 5}
	share := b.Take(4)
	testkit.Want(t, "the two parts", [2]Budget{*b, *share}, [2]Budget{{8, 5, nil}, {4, 5, nil}})
	share.Spend(1, 0)
	b.Return(share)
	testkit.Want(t, "what is left", b.Steps, 11)
}

func TestEffortMultipliesBothLimits(t *testing.T) {
	testkit.Want(t, "effort 3", *ForSearch.Times(3),
		Budget{Steps: 3 * ForSearch.Times(1).Steps, Bytes: 3 * ForSearch.Times(1).Bytes})
	testkit.Want(t, "the least effort", ForProof.Times(LeastEffort).Steps, 1<<24)
}

func TestSharesDriveOneProgressBarToItsEnd(t *testing.T) {
	var shown []int64
	show := func(done, total int64) { shown = append(shown, done, total) }
	b := (&Budget{Steps: 500_000}).Showing(show)
	b.Spend(60_000, 0)
	b.Take(100_000).Spend(10_000, 0)
	b.Spend(10_000, 0)
	b.Finish()
	b.Spend(100_000, 0)
	(&Budget{Steps: 10}).Showing(show).Finish()
	testkit.Want(t, "the reports", fmt.Sprint(shown), "[70000 500000 500000 500000]")
}
