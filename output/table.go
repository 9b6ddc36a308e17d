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

	"lightsout/internal/storage/parquetfile"
	"lightsout/puzzle"
)

// Table is one file, or a folder that holds every shard of one game.
type Table struct {
	Path     string
	IsFolder bool
	Game     puzzle.Game
	Files    []File // in board order
}

// Open reads a file's footer, or those of a folder's shards. Nothing is left open.
// It reports everything that keeps a folder from being exactly one whole table.
func Open(path string) (*Table, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		file, err := OpenFile(path)
		if err != nil {
			return nil, err
		}
		return &Table{Path: path, Game: file.Game, Files: []File{file}}, nil
	}

	names, err := parquetfile.Names(path)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no .parquet files", path)
	}
	var files []File
	var problems []string
	for _, name := range names {
		file, err := OpenFile(filepath.Join(path, name))
		if fault, ok := errors.AsType[*Fault](err); ok {
			problems = append(problems, (&Fault{name, fault.Cause}).Error())
		} else if err != nil {
			return nil, err
		} else {
			files = append(files, file)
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

// arrange sorts files into board order, and names the missing, overlapping and stray ones.
// The folder is taken to be the game and shard count that most of its files are.
func arrange(files []File) (problems []string) {
	slices.SortStableFunc(files, func(a, b File) int { return cmp.Compare(a.Shard, b.Shard) })
	votes := map[Piece]int{}
	var usual Piece
	for _, file := range files {
		kind := Piece{Game: file.Game, Shards: file.Shards}
		votes[kind]++
		if votes[kind] > votes[usual] {
			usual = kind
		}
	}
	holders := map[uint64]string{}
	for _, file := range files {
		name, shard := filepath.Base(file.Path), max(file.Shard, 1)
		switch {
		case file.Game != usual.Game || file.Shards != usual.Shards:
			problems = append(problems, fmt.Sprintf("%s is a stray: it holds %s", name, file.Piece))
		case holders[shard] != "":
			problems = append(problems, fmt.Sprintf("%s and %s overlap: both hold %s", holders[shard], name,
				file.Piece))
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
		problems = slices.Insert(problems, 0,
			fmt.Sprintf("missing shards of %d: %s", usual.Shards, abridge(gaps, ", ")))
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

// Len returns the number of rows in all the table's files.
func (t *Table) Len() uint64 {
	if len(t.Files) == 0 {
		return 0
	}
	last := t.Files[len(t.Files)-1]
	return last.First() + last.Rows() - t.Files[0].First()
}
