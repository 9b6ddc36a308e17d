package budget

import (
	"testing"

	"lightsout/internal/testkit"
)

func TestSpendingStopsAtEitherLimit(t *testing.T) {
	b := &Budget{Steps: 10, Bytes: 5}
	testkit.Want(t, "too many steps", b.Spend(11, 0), false)
	testkit.Want(t, "too many bytes", b.Spend(1, 6), false)
	testkit.Want(t, "just enough", b.Spend(10, 5), true)
	testkit.Want(t, "what is left", *b, Budget{0, 5})
}

func TestAShareIsTakenOutAndGivenBack(t *testing.T) {
	b := &Budget{Steps: 12, Bytes: 5}
	share := b.Share(3)
	testkit.Want(t, "the two parts", [2]Budget{*b, *share}, [2]Budget{{8, 5}, {4, 5}})
	share.Spend(1, 0)
	b.Return(share)
	testkit.Want(t, "what is left", b.Steps, 11)
}

func TestEffortMultipliesBothLimits(t *testing.T) {
	testkit.Want(t, "effort 3", *New(3), Budget{3 * New(0).Steps, 3 * New(1).Bytes})
}
