package limits

import (
	"fmt"
	"testing"
)

func TestOnlyALargeBoardIsRefused(t *testing.T) {
	const want = "explain is for boards of up to 4,096 cells, but this one has 4,097 cells"
	small, large := NeedsSmall("explain", 4096), NeedsSmall("explain", 4097)
	if small != nil || fmt.Sprint(large) != want {
		t.Errorf("got %v and %v", small, large)
	}
}
