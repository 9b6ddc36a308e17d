package enumerate

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lightsout/internal/kernel"
	"lightsout/internal/linear"
	"lightsout/internal/output"
	"lightsout/internal/pool"
	"lightsout/internal/testkit"
	"lightsout/internal/verify"
)

func withWorkers(workers int) Options { return Options{Options: pool.Options{Workers: workers}} }

func TestBytesDoNotDependOnWorkers(t *testing.T) {
	for _, name := range []string{"4x6 x wrap", "2x11 010/110/000", "23x1 010/000/000"} {
		path := filepath.Join(t.TempDir(), "boards.parquet")
		var first []byte
		for _, workers := range []int{1, 3, 1000} {
			testkit.Must(Table(testkit.Game(t, name), path, withWorkers(workers)))
			if data := testkit.Must(os.ReadFile(path)); first == nil {
				first = data
			} else if !bytes.Equal(data, first) {
				t.Errorf("%s: %d workers wrote other bytes than 1", name, workers)
			}
		}
		testkit.Check(verify.Table(testkit.Must(output.Find(path)), pool.Options{Workers: 2}))
	}
}

func TestResumingRewritesExactlyWhatIsWrong(t *testing.T) {
	want, folder := output.Part{Game: testkit.Game(t, "4x4"), Shards: 16}, t.TempDir()
	testkit.Must(Shards(want, folder, withWorkers(2)))
	path := func(shard uint64) string {
		return filepath.Join(folder, output.Part{Shard: shard, Shards: 16}.FileName())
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
	if summary := testkit.Must(Shards(want, folder, options)); summary.Files != 5 || len(warnings) != 4 || !strings.Contains(warnings[1], path(3)) {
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
	_, err := Shards(output.Part{Game: testkit.Game(t, "7x7"), Shards: 1 << 15}, folder, withWorkers(2))
	if testkit.WantError(t, err, "562,949,953,421,312 rows need about"); len(testkit.Must(os.ReadDir(folder))) > 0 {
		t.Error("the refused run left a file")
	}
}

func TestTallyRefusesATableThatWouldMiscount(t *testing.T) {
	game := testkit.Game(t, "3x2")
	for cause, spoil := range map[string]func(*output.RowGroup){
		"contradicts itself": func(g *output.RowGroup) { g.MinPresses[1]++ },
		"it has 15 solvable boards, but 3x2 has 16": func(g *output.RowGroup) {
			g.Solvable[0] &^= 1
			g.MinPresses, g.Optimal, g.Solution = g.MinPresses[1:], g.Optimal[1:], g.Solution[1:]
		},
	} {
		var block kernel.Block
		m := linear.New(game)
		kernel.New(m).Solve(0, 64, &block)
		spoil((*output.RowGroup)(&block))
		var data bytes.Buffer
		writer := output.NewWriter(&data, output.Part{Game: game})
		testkit.Check(writer.Append(testkit.Must(output.NewEncoder(&output.Cache{}).Encode((*output.RowGroup)(&block)))))
		testkit.Check(writer.Finish())
		path := filepath.Join(t.TempDir(), "spoilt.parquet")
		testkit.Check(os.WriteFile(path, data.Bytes(), 0o600))
		_, err := TallyTable(m, testkit.Must(output.Find(path)), pool.Options{Workers: 1})
		testkit.WantError(t, err, cause)
	}
}
