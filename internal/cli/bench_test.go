package cli

import (
	"bytes"
	"io"
	"strings"
	"testing"
)

func mustRun(b *testing.B, line string, stdin []byte, stdout io.Writer) {
	b.Helper()
	var stderr bytes.Buffer
	if code := Run(strings.Fields(line), bytes.NewReader(stdin), stdout, &stderr); code != 0 {
		b.Fatalf("%s: exit %d: %s", line, code, &stderr)
	}
}

func BenchmarkSolveMillionToCSV(b *testing.B) {
	var boards bytes.Buffer
	mustRun(b, "generate --presses 10 --count 1000000 --seed 1", nil, &boards)
	b.ReportAllocs()
	for b.Loop() {
		mustRun(b, "solve --format csv", boards.Bytes(), io.Discard)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, request := range []string{"12 --count 100000", "15 --count all"} {
		b.Run(request, func(b *testing.B) {
			for b.Loop() {
				mustRun(b, "generate --seed 1 --presses "+request, nil, io.Discard)
			}
		})
	}
}
