package main

import (
	"context"
	"fmt"
	"go/ast"
	"go/doc"
	"go/parser"
	"go/token"
	"io"
	"iter"
	"path"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"lightsout/analyze"
	"lightsout/enumerate"
	"lightsout/internal/testkit"
	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

var libraryFunctions = []any{
	puzzle.Axes, puzzle.BoardOf, puzzle.Classic, puzzle.GameNames, puzzle.NewBoard, puzzle.NewGraph,
	puzzle.NewWiredGame, puzzle.ParseBoard,
	puzzle.ParseFields, puzzle.ParseGame, puzzle.PartsIn, puzzle.ParseGameFile, puzzle.Parts,
	puzzle.PressNotations, puzzle.ReadGameFile,
	analyze.NewSolver, analyze.ParseSeed, enumerate.Shards, enumerate.Table,
	output.Columns, output.NewEncoder, output.NewWriter, output.Open, output.OpenFile,
	report.Compute, report.Formats, report.Graphs, report.Read, report.SizeColumns, report.Sizes, report.TableNames,
}

// oddValues are good and bad values of each type. A type that is not here is tried as its zero value.
func oddValues(t *testing.T) []any {
	resized := testkit.Game(t, "merlin")
	resized.Size.Width++
	games := []puzzle.Game{testkit.Game(t, "2x2 lit-only"), testkit.Game(t, "2x2 states=3 shape=10/11"),
		testkit.Game(t, `{"size": "2x2", "buttons": [{"toggles": [0]}]}`)}
	testkit.Must(enumerate.Table(t.Context(), games[0], "table.parquet", enumerate.Options{}))
	figures := testkit.Must(report.Compute(t.Context(), games[0], report.Options{}))
	notations, _ := puzzle.PressNotations()
	values := []any{
		-1, 0, 99, uint64(1 << 63), "", "R1C1", "11/10", "csv", "presses", "table.parquet", []byte("{}"), []byte{9},
		[][]byte{{1}, {}},
		[]int{0}, []int{-1}, []int{99}, []string{"x"}, t.Context(), io.Discard, func(string) string { return "2" },
		func(_, _ int64) {}, func() func(*output.Batch) error { return func(*output.Batch) error { return nil } },
		puzzle.Game{}, resized, puzzle.Size{}, puzzle.Size{Width: -9, Height: 2}, games[0].Size, puzzle.Rule{},
		puzzle.Board{}, testkit.Board("11/10"), testkit.Board("1_/92"), testkit.Board("111/111/111"),
		puzzle.Notation{States: 99, Size: puzzle.Size{Width: -1, Height: -1}}, puzzle.Spec{},
		puzzle.GameFile{}, notations["names"], notations["xy1"], notations["matlab"], games[0].Buttons(), "9 -9",
		games[0].Symmetries(), games[0].Symmetries()[1], analyze.Result{Solvable: true},
		analyze.Request{Presses: 1, Count: 1, Exclude: []puzzle.Board{{}}}, analyze.Request{Presses: -9, Count: 1},
		analyze.Request{Presses: 999, Count: 1, Lights: &analyze.Range{Low: 9, High: -1}},
		output.Piece{}, output.Piece{Game: games[0], Shard: 9, Shards: 3}, output.File{}, &output.Block{Count: 9},
		output.NewEncoder(games[0]), output.NewWriter(io.Discard, output.Piece{Game: games[0]}),
		testkit.Must(output.Open("table.parquet")), &output.Table{}, figures, figures.Tables[0],
		report.Options{Format: "x", Tables: []string{"x"}, Effort: -1, Estimate: -1},
		report.Options{Format: "bfile", Tables: []string{"x"}},
		iter.Seq2[int, int](func(yield func(int, int) bool) { yield(-1, 99) }),
		iter.Seq2[report.Graph, error](func(yield func(report.Graph, error) bool) { yield(report.Graph{}, nil) }),
	}
	for _, game := range games {
		values = append(values, game, testkit.Must(analyze.NewSolver(game)))
	}
	return values
}

// libraryDocs returns the comment of each exported function, and that of each method after its type's.
func libraryDocs() (functions, methods map[string]string) {
	functions, methods = map[string]string{}, map[string]string{}
	for _, name := range []string{"puzzle", "analyze", "enumerate", "output", "report"} {
		files, set := []*ast.File{}, token.NewFileSet()
		for _, file := range testkit.Must(filepath.Glob(name + "/*.go")) {
			files = append(files, testkit.Must(parser.ParseFile(set, file, nil, parser.ParseComments)))
		}
		described := testkit.Must(doc.NewFromFiles(set, files, name))
		for _, kind := range described.Types {
			described.Funcs = append(described.Funcs, kind.Funcs...)
			for _, method := range kind.Methods {
				methods[name+"."+kind.Name+"."+method.Name] = kind.Doc + method.Doc
			}
		}
		for _, function := range described.Funcs {
			functions[name+"."+function.Name] = function.Doc
		}
	}
	return functions, methods
}

// firstPanic calls a function with every choice of arguments.
func firstPanic(function reflect.Value, values []any, chosen ...reflect.Value) (cause string) {
	kind := function.Type()
	if len(chosen) == kind.NumIn() {
		defer func() {
			if value := recover(); value != nil {
				cause = fmt.Sprintf("%v, given %.200s", value, fmt.Sprint(chosen))
			}
		}()
		if kind.IsVariadic() {
			function.CallSlice(chosen)
		} else {
			function.Call(chosen)
		}
		return ""
	}
	wanted := kind.In(len(chosen))
	var choices []reflect.Value
	if wanted != reflect.TypeFor[context.Context]() && wanted.Kind() != reflect.Func &&
		wanted.Kind() != reflect.Interface {
		choices = append(choices, reflect.Zero(wanted))
	}
	for _, value := range values {
		if reflect.TypeOf(value).AssignableTo(wanted) {
			choices = append(choices, reflect.ValueOf(value))
		}
	}
	if choices == nil {
		return fmt.Sprint("there is no ", wanted, " to try")
	}
	for i := 0; i < len(choices) && cause == ""; i++ {
		cause = firstPanic(function, values, append(chosen, choices[i])...)
	}
	return cause
}

func TestTheLibraryReturnsAnErrorOrSaysThatItPanics(t *testing.T) {
	functionDocs, methodDocs := libraryDocs()
	t.Chdir(t.TempDir())
	values, failed := oddValues(t), map[string]bool{}
	check := func(name, comment string, function reflect.Value) {
		kind := function.Type()
		returnsError := kind.NumOut() > 0 && kind.Out(kind.NumOut()-1) == reflect.TypeFor[error]()
		cause := firstPanic(function, values)
		if cause != "" && (strings.HasSuffix(cause, " to try") || returnsError ||
			!strings.Contains(comment, "panic")) && !failed[name] {
			failed[name] = true
			t.Errorf("%s panics: %s", name, cause)
		}
	}
	for _, function := range libraryFunctions {
		name := path.Base(runtime.FuncForPC(reflect.ValueOf(function).Pointer()).Name())
		check(name, functionDocs[name], reflect.ValueOf(function))
		delete(functionDocs, name)
	}
	for name := range functionDocs {
		t.Errorf("%s is not among the libraryFunctions", name)
	}
	for _, value := range values {
		for method, bound := range reflect.ValueOf(value).Methods() {
			name := strings.TrimPrefix(fmt.Sprintf("%T.%s", value, method.Name), "*")
			if comment, isOurs := methodDocs[name]; isOurs {
				check(name, comment, bound)
			}
		}
	}
}
