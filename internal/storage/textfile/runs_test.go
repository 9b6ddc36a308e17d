package textfile

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"lightsout/internal/testkit"
)

// rowsIn lists a run's rows, and reports whether it has a fault.
func rowsIn(rows *CSVRows) (text string, isFaulty bool) {
	for {
		var values []*Value
		line, err := rows.Read(func() *Value { values = append(values, new(Value)); return values[len(values)-1] })
		if errors.Is(err, io.EOF) {
			return text, false
		} else if err != nil {
			return text + fmt.Sprintln(line, err), true
		}
		for _, value := range values {
			text += fmt.Sprintln(line, *value)
		}
	}
}

func TestRunsEndWhereTheLibraryEndsRows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	pieces := []string{"a", ",", ",", "\t", " ", "\n", "\n", "\r\n", `"`, `""`, `"b,` + "\n" + `c"`, `,"d"`, "|"}
	for i := range 20000 {
		text, dialect := "", []Dialect{{',', false}, {'\t', false}, {'|', true}}[i%3]
		for range random.IntN(12) {
			text += pieces[random.IntN(len(pieces))]
		}
		want, _ := rowsIn(dialect.Rows(Line{Number: 1, Text: text}))
		got, source := "", sourceFrom(strings.NewReader(text))
		for isFaulty := false; !isFaulty; {
			run, err := source.TakeRows(dialect, 1, func(string) bool { return false })
			if err != nil {
				break
			}
			var rows string
			rows, isFaulty = rowsIn(dialect.Rows(run))
			got += rows
		}
		testkit.Want(t, fmt.Sprintf("%q by %q", text, dialect.Separator), got, want)
	}
}

func TestARunOfLinesLeavesItsLastToTheCaller(t *testing.T) {
	source := sourceFrom(strings.NewReader("a\r\nab\nabc\nad\nb\n"))
	source.Opening()
	startsInA := func(line string) bool { return strings.HasPrefix(line, "a") }
	testkit.Want(t, "at most two", source.TakeLinesLike(startsInA, 2), Line{1, "a\r\nab\n", 0})
	testkit.Want(t, "the rest", source.TakeLinesLike(startsInA, 9), Line{3, "abc\n", 6})
	testkit.Want(t, "the last", testkit.Must(source.TakeLine()), Line{4, "ad", 10})
}
