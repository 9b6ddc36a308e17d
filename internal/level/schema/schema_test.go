package schema

import (
	"testing"

	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

func TestEachFieldIsNamedOnceAndIsReadOrPrinted(t *testing.T) {
	for at, f := range Fields {
		testkit.Want(t, f.Name, Named(f.Name), &Fields[at])
		testkit.Want(t, "that "+f.Name+" has a use", f.IsRead() || f.Shown != 0, true)
	}
	for _, part := range puzzle.Parts() {
		testkit.Want(t, part.Name, Named(part.Name).Role, OfGame)
	}
	testkit.Want(t, "an unknown name", Named("notes"), nil)
}
