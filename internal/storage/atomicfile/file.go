// Package atomicfile writes files that appear whole under their final name, or not at all.
//
// Data goes to a hidden temporary file beside the destination, which is synced and then renamed. Each
// belongs to a Reservation, which keeps other runs from the same destination and from its temporary files.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/sync/errgroup"
)

// File is a file being written.
type File struct {
	reservation *Reservation
	temp        *os.File
	finished    bool
	unsynced    int // bytes
	syncs       errgroup.Group
	name        string // as the user gave it
	destination string // with links followed
}

// Create starts a file that will replace path, or what path links to, with its owner, permissions and extended
// attributes. It refuses a destination that is not a regular file, cannot be written, or is protected as an input.
func (r *Reservation) Create(path string) (*File, error) {
	if err := refuseInput(path); err != nil {
		return nil, failure(path, err)
	}
	return r.Edit(path)
}

// Edit is Create for a file that the user has asked to have changed, and that has therefore been read.
func (r *Reservation) Edit(path string) (_ *File, err error) {
	f := &File{reservation: r, name: path}
	f.syncs.SetLimit(1)
	var old fs.FileInfo
	if f.destination, old, err = resolve(path); err != nil {
		return nil, failure(path, err)
	}
	reservations.Lock()
	defer reservations.Unlock()
	if err := r.guard(f.Folder()); err != nil {
		return nil, failure(path, err)
	}
	mode := fs.FileMode(0o666)
	if old != nil { // Nobody else may open it before it has the old one's rights.
		mode = 0o600
	}
	r.created++
	name := filepath.Join(f.Folder(), fmt.Sprint(r.stem, ".", r.created, tempSuffix))
	if f.temp, err = os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return nil, failure(path, err)
	}
	r.files[f] = true
	if old != nil {
		keepOwner(f.temp, old)
		if err := keepAttributes(f.temp, f.destination); err != nil {
			return nil, failure(path, err)
		}
		_ = f.temp.Chmod(old.Mode().Perm()) // where the file system has permissions
	}
	return f, nil
}

// resolve follows links, and also returns the file that is there, if any.
func resolve(path string) (destination string, old fs.FileInfo, err error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return path, nil, nil
	}
	old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil, errors.New("it is a link to nothing")
	case err != nil:
		return "", nil, err
	case old.IsDir():
		return "", nil, errors.New("it is a folder; name a file in it")
	case !old.Mode().IsRegular():
		return "", nil, errors.New("it is not a regular file")
	case namesADescriptor(path):
		return "", nil, errors.New("it stands for a file that is already open; name the file, or print to stdout")
	}
	// Renaming would succeed over a read-only file, which its owner meant to keep.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", nil, err
	}
	_ = probe.Close()
	destination, err = filepath.EvalSymlinks(path)
	return destination, old, err
}

var descriptor = regexp.MustCompile(`^/(dev|proc/.*)/fd/\d+$`)

// namesADescriptor reports whether a path, such as /dev/stderr, leads through a file descriptor. Replacing the file
// behind it would lose whatever else is written there.
func namesADescriptor(path string) bool {
	for {
		folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
		if descriptor.MatchString(filepath.Join(folder, filepath.Base(path))) {
			return true
		}
		target, err := os.Readlink(path)
		if err != nil {
			return false
		}
		if path = target; !filepath.IsAbs(target) {
			path = filepath.Join(folder, target)
		}
	}
}

// failure names the destination in an error, since the temporary name means nothing to the user.
func failure(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// Folder returns the folder that holds the data.
func (f *File) Folder() string { return filepath.Dir(f.destination) }

// Write also keeps a sync going in the background, so that the last one is short.
func (f *File) Write(data []byte) (int, error) {
	const leastToSync = 12 << 20
	n, err := f.temp.Write(data)
	f.unsynced += n
	if f.unsynced >= leastToSync && f.syncs.TryGo(f.temp.Sync) {
		f.unsynced = 0
	}
	return n, failure(f.name, err)
}

// Written reads back the data, until Finish.
func (f *File) Written() io.Reader { return io.NewSectionReader(f.temp, 0, math.MaxInt64) }

// Finish syncs and closes the file, so that any number can wait for one Commit.
func (f *File) Finish() error {
	if f.finished {
		return nil
	}
	f.finished = true
	// The system may tell of a failed write only once, and so only to an earlier sync.
	return failure(f.name, cmp.Or(f.temp.Sync(), f.syncs.Wait(), f.temp.Close()))
}

// Commit finishes all the files, and only then gives them their final names, in order.
func Commit(files ...*File) error {
	folders := map[string]bool{}
	for _, f := range files {
		if err := f.Finish(); err != nil {
			return err
		}
		folders[f.Folder()] = true
	}
	reservations.Lock()
	defer reservations.Unlock()
	for _, f := range files {
		if err := rename(f.temp.Name(), f.destination); err != nil {
			return failure(f.name, err)
		}
		delete(f.reservation.files, f)
	}
	for folder := range folders {
		if err := syncFolder(folder); err != nil {
			return failure(folder, err)
		}
	}
	return nil
}
