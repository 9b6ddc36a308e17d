// Package atomicfile writes files that appear whole under their final name, or not at all.
//
// Data goes to a hidden temporary file beside the destination, which is synced and then renamed.
// Its writer holds a lock on it, so that a later run can tell a dead run's file from a live one's.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// The leading dot hides a temporary file from pyarrow, and the suffix from the glob *.parquet.
const tempPrefix, tempSuffix = ".lightsout-", ".tmp"

// pending holds every temporary file of this process, for Abandon.
var pending = struct {
	sync.Mutex
	files map[*File]bool
}{files: map[*File]bool{}}

// File is a file being written.
type File struct {
	temp        *os.File
	name        string // as the user gave it
	destination string // with links followed
}

// Create starts a file that will replace path, or what path links to.
// It refuses a destination that is not a regular file or cannot be written.
func Create(path string) (*File, error) {
	f := &File{name: path, destination: path}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		if f.destination, err = replaceable(path); err != nil {
			return nil, f.failure(err)
		}
	}
	pending.Lock()
	defer pending.Unlock()
	for f.temp == nil {
		name := filepath.Join(filepath.Dir(f.destination), tempPrefix+rand.Text()+tempSuffix)
		temp, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return nil, f.failure(err)
		}
		lock(temp)
		// Another run's Sweep may have taken the file before it was locked.
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			_ = temp.Close()
			continue
		}
		f.temp = temp
	}
	pending.files[f] = true
	return f, nil
}

func replaceable(path string) (destination string, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", errors.New("it is a link to nothing")
	case err != nil:
		return "", err
	case info.IsDir():
		return "", errors.New("it is a folder; name a file in it")
	case !info.Mode().IsRegular():
		return "", errors.New("it is not a regular file")
	}
	// Renaming would succeed over a read-only file, which its owner meant to keep.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	_ = probe.Close()
	return filepath.EvalSymlinks(path)
}

// failure names the destination in an error, since the temporary name means nothing to the user.
func (f *File) failure(err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", f.name, err)
}

// Folder returns the folder that holds the data.
func (f *File) Folder() string { return filepath.Dir(f.destination) }

func (f *File) Write(data []byte) (int, error) {
	n, err := f.temp.Write(data)
	startWriteback(f.temp)
	return n, f.failure(err)
}

// Commit syncs all the files, and only then gives them their final names, in order.
func Commit(files ...*File) error {
	for _, f := range files {
		if err := f.temp.Sync(); err != nil {
			return f.failure(err)
		}
	}
	pending.Lock()
	defer pending.Unlock()
	for _, f := range files {
		if err := closeAndRename(f.temp, f.destination); err != nil {
			return f.failure(err)
		}
		delete(pending.files, f)
	}
	return nil
}

// Discard removes the temporary file. After Commit it does nothing.
func (f *File) Discard() {
	pending.Lock()
	defer pending.Unlock()
	if pending.files[f] {
		delete(pending.files, f)
		_ = f.temp.Close()
		_ = os.Remove(f.temp.Name())
	}
}

// Abandon removes every temporary file of a process that is about to exit.
// It waits for a Commit that is renaming, and blocks all later use of this package.
func Abandon() {
	pending.Lock()
	for f := range pending.files {
		_ = f.temp.Close()
		_ = os.Remove(f.temp.Name())
	}
}

// IsTemporary reports whether a file name is one of this package's.
func IsTemporary(name string) bool {
	return strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

// Sweep removes the temporary files that dead runs left in a folder, as far as it can.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if IsTemporary(entry.Name()) && entry.Type().IsRegular() {
			removeIfUnlocked(filepath.Join(folder, entry.Name()))
		}
	}
}
