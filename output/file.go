package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"lightsout/internal/storage/parquetfile"
)

// Fault is something wrong with a table, as opposed to a failure to read it.
type Fault struct {
	Path  string
	Cause error
}

// Error stays on one line, whatever bytes a damaged file put into the cause.
func (f *Fault) Error() string {
	return f.Path + ": " + strings.Join(strings.Fields(strings.ToValidUTF8(f.Cause.Error(), "?")), " ")
}

func (f *Fault) Unwrap() error { return f.Cause }

// blame makes an error a Fault of the file, unless it is the system's, the caller's or the release's doing.
func blame(path string, err error) error {
	_, system := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil, system, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, ErrNewer):
		return fmt.Errorf("%s: %w", path, err)
	}
	return &Fault{path, err}
}

// File is one of a table's files.
type File struct {
	Piece
	Path string
	// HasIndexes says that another program added a page index or a Bloom filter. Reading checks neither.
	HasIndexes bool
	groups     int
}

// openFile is a file whose footer and schema have been checked.
type openFile struct {
	File
	source *parquetfile.File
	starts []uint64 // the first board of each row group, then the end of the last
}

func open(path string) (*openFile, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	source, err := parquetfile.Open(path, schema)
	if err != nil {
		return nil, blame(path, err)
	}
	f := &openFile{File: File{Path: path, groups: len(source.GroupRows)}, source: source}
	if err := f.readFooter(); err != nil {
		source.Close()
		return nil, blame(path, err)
	}
	return f, nil
}

// OpenFile returns what one file says that it holds. Nothing is left open.
func OpenFile(path string) (File, error) {
	f, err := open(path)
	if err != nil {
		return File{}, err
	}
	f.source.Close()
	return f.File, nil
}

func (f *openFile) readFooter() (err error) {
	if f.Piece, err = parseFooter(f.source.Keys); err != nil {
		return err
	}
	if err := f.source.CheckSchema(); err != nil {
		return err
	}
	f.HasIndexes, f.starts = f.source.HasIndexes, []uint64{f.First()}
	for i, rows := range f.source.GroupRows {
		f.starts = append(f.starts, f.starts[i]+uint64(rows))
	}
	for _, rows := range []uint64{f.starts[f.groups] - f.First(), uint64(f.source.Rows)} {
		if rows != f.Rows() {
			return fmt.Errorf("it has %d rows, but %s has %d", rows, f.Piece, f.Rows())
		}
	}
	return nil
}

// reopen refuses a file that is no longer the one whose footer was read.
func (f File) reopen() (*openFile, error) {
	opened, err := open(f.Path)
	if err == nil && opened.File != f {
		opened.source.Close()
		return nil, fmt.Errorf("%s changed while it was being read", f.Path)
	}
	return opened, err
}

// eachGroup opens the file, and visits its row groups in order with one reader.
func (f File) eachGroup(visit func(opened *openFile, reader *parquetfile.Reader, group int) error) error {
	opened, err := f.reopen()
	if err != nil {
		return err
	}
	defer opened.source.Close()
	var reader parquetfile.Reader
	for group := range f.groups {
		if err := visit(opened, &reader, group); err != nil {
			return err
		}
	}
	return nil
}

// CheckPages checks every page's checksum, which is much quicker than reading the rows.
func (f File) CheckPages(ctx context.Context) error {
	return f.eachGroup(func(opened *openFile, reader *parquetfile.Reader, group int) error {
		return opened.blameGroup(group, cmp.Or(ctx.Err(), reader.CheckGroup(opened.source, group)))
	})
}

func (f *openFile) blameGroup(group int, err error) error {
	if _, inColumn := errors.AsType[*parquetfile.ColumnError](err); inColumn {
		err = fmt.Errorf("boards %d to %d, %w", f.starts[group], f.starts[group+1]-1, err)
	}
	return blame(f.Path, err)
}
