package site

import (
	"bytes"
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
	// manifestName marks a publication, and lists the files that publishing wrote, with their checksums.
	manifestName   = ".lightsout-files"
	manifestHeader = "# Written by `lightsout publish`, which replaces or removes only these files."
)

// Folder is where a site is published.
type Folder struct {
	path        string
	force       bool
	created     bool
	reservation *atomicfile.Reservation
	earlier     map[string][]string // the checksums that each file may have, if an earlier publication wrote it

	staged    []*atomicfile.File
	written   []string
	checksums map[string]string
}

// Open makes sure, before any work, that a folder is writable and is empty or an earlier publication.
func Open(path string, force bool) (*Folder, error) {
	f := &Folder{path: path, force: force, earlier: map[string][]string{}, checksums: map[string]string{}}
	_, err := os.ReadDir(path)
	f.created = errors.Is(err, fs.ErrNotExist)
	if f.created {
		err = os.MkdirAll(path, 0o777)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot publish to %s: %w", path, errors.Unwrap(err))
	}
	if f.reservation, err = atomicfile.ReserveFolder(path, atomicfile.Alone, force); err != nil {
		return nil, err
	}
	if err := f.readManifest(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

func (f *Folder) readManifest() error {
	entries, err := os.ReadDir(f.path)
	manifest, _ := os.ReadFile(filepath.Join(f.path, manifestName))
	listed, published := strings.CutPrefix(string(manifest), manifestHeader)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return atomicfile.IsTemporary(entry.Name()) })
	if len(entries) > 0 && !published && !f.force {
		return fmt.Errorf("%s is neither empty nor an earlier publication; use --force to publish into it", f.path)
	}
	if !published {
		return err
	}
	// A stored manifest may have names alone. The checksums of those are in the public list.
	public, _ := os.ReadFile(filepath.Join(f.path, checksumsName))
	own, fallback := parseChecksums(listed), parseChecksums(string(public))
	own[manifestName], fallback[checksumsName] = []string{checksumOf(manifest)}, []string{checksumOf(public)}

	// Going by the folder's entries keeps an edited manifest from naming anything outside it.
	for _, entry := range entries {
		if checksums, isListed := own[entry.Name()]; checksums != nil {
			f.earlier[entry.Name()] = checksums
		} else if isListed {
			f.earlier[entry.Name()] = fallback[entry.Name()]
		}
	}
	return err
}

// Admit refuses to replace a pack's site with a game's, or a game's with a pack's.
func (f *Folder) Admit(isPack bool) error {
	_, hasPage := f.earlier[PageName]
	_, wasPack := f.earlier[levelsChartName+".svg"]
	if f.force || !hasPage || wasPack == isPack {
		return nil
	}
	held := map[bool]string{true: "a pack's levels", false: "a game's statistics"}[wasPack]
	return fmt.Errorf("%s holds %s; publish to another folder with -o, or use --force to replace them", f.path, held)
}

// Close discards whatever was not published.
func (f *Folder) Close() {
	f.reservation.Release()
	if f.created {
		_ = os.Remove(f.path) // succeeds only if nothing was published
	}
}

// Files returns how many files the publication has.
func (f *Folder) Files() int { return len(f.checksums) }

// refuseUsersWork returns an error if replacing or removing a file would lose something that publish did not write.
func (f *Folder) refuseUsersWork(name, verb string) error {
	path := filepath.Join(f.path, name)
	if _, err := os.Lstat(path); err != nil || f.force {
		return nil //nolint:nilerr // there is no such file
	}
	written, isOurs := f.earlier[name]
	if !isOurs {
		return fmt.Errorf("%s was not written by publish; use --force to %s it", path, verb)
	}
	held, err := checksumOfFile(path)
	if err == nil && !slices.Contains(written, held) && !slices.Contains(written, checksumWithoutCR(path)) {
		err = fmt.Errorf("%s has been edited since it was published; move it away, or use --force to %s it", path, verb)
	}
	return err
}

// stage writes a file under a temporary name.
func (f *Folder) stage(name string, content io.Reader) error {
	file, err := f.reservation.Create(filepath.Join(f.path, name))
	if err != nil {
		return err
	}
	f.staged, f.written = append(f.staged, file), append(f.written, name)
	if f.checksums[name], err = checksumOfStream(io.TeeReader(content, file)); err != nil {
		return err
	}
	return file.Finish()
}

// stageBytes leaves in place a file that already has this content, if it is the user's or the run has read it.
func (f *Folder) stageBytes(name string, content []byte) error {
	path := filepath.Join(f.path, name)
	if _, isOurs := f.earlier[name]; !isOurs || atomicfile.IsInput(path) {
		if held, _ := checksumOfFile(path); held == checksumOf(content) {
			f.checksums[name] = held
			return nil
		}
	}
	return f.stage(name, bytes.NewReader(content))
}

// stageCopy copies a table's file in, unless it is there already.
func (f *Folder) stageCopy(name, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	if f.holds(name, source) {
		f.checksums[name], err = checksumOfStream(source)
		return err
	}
	return f.stage(name, source)
}

func (f *Folder) holds(name string, file *os.File) bool {
	inFolder, folderErr := os.Stat(filepath.Join(f.path, name))
	given, givenErr := file.Stat()
	return folderErr == nil && givenErr == nil && os.SameFile(inFolder, given)
}

// commit gives the staged files their names, all together, and removes the earlier ones that are left over.
func (f *Folder) commit() error {
	public := formatChecksums(slices.Collect(maps.Keys(f.checksums)), f.checksums)
	if err := f.stage(checksumsName, strings.NewReader(public)); err != nil {
		return err
	}
	manifest := manifestHeader + "\n" + formatChecksums(f.written, f.checksums)
	// The first manifest lists the old files too, so that a run killed while renaming owns both them and the new.
	interim := manifest
	for name, checksums := range f.earlier {
		for _, checksum := range checksums {
			interim += formatChecksums([]string{name}, map[string]string{name: checksum})
		}
	}
	if err := f.stage(manifestName, strings.NewReader(interim)); err != nil {
		return err
	}
	leftOver, err := f.checkReplacements()
	if err != nil {
		return err
	}
	slices.Reverse(f.staged)
	if err := atomicfile.Commit(f.staged...); err != nil {
		return err
	}
	for _, path := range leftOver {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	if err := f.stage(manifestName, strings.NewReader(manifest)); err != nil {
		return err
	}
	return atomicfile.Commit(f.staged[len(f.staged)-1])
}

// checkReplacements makes sure that publishing loses nothing, and returns the paths of the earlier files to remove.
// One that this run has read stays, and is the user's from now on.
func (f *Folder) checkReplacements() (leftOver []string, err error) {
	for _, name := range f.written {
		if err := f.refuseUsersWork(name, "replace"); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.earlier)) {
		path := filepath.Join(f.path, name)
		if f.checksums[name] != "" || atomicfile.IsInput(path) {
			continue
		}
		if err := f.refuseUsersWork(name, "remove"); err != nil {
			return nil, err
		}
		leftOver = append(leftOver, path)
	}
	return leftOver, nil
}
