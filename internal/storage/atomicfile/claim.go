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

// Alone is the purpose of a claim that no other may share.
const Alone = ""

// claims holds every claim of this process, for Abandon.
var claims = struct {
	sync.Mutex
	live map[*Claim]bool
}{live: map[*Claim]bool{}}

// Claim is one run's hold on a destination. Runs with the same purpose may share one.
//
// It is an empty guard file, named STEM.tmp, which the run keeps open and locked. The stem holds hashes of
// the destination and the purpose, and the run's temporary files are named STEM.N.tmp. So a later run can
// tell a rival from a partner, and a dead run's files from a live one's.
type Claim struct {
	stem    string
	guards  map[string]*os.File // by folder
	files   map[*File]bool
	created int
}

// ClaimFile claims a path, or what it links to. On a file system without locks, a run that died cannot be told
// from one that is still writing. There, force goes on regardless.
func ClaimFile(path, purpose string, force bool) (*Claim, error) {
	destination, _, err := resolve(path)
	if err != nil {
		return nil, failure(path, err)
	}
	c, err := newClaim(filepath.Dir(destination), filepath.Base(destination), purpose, force)
	return c, failure(path, err)
}

// ClaimFolder claims a folder as a whole.
func ClaimFolder(folder, purpose string, force bool) (*Claim, error) {
	c, err := newClaim(folder, "", purpose, force)
	return c, failure(folder, err)
}

func newClaim(folder, name, purpose string, force bool) (*Claim, error) {
	hash := func(text string) string { return fmt.Sprintf("%.8x-", sha256.Sum256([]byte(text))) }
	own := rand.Text()
	sameDestination := tempPrefix + hash(name)
	samePurpose := sameDestination + hash(cmp.Or(purpose, own))
	c := &Claim{stem: samePurpose + own, guards: map[string]*os.File{}, files: map[*File]bool{}}
	isRival := func(stem string) bool {
		return strings.HasPrefix(stem, sameDestination) && !strings.HasPrefix(stem, samePurpose)
	}

	// Where the folder cannot be locked, two rivals that start together may both refuse, but never both go on.
	defer lockFolder(folder)()
	claims.Lock()
	claims.live[c] = true
	err := c.guard(folder)
	claims.Unlock()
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
		c.Release()
		return nil, err
	}
	return c, nil
}

// guard puts the claim's guard in a folder, unless it has one there.
func (c *Claim) guard(folder string) error {
	folder = filepath.Clean(folder)
	name := filepath.Join(folder, c.stem+tempSuffix)
	for c.guards[folder] == nil {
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
		c.guards[folder] = guard
	}
	return nil
}

// Release removes the files that were not committed, and ends the claim.
func (c *Claim) Release() {
	claims.Lock()
	defer claims.Unlock()
	c.remove()
}

func (c *Claim) remove() {
	var all []*os.File
	for f := range c.files {
		all = append(all, f.temp)
	}
	for _, file := range slices.AppendSeq(all, maps.Values(c.guards)) {
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	delete(claims.live, c)
}

// Abandon removes every temporary file of a process that is about to exit.
// It waits for a Commit that is renaming, and blocks all later use of this package.
func Abandon() {
	claims.Lock()
	for c := range claims.live {
		c.remove()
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
