package site

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/storage/atomicfile"
)

const (
	checksumsName = "SHA256SUMS"
	// manifestName marks a publication, and lists the files that publishing wrote and so may replace.
	manifestName   = ".lightsout-files"
	manifestHeader = "# Written by `lightsout publish`, which replaces or removes only these files."
)

// Folder is where a site is published.
type Folder struct {
	path    string
	force   bool
	created bool
	claim   *atomicfile.Claim
	ours    map[string]bool // written by an earlier publication

	staged    []*atomicfile.File
	written   []string
	checksums map[string][]byte
}

// Open makes sure, before any work, that a folder is writable and is empty or an earlier publication.
func Open(path string, force bool) (*Folder, error) {
	f := &Folder{path: path, force: force, ours: map[string]bool{}, checksums: map[string][]byte{}}
	_, err := os.ReadDir(path)
	f.created = errors.Is(err, fs.ErrNotExist)
	if f.created {
		err = os.MkdirAll(path, 0o777)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot publish to %s: %w", path, errors.Unwrap(err))
	}
	if f.claim, err = atomicfile.ClaimFolder(path, atomicfile.Alone, force); err != nil {
		return nil, err
	}
	if err := f.findOurs(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *Folder) findOurs() error {
	entries, err := os.ReadDir(f.path)
	manifest, _ := os.ReadFile(filepath.Join(f.path, manifestName))
	listed, published := strings.CutPrefix(string(manifest), manifestHeader)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return atomicfile.IsTemporary(entry.Name()) })
	if len(entries) > 0 && !published && !f.force {
		return fmt.Errorf("%s is neither empty nor an earlier publication; use --force to publish into it", f.path)
	}
	// Going by the folder's entries keeps an edited manifest from naming anything outside it.
	names := slices.Sorted(strings.FieldsSeq(listed + " " + manifestName))
	for _, entry := range entries {
		if _, isListed := slices.BinarySearch(names, entry.Name()); published && isListed {
			f.ours[entry.Name()] = true
		}
	}
	return err
}

// Close discards whatever was not published.
func (f *Folder) Close() {
	f.claim.Release()
	if f.created {
		_ = os.Remove(f.path) // succeeds only if nothing was published
	}
}

// Files returns how many files the publication has.
func (f *Folder) Files() int { return len(f.checksums) }

// stage writes a file under a temporary name.
func (f *Folder) stage(name string, content io.Reader) error {
	path := filepath.Join(f.path, name)
	if _, err := os.Lstat(path); err == nil && !f.force && !f.ours[name] {
		return fmt.Errorf("%s was not written by publish; use --force to replace it", path)
	}
	file, err := f.claim.Create(path)
	if err != nil {
		return err
	}
	f.staged, f.written = append(f.staged, file), append(f.written, name)
	if err := f.addChecksum(name, io.TeeReader(content, file)); err != nil {
		return err
	}
	return file.Finish()
}

func (f *Folder) addChecksum(name string, content io.Reader) error {
	hash := sha256.New()
	_, err := io.Copy(hash, content)
	f.checksums[name] = hash.Sum(nil)
	return err
}

// stageBytes leaves in place an input that already has this content.
func (f *Folder) stageBytes(name string, content []byte) error {
	if path := filepath.Join(f.path, name); atomicfile.IsInput(path) {
		if held, err := os.ReadFile(path); err == nil && bytes.Equal(held, content) {
			return f.addChecksum(name, bytes.NewReader(content))
		}
	}
	return f.stage(name, bytes.NewReader(content))
}

// keepOwnLicense takes out of the files a licence that would replace one which the user wrote or edited.
func (f *Folder) keepOwnLicense(files map[string][]byte, given []byte) error {
	path := filepath.Join(f.path, licenseName)
	held, err := os.ReadFile(path)
	checksums, _ := os.ReadFile(filepath.Join(f.path, checksumsName))
	isUntouched := f.ours[licenseName] &&
		bytes.Contains(checksums, fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(held), licenseName))
	switch {
	case err != nil || isUntouched:
		return nil //nolint:nilerr // there is none to keep
	case given != nil && !bytes.Equal(given, held):
		return fmt.Errorf("%s is your own, and differs from --license; remove it to publish the other", path)
	}
	delete(f.ours, licenseName)
	if files[licenseName] == nil {
		return nil
	}
	delete(files, licenseName)
	return f.addChecksum(licenseName, bytes.NewReader(held))
}

// stageCopy copies a table's file in, unless it is there already.
func (f *Folder) stageCopy(name, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	if f.holds(name, source) {
		delete(f.ours, name)
		return f.addChecksum(name, source)
	}
	return f.stage(name, source)
}

func (f *Folder) holds(name string, file *os.File) bool {
	inFolder, folderErr := os.Stat(filepath.Join(f.path, name))
	given, givenErr := file.Stat()
	return folderErr == nil && givenErr == nil && os.SameFile(inFolder, given)
}

// commit gives the staged files their names, all together, and removes the earlier ones not replaced.
func (f *Folder) commit() error {
	var checksums bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(f.checksums)) {
		fmt.Fprintf(&checksums, "%x  %s\n", f.checksums[name], name)
	}
	if err := f.stage(checksumsName, &checksums); err != nil {
		return err
	}
	manifest := manifestHeader + "\n" + strings.Join(slices.Sorted(slices.Values(f.written)), "\n") + "\n"
	if err := f.stage(manifestName, strings.NewReader(manifest)); err != nil {
		return err
	}
	// The manifest goes first, so that a run killed while renaming still owns what it put in place.
	slices.Reverse(f.staged)
	if err := atomicfile.Commit(f.staged...); err != nil {
		return err
	}
	for _, name := range f.written {
		delete(f.ours, name)
	}
	for name := range f.ours {
		path := filepath.Join(f.path, name)
		if atomicfile.IsInput(path) { // It is the user's from now on, though an earlier publication wrote it.
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}
