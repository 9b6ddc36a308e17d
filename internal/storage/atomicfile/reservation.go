package atomicfile

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// The leading dot hides a temporary file from pyarrow, and the suffix from the glob *.parquet.
const tempPrefix, tempSuffix = ".lightsout-", ".tmp"

// Alone is the purpose of a reservation that no other may share.
const Alone = ""

// reservations holds every reservation of this process, for Abandon.
var reservations = struct {
	sync.Mutex
	live map[*Reservation]bool
}{live: map[*Reservation]bool{}}

// Reservation is one run's hold on a destination. Runs with the same purpose may share one.
//
// It is an empty guard file, named STEM.tmp, which the run keeps open and locked. The stem holds hashes of
// the destination and the purpose, and the run's temporary files are named STEM.N.tmp. So a later run can
// tell a rival from a partner, and a dead run's files from a live one's.
type Reservation struct {
	stem    string
	guards  map[string]*os.File // by folder
	files   map[*File]bool
	created int
}

// ReserveFile reserves a path, or what it links to. On a file system without locks, a run that died cannot be told
// from one that is still writing. There, force goes on regardless.
func ReserveFile(path, purpose string, force bool) (*Reservation, error) {
	destination, _, err := resolve(path)
	if err != nil {
		return nil, failure(path, err)
	}
	r, err := newReservation(filepath.Dir(destination), filepath.Base(destination), purpose, force)
	return r, failure(path, err)
}

// ReserveFolder reserves a folder as a whole.
func ReserveFolder(folder, purpose string, force bool) (*Reservation, error) {
	r, err := newReservation(folder, "", purpose, force)
	return r, failure(folder, err)
}

func newReservation(folder, name, purpose string, force bool) (*Reservation, error) {
	hash := func(text string) string { return fmt.Sprintf("%.8x-", sha256.Sum256([]byte(text))) }
	own := rand.Text()
	sameDestination := tempPrefix + hash(name)
	samePurpose := sameDestination + hash(cmp.Or(purpose, own))
	r := &Reservation{stem: samePurpose + own, guards: map[string]*os.File{}, files: map[*File]bool{}}
	isRival := func(stem string) bool {
		return strings.HasPrefix(stem, sameDestination) && !strings.HasPrefix(stem, samePurpose)
	}

	// Where the folder cannot be locked, two rivals that start together may both refuse, but never both go on.
	defer lockFolder(folder)()
	reservations.Lock()
	reservations.live[r] = true
	err := r.guard(folder)
	reservations.Unlock()
	for stem, owner := range sweep(folder, func(stem string) bool { return force && isRival(stem) }) {
		switch {
		case err != nil || !isRival(stem):
		case owner == live:
			err = errors.New("another run is writing something else there")
		case owner == unknown:
			err = fmt.Errorf("another run has written there, and without file locks it may still be going; "+
				"if it is not, remove %s, or use --force", filepath.Join(folder, stem+tempSuffix))
		}
	}
	if err != nil {
		r.Release()
		return nil, err
	}
	return r, nil
}

// guard puts the reservation's guard in a folder, unless it has one there.
func (r *Reservation) guard(folder string) error {
	folder = filepath.Clean(folder)
	name := filepath.Join(folder, r.stem+tempSuffix)
	for r.guards[folder] == nil {
		guard, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666)
		if err != nil {
			return err
		}
		lock(guard)
		// Another run's sweep may have taken the file before it was locked.
		if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
			_ = guard.Close()
			continue
		}
		r.guards[folder] = guard
	}
	return nil
}

// Release removes the files that were not committed, and ends the reservation.
func (r *Reservation) Release() {
	reservations.Lock()
	defer reservations.Unlock()
	r.remove()
}

func (r *Reservation) remove() {
	var all []*os.File
	for f := range r.files {
		all = append(all, f.temp)
	}
	for _, file := range slices.AppendSeq(all, maps.Values(r.guards)) {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	delete(reservations.live, r)
}

// Abandon removes every temporary file of a process that is about to exit.
// It waits for a Commit that is renaming, and blocks all later use of this package.
func Abandon() {
	reservations.Lock()
	for r := range reservations.live {
		r.remove()
	}
}

// IsTemporary reports whether a file name is one of this package's.
func IsTemporary(name string) bool {
	return strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix)
}

// owner is what is known of the run that made a guard.
type owner int

const (
	dead owner = iota
	live
	unknown // since its guard cannot be locked, or opened
)

// sweep removes the files that dead runs left in a folder, as far as it can, and returns each run by its stem.
func sweep(folder string, isTakenForDead func(stem string) bool) map[string]owner {
	entries, _ := os.ReadDir(folder)
	owners := map[string]owner{}
	for _, entry := range entries {
		if !IsTemporary(entry.Name()) || !entry.Type().IsRegular() {
			continue
		}
		stem, _, _ := strings.Cut(entry.Name()[1:], ".")
		stem = "." + stem
		if _, isMet := owners[stem]; !isMet {
			owners[stem] = removeIfUnlocked(filepath.Join(folder, stem+tempSuffix))
		}
		if owners[stem] == unknown && isTakenForDead(stem) {
			owners[stem] = dead
		}
		if owners[stem] == dead {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	return owners
}
