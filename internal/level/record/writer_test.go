package record

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/storage/parquetfile"
	"lightsout/internal/testkit"
	"lightsout/puzzle"
)

// mixedLog has records whose keys move about, and a few of games that are answered one at a time.
func mixedLog(records int) string {
	random, text := rand.New(rand.NewPCG(6, 6)), new(strings.Builder)
	for i := range records {
		size := puzzle.Size{Width: 3 + random.IntN(3), Height: 4}
		if i%997 == 500 {
			size = puzzle.Size{Width: []int{39, 70}[i%2], Height: []int{39, 70}[i%2]}
		}
		form := []string{`{"board":"%s","n":%d}`, `{"n":%[2]d,"board":"%[1]s"}`}[i/300%2]
		fmt.Fprintf(text, form+"\n", puzzle.NewBoard(size, random.Uint64()), i)
	}
	return text.String()
}

func TestThePoolPrintsWhatOneWorkerDoes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	log, fields := mixedLog(4000), []string{"input", "default"}
	for _, format := range []string{"text", "csv", "json", "jsonl", "matlab", "parquet"} {
		options, reading := Options{Format: format, Fields: fields}, pack.Options{Carried: fields}
		var solvers answer.Solvers
		var answers []answer.Answer
		for level, err := range pack.Text(strings.NewReader(log), "log", reading).Levels() {
			answers = append(answers, testkit.Must(solvers.Answer(testkit.Must(level, err), answer.Questions{})))
		}
		var want, got bytes.Buffer
		testkit.Check(NewAnswerWriter(&want, options).WriteAnswers(answers))
		// What follows a fault is not printed, and what came before it is well formed.
		levels := pack.Text(strings.NewReader(log+`{"board":"11/1"}`+"\n"+log), "log", reading)
		err := NewAnswerWriter(&got, options).WriteAll(levels, &solvers, asking(answer.Questions{}), nil)
		testkit.WantError(t, err, "log line 4001")
		if format == "parquet" { // Its pages may end elsewhere.
			got, want = asCSV(got.Bytes()), asCSV(want.Bytes())
		}
		testkit.Want(t, "that "+format+" is the same", got.String() == want.String() && got.Len() > 4000, true)
	}
}

func asCSV(parquet []byte) (text bytes.Buffer) {
	file, fields := testkit.Must(parquetfile.NewRecordReader(bytes.NewReader(parquet), int64(len(parquet)))),
		[]string{"input"}
	levels := pack.Parquet(file, "log", pack.Options{Carried: fields})
	testkit.Check(NewAnswerWriter(&text, Options{Format: "csv", Fields: fields}).WriteAll(levels, new(answer.Solvers),
		asking(answer.Questions{SkipMinimum: true}), nil))
	return text
}

func TestALongAnswerDoesNotHoldUpThoseBeforeIt(t *testing.T) {
	var text strings.Builder
	printedBefore := map[int]int{}
	input := "11/10\n" + strings.Repeat(testkit.Game(t, "39x39").Dark().String()+"\n", 2)
	err := NewAnswerWriter(&text, Options{Format: "matlab"}).WriteAll(
		pack.Text(strings.NewReader(input), "pack", pack.Options{}), new(answer.Solvers),
		func(w *answer.Worker, a *answer.Answer, index int, level *pack.Level) error {
			err := w.Answer(a, level, answer.Questions{})
			printedBefore[index] = strings.Count(text.String(), "\n")
			return err
		}, nil)
	testkit.Want(t, "the answers printed before each", fmt.Sprint(printedBefore, err), "map[0:0 1:1 2:2] <nil>")
}
