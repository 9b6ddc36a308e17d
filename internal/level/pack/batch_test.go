package pack

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"lightsout/internal/testkit"
)

func inWords(level *Level, err error) string {
	text := fmt.Sprintln(level.Line, level.Name, level.Game, level.Board, level.Claims, err)
	if level.Input != nil {
		text += fmt.Sprintln(level.Input.Names, level.Input.Values)
	}
	return text
}

// onThePool tells all that the pipeline gives of a pack, with its summary.
func onThePool(t *testing.T, input io.Reader) string {
	var all strings.Builder
	items, options := 0, Options{KeepInput: true, Summary: func(line string) { all.WriteString(line) }}
	testkit.Check(Text(input, "pack", options).Run(func() func(*Batch) error {
		return func(batch *Batch) error {
			var own []string
			for level, err := range batch.All {
				own = append(own, inWords(level, err))
			}
			if err := batch.AwaitTurn(); err != nil {
				return err
			}
			testkit.Want(t, "the items before a batch", batch.Before, items)
			items += len(own)
			all.WriteString(strings.Join(own, ""))
			return nil
		}
	}))
	return all.String()
}

// longPacks gives the start, the usual record, some rare ones and the end of a pack in each format.
var longPacks = map[string][]string{
	"text": {"Title\n", "110/100/000\n", "11/10 1\r\n", "\n", "# game: 3x3 wrap\n", "11/1\n", "\nName\n101/010/101\n\n",
		"end\n"},
	"CSV": {"board,note,par\n", "11/10,a,1\n", "11/11,\"two\n\"\"lines\"\"\",4\r\n", "11/01, \"a,\n\n\",\n", ",,\n",
		"11/1\n", "11/00,5\" disc\r", "board,note,par\n", "end\n", ",heading\n", "end\n\n"},
	"an open quote": {"board;note\n", "11/10;a\n", "11/11;\"a\"\n", "11/10;\"open\n11/11;b\n"},
	"JSON Lines": {"", `{"board":"11/10","par":1}` + "\n", `{"board":"11/11","size":2,"by":{"a":[1]}}` + "\r\n", "\n",
		`{"levels":["11/01",{"board":"1/"}]}` + "\n", "{\n\"board\":\"11/1\"}\n", `{"title":"x"}` + "\n", `{"board":`},
	"an array": {"[", `{"board":"11/10"},`, `"11/11",`, "\n", `[[1,1],[0,1]],`, `{"board":"11/1","name":"x"},`,
		`"1/"]`},
}

func TestBatchesGiveWhatReadingByteByByteDoes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	random := rand.New(rand.NewPCG(9, 9))
	for format, parts := range longPacks {
		for _, rarity := range []int{3, 700} {
			text, rare := parts[0], parts[2:len(parts)-1]
			for range 3000 {
				if text += parts[1]; random.IntN(rarity) == 0 {
					text += rare[random.IntN(len(rare))]
				}
			}
			text += parts[len(parts)-1]
			want := ""
			options := Options{KeepInput: true, Summary: func(line string) { want += line }}
			for level, err := range Text(iotest.OneByteReader(strings.NewReader(text)), "pack", options).Levels() {
				want += inWords(&level, err)
			}
			got := onThePool(t, strings.NewReader(text))
			if got != want || strings.Count(got, "<nil>\n") < 3000 {
				t.Errorf("%s, with one in %d rare: got %d lines, want %d", format, rarity, strings.Count(got, "\n"),
					strings.Count(want, "\n"))
			}
		}
	}
}

func TestARecordIsUsedBeforeTheNextArrives(t *testing.T) {
	for format, parts := range longPacks {
		input, typist := io.Pipe()
		used, enough := make(chan bool), errors.New("enough")
		go func() {
			fmt.Fprint(typist, strings.TrimPrefix(parts[0], "Title\n"))
			for range 3 {
				fmt.Fprint(typist, parts[1])
				<-used
			}
		}()
		err := Text(input, "pack", Options{}).Run(func() func(*Batch) error {
			return func(batch *Batch) error {
				if used <- true; batch.Before == 2 {
					return enough
				}
				return nil
			}
		})
		testkit.Want(t, format, err, enough)
		testkit.Check(typist.Close())
	}
}

func TestALongValueIsCutIntoBatches(t *testing.T) {
	world := `{"levels":[` + strings.Repeat(`"11/10",`, 9999) + `"11/10"]}`
	for _, text := range []string{world, "[" + world + "]",
		strings.Replace(world, "[", "["+strings.Repeat(" ", 1<<20), 1)} {
		levels, largest := 0, 0
		testkit.Check(Text(strings.NewReader(text), "pack", Options{}).Run(func() func(*Batch) error {
			return func(batch *Batch) error {
				err := batch.AwaitTurn()
				levels, largest = levels+len(batch.items), max(largest, len(batch.items))
				return err
			}
		}))
		testkit.Want(t, "the levels, and that no batch is large", fmt.Sprint(levels, largest <= 4*recordsInBatch),
			"10000 true")
	}
}

func TestTheSummaryTellsOfNoMoreThanWasWanted(t *testing.T) {
	said := ""
	text := "grid,by\n" + strings.Repeat("11/10,a\n", 700) + "11/1,a\n" + strings.Repeat("11/10,a\n", 3000)
	err := Text(strings.NewReader(text), "pack", Options{Summary: func(line string) { said += line }}).Run(
		func() func(*Batch) error {
			return func(batch *Batch) error { return batch.items[len(batch.items)-1].err }
		})
	testkit.WantError(t, err, "line 702")
	testkit.Want(t, said, strings.HasPrefix(said, "pack: read 700 levels of 2x2"), true)
}

func TestListedLevelsKeepTheirOrder(t *testing.T) {
	numbered := func(first int) Source { return Listed(1500, 100, func(i int) Level { return Level{Line: first + i} }) }
	next := 1
	for level, err := range Joined(numbered(1), numbered(1501), Failed(io.EOF), numbered(0)).Levels() {
		if err != nil {
			break
		}
		testkit.Want(t, "the line", level.Line, next)
		next++
	}
	testkit.Want(t, "the levels", next, 3001)
}

func TestARowIsReadTheSameAfterAnyOther(t *testing.T) {
	rows := []string{
		`{"size":[3,2],"board":"110/100"}`, `{"size":[3,2],"board":"11/01/00"}`, `{"size":[3,2],"board":"110100"}`,
		`{"edges":[[0,1]],"board":"1_1/"}`, `{"edges":[[0,1]],"board":"101/"}`, `{"width":2,"board":"110100"}`,
	}
	last := func(text string) (words string) {
		for level, err := range Text(strings.NewReader(text), "pack", Options{}).Levels() {
			words = fmt.Sprint(level.Game, level.Board, err == nil)
		}
		return words
	}
	for _, row := range rows {
		for _, earlier := range rows {
			testkit.Want(t, row+" after "+earlier, last(earlier+"\n"+row), last(row))
		}
	}
}
