package parquetfile

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/parquet-go/parquet-go"
)

// File is an open file. Its row groups may be read concurrently.
type File struct {
	Keys      map[string]string // of the footer
	Rows      int64
	GroupRows []int64
	// HasIndexes says that there is a page index or a Bloom filter, neither of which is checked.
	HasIndexes bool

	disk    *os.File
	parquet *parquet.File
	schema  Schema
	stated  statedFooter
}

// Names lists, in order, the files that a shell finds as *.parquet in a folder.
func Names(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var names []string
	for _, entry := range entries {
		if name := entry.Name(); strings.HasSuffix(name, ".parquet") && !strings.HasPrefix(name, ".") {
			names = append(names, name)
		}
	}
	return names, err
}

// Open reads a file's footer. CheckSchema must pass before any rows are read.
func Open(path string, schema Schema) (*File, error) {
	disk, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{disk: disk, schema: schema}
	if err := f.readFooter(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *File) readFooter() (err error) {
	defer recoverDamage(&err)
	info, err := f.disk.Stat()
	if err != nil {
		return err
	}
	if f.parquet, f.Keys, err = openFooter(f.disk, info.Size()); err != nil {
		return err
	}
	meta := f.parquet.Metadata()
	f.Rows = meta.NumRows
	for _, group := range meta.RowGroups {
		f.GroupRows = append(f.GroupRows, group.NumRows)
	}
	return nil
}

func openFooter(
	file io.ReaderAt, size int64, options ...parquet.FileOption,
) (_ *parquet.File, keys map[string]string, _ error) {
	options = append(options, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	opened, err := parquet.OpenFile(file, size, options...)
	if err != nil {
		return nil, nil, fmt.Errorf("it is truncated, damaged or not Parquet (%w)", err)
	}
	keys = map[string]string{}
	for _, pair := range opened.Metadata().KeyValueMetadata {
		keys[pair.Key] = pair.Value
	}
	return opened, keys, nil
}

// CheckSchema reports where the footer departs from the schema.
func (f *File) CheckSchema() (err error) {
	defer recoverDamage(&err)
	meta := f.parquet.Metadata()
	if err := f.schema.check(meta.Schema); err != nil {
		return err
	}
	return f.checkFooter()
}

// Close releases the file.
func (f *File) Close() { _ = f.disk.Close() }

// recoverDamage must be deferred.
func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged (%v)", cause)
	}
}
