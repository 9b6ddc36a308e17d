package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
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

// blame makes *err a Fault of the file, unless it is the system's or the release's doing.
// It must be deferred, because the library can panic on a damaged header or footer.
func blame(path string, err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged (%v)", cause)
	}
	_, system := errors.AsType[*fs.PathError](*err)
	switch {
	case errors.Is(*err, ErrNewer):
		*err = fmt.Errorf("%s: %w", path, *err)
	case *err != nil && !system:
		*err = &Fault{path, *err}
	}
}

// File is an open table or shard whose footer and schema have been checked.
// Its row groups may be read concurrently.
type File struct {
	Part
	Path    string
	disk    *os.File
	parquet *parquet.File
	starts  []uint64 // the first board of each row group, then the end of the last
}

// Open opens one file.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	f := &File{Path: path}
	if f.disk, err = os.Open(path); err != nil {
		return nil, err
	}
	if err := f.readFooter(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// PartOf returns what a file says that it holds.
func PartOf(path string) (Part, error) {
	f, err := Open(path)
	if err != nil {
		return Part{}, err
	}
	defer f.Close()
	return f.Part, nil
}

func (f *File) readFooter() (err error) {
	defer blame(f.Path, &err)
	info, err := f.disk.Stat()
	if err != nil {
		return err
	}
	f.parquet, err = parquet.OpenFile(f.disk, info.Size(), parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return fmt.Errorf("it is truncated, damaged or not Parquet (%w)", err)
	}
	meta := f.parquet.Metadata()
	if f.Part, err = parseMetadata(meta.KeyValueMetadata); err != nil {
		return err
	}
	if err := checkSchema(meta.Schema); err != nil {
		return err
	}
	f.starts = []uint64{f.First()}
	for i, group := range meta.RowGroups {
		if group.NumRows < 0 || uint64(group.NumRows) > f.Rows() || len(group.Columns) != columnCount {
			return fmt.Errorf("its footer is damaged at row group %d", i+1)
		}
		f.starts = append(f.starts, f.starts[i]+uint64(group.NumRows))
	}
	for _, rows := range []uint64{f.starts[f.groups()] - f.First(), uint64(meta.NumRows)} {
		if rows != f.Rows() {
			return fmt.Errorf("it has %d rows, but %s has %d", rows, f.Part, f.Rows())
		}
	}
	return nil
}

// Close releases the file.
func (f *File) Close() { _ = f.disk.Close() }

// groups returns the number of row groups.
func (f *File) groups() int { return len(f.starts) - 1 }

// CheckPages checks every page's checksum, which is much quicker than reading the rows.
func (f *File) CheckPages() (err error) {
	defer blame(f.Path, &err)
	var buffer []byte
	for group := 0; group < f.groups() && err == nil; group++ {
		err = f.checkGroupPages(group, &buffer)
	}
	return err
}

func (f *File) checkGroupPages(group int, buffer *[]byte) error {
	entry := &f.parquet.Metadata().RowGroups[group]
	for column := range entry.Columns {
		meta := &entry.Columns[column].MetaData
		start, size := meta.DataPageOffset, meta.TotalCompressedSize
		if meta.DictionaryPageOffset != 0 {
			start = meta.DictionaryPageOffset
		}
		if start < 0 || size < 0 || size > f.parquet.Size()-start || meta.NumValues != entry.NumRows ||
			meta.Type != Columns[column].Type || !slices.Equal(meta.PathInSchema, []string{Columns[column].Name}) {
			return f.locate(group, column, errors.New("its entry in the footer is damaged"))
		}
		*buffer = slices.Grow((*buffer)[:0], int(size))[:size]
		if _, err := f.disk.ReadAt(*buffer, start); err != nil {
			return err
		}
		if err := checkPages(*buffer, start, meta); err != nil {
			return f.locate(group, column, err)
		}
	}
	return nil
}

func (f *File) locate(group, column int, err error) error {
	return fmt.Errorf("boards %d to %d, column %s: %w", f.starts[group], f.starts[group+1]-1, Columns[column].Name, err)
}
