package enumerate

import (
	"path/filepath"
	"testing"

	"lightsout/puzzle"
)

func BenchmarkTable(b *testing.B) {
	path := filepath.Join(b.TempDir(), "boards.parquet")
	options := Options{}
	for b.Loop() {
		summary, err := Table(b.Context(), puzzle.Game{Size: puzzle.Size{Width: 5, Height: 5}}, path, options)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(summary.Bytes)/1e6, "MB")
	}
}
