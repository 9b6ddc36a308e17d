package enumerate

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/internal/verify"
	"lightsout/output"
)

func withWorkers(workers int) Options { return Options{Workers: workers} }

func TestBytesDoNotDependOnWorkers(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	names := []string{"2x11 010/110/000", "4x6 x wrap", "23x1 010/000/000"}
	if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		path := filepath.Join(t.TempDir(), "boards.parquet")
		var first []byte
		for _, workers := range []int{1, 3, 1000} {
			testkit.Must(Table(t.Context(), testkit.Game(t, name), path, withWorkers(workers)))
			if data := testkit.Must(os.ReadFile(path)); first == nil {
				first = data
			} else if !bytes.Equal(data, first) {
				t.Errorf("%s: %d workers wrote other bytes than 1", name, workers)
			}
		}
		testkit.Check(verify.Table(context.Background(), testkit.Must(output.Open(path)), pool.Options{Workers: 2}))
	}
}

func TestResumingRewritesExactlyWhatIsWrong(t *testing.T) {
	want, folder := output.Piece{Game: testkit.Game(t, "4x4"), Shards: 16}, t.TempDir()
	testkit.Must(Shards(t.Context(), want, folder, withWorkers(2)))
	path := func(shard uint64) string {
		return filepath.Join(folder, output.Piece{Shard: shard, Shards: 16}.FileName())
	}
	right := map[uint64][]byte{}
	for shard := uint64(1); shard <= 16; shard++ {
		right[shard] = testkit.Must(os.ReadFile(path(shard)))
	}
	flipped := bytes.Clone(right[3])
	flipped[40] ^= 1
	testkit.Check(os.Remove(path(1)))
	for shard, data := range map[uint64][]byte{2: right[2][:100], 3: flipped, 4: right[5], 6: nil} {
		testkit.Check(os.WriteFile(path(shard), data, 0o600))
	}

	var warnings []string
	options := withWorkers(2)
	options.Warn = func(err error) { warnings = append(warnings, err.Error()) }
	summary := testkit.Must(Shards(t.Context(), want, folder, options))
	if summary.Files != 5 || len(warnings) != 4 || !strings.Contains(warnings[1], path(3)) {
		t.Errorf("rewrote %d shards, warning %q", summary.Files, warnings)
	}
	for shard, data := range right {
		if !bytes.Equal(testkit.Must(os.ReadFile(path(shard))), data) {
			t.Errorf("shard %d was not restored", shard)
		}
	}
}

func TestARunTooLargeForTheDiskIsRefused(t *testing.T) {
	folder := t.TempDir()
	_, err := Shards(t.Context(), output.Piece{Game: testkit.Game(t, "7x7"), Shards: 1 << 15}, folder, withWorkers(2))
	if testkit.WantError(t, err, "562,949,953,421,312 rows need about"); len(testkit.Must(os.ReadDir(folder))) > 0 {
		t.Error("the refused run left a file")
	}
}

func TestCancellingLeavesNoFile(t *testing.T) {
	// The second game has 2^30 solutions to try within one row group.
	for _, name := range []string{"7x4", "30x1 010/000/000"} {
		folder := t.TempDir()
		game := testkit.Game(t, name)
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		_, err := Table(ctx, game, filepath.Join(folder, "boards.parquet"), Options{})
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || len(testkit.Must(os.ReadDir(folder))) > 0 {
			t.Errorf("%s: got %v, and %v is left", game, err, testkit.Must(os.ReadDir(folder)))
		}
	}
}
