package output

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/pool"
	"lightsout/puzzle"
)

// Table is what a user names as TABLE: one file, or a folder that holds every shard of one game.
type Table struct {
	Path     string
	IsFolder bool
	Game     puzzle.Game
	Files    []Located // in board order
}

// Located is a part and the file that holds it.
type Located struct {
	Part
	Path string
}

// Find opens a file's footer, or those of a folder's shards.
// It reports everything that keeps a folder from being exactly one whole table.
func Find(path string) (*Table, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		part, err := PartOf(path)
		if err != nil {
			return nil, err
		}
		return &Table{Path: path, Game: part.Game, Files: []Located{{part, path}}}, nil
	}

	names, err := ParquetNames(path)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no .parquet files", path)
	}
	var files []Located
	var problems []string
	for _, name := range names {
		part, err := PartOf(filepath.Join(path, name))
		if fault, ok := errors.AsType[*Fault](err); ok {
			problems = append(problems, (&Fault{name, fault.Cause}).Error())
		} else if err != nil {
			return nil, err
		} else {
			files = append(files, Located{part, filepath.Join(path, name)})
		}
	}
	if len(files) > 0 {
		problems = append(problems, arrange(files)...)
	}
	if len(problems) > 0 {
		return nil, &Fault{path, errors.New(abridge(problems, "; "))}
	}
	return &Table{Path: path, IsFolder: true, Game: files[0].Game, Files: files}, nil
}

// ParquetNames lists, in order, the files that a shell finds as *.parquet in a folder.
func ParquetNames(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".parquet") && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	return names, err
}

// arrange sorts files into board order, and names the missing, overlapping and stray ones.
// The folder is taken to be the game and shard count that most of its files are.
func arrange(files []Located) (problems []string) {
	slices.SortStableFunc(files, func(a, b Located) int { return cmp.Compare(a.Shard, b.Shard) })
	votes := map[Part]int{}
	var usual Part
	for _, file := range files {
		kind := Part{Game: file.Game, Shards: file.Shards}
		if votes[kind]++; votes[kind] > votes[usual] {
			usual = kind
		}
	}
	holders := map[uint64]string{}
	for _, file := range files {
		name, shard := filepath.Base(file.Path), max(file.Shard, 1)
		switch {
		case file.Game != usual.Game || file.Shards != usual.Shards:
			problems = append(problems, fmt.Sprintf("%s is a stray: it holds %s", name, file.Part))
		case holders[shard] != "":
			problems = append(problems, fmt.Sprintf("%s and %s overlap: both hold %s", holders[shard], name, file.Part))
		default:
			holders[shard] = name
		}
	}
	var gaps []string
	next := uint64(1)
	for _, shard := range append(slices.Sorted(maps.Keys(holders)), max(usual.Shards, 1)+1) {
		if shard == next+1 {
			gaps = append(gaps, fmt.Sprint(next))
		} else if shard > next {
			gaps = append(gaps, fmt.Sprintf("%d-%d", next, shard-1))
		}
		next = shard + 1
	}
	if len(gaps) > 0 {
		problems = slices.Insert(problems, 0, fmt.Sprintf("missing shards of %d: %s", usual.Shards, abridge(gaps, ", ")))
	}
	return problems
}

func abridge(items []string, separator string) string {
	const most = 20
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(items, separator)
}

// Rows returns the number of rows in all the table's files.
func (t *Table) Rows() uint64 { return t.Files[0].Rows() * uint64(len(t.Files)) }

// RequireWhole refuses a lone shard, for uses that need every board.
func (t *Table) RequireWhole() error {
	if file := t.Files[0]; uint64(len(t.Files)) < file.Shards {
		return &Fault{t.Path, fmt.Errorf("it is only %s; name the folder that holds all the shards", file.Part)}
	}
	return nil
}

// Scan reads every row, in parallel by row group. It makes one visitor per worker, and returns the
// first fault in board order.
func (t *Table) Scan(options pool.Options, newVisitor func() func(*Rows) error) error {
	// Readers and visitors outlive each file's pool.
	type worker struct {
		reader reader
		visit  func(*Rows) error
	}
	var workers []*worker
	done := int64(0)
	options.Report(done, int64(t.Rows()))
	for _, located := range t.Files {
		f, err := Open(located.Path)
		if err != nil {
			return err
		}
		count := min(options.Workers, f.groups())
		idle := make(chan *worker, count)
		for i := range count {
			if i == len(workers) {
				workers = append(workers, &worker{visit: newVisitor()})
			}
			idle <- workers[i]
		}
		if f.Part != located.Part {
			err = fmt.Errorf("%s changed while it was being read", f.Path)
		} else {
			err = pool.Run(f.groups(), count, func() func(int) (uint64, error) {
				w := <-idle
				return func(group int) (uint64, error) {
					return f.starts[group+1] - f.starts[group], w.reader.readGroup(f, group, w.visit)
				}
			}, func(_ int, rows uint64) error {
				done += int64(rows)
				options.Report(done, int64(t.Rows()))
				return nil
			})
		}
		f.Close()
		if err != nil {
			return err
		}
	}
	return nil
}
