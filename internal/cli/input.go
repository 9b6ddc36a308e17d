package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/parquetfile"
)

const writeElsewhere = "write to another file"

// protectPath keeps a file that the command reads from being replaced. One that is not there needs no protection.
func protectPath(path, advice string) {
	if info, err := os.Stat(path); err == nil {
		atomicfile.Protect(info, advice)
	}
}

// input is a file that a command reads, or stdin.
type input struct {
	io.Reader
	name string   // for messages
	file *os.File // unless it is a stream that is no file
}

// openInput opens a path, or stdin for "-". Nothing may then replace it, unless it is the file that replaceable names.
func openInput(command *cobra.Command, path, replaceable string) (_ input, closeIt func(), err error) {
	in, closeIt := input{Reader: command.InOrStdin(), name: "stdin"}, func() {}
	if in.file, _ = in.Reader.(*os.File); path != "-" {
		if in.file, err = os.Open(path); err != nil {
			return input{}, nil, err
		}
		in.Reader, in.name, closeIt = in.file, path, func() { _ = in.file.Close() }
	}
	if info, err := in.file.Stat(); err == nil && !in.isAt(replaceable) {
		atomicfile.Protect(info, writeElsewhere)
	}
	return in, closeIt, nil
}

func (in input) isAt(path string) bool {
	own, ownErr := in.file.Stat()
	other, otherErr := os.Stat(path)
	return ownErr == nil && otherErr == nil && os.SameFile(own, other)
}

// packSource says how to read packs.
type packSource struct {
	command *cobra.Command
	pack.Options
	// waiting, if set, is called before each read.
	waiting func()
	// replacement, if set, is the file that the command writes. It may be a pack that is read.
	replacement string
	// mustKeepFields says that the replacement holds only what the command prints of each level.
	mustKeepFields bool
}

// levelsIn yields the levels of a file, or of stdin for "-".
func (s packSource) levelsIn(path string) iter.Seq2[pack.Level, error] {
	return func(yield func(pack.Level, error) bool) {
		in, closeIt, err := openInput(s.command, path, s.replacement)
		if err != nil {
			yield(pack.Level{}, err)
			return
		}
		defer closeIt()
		if isTerminal(in.Reader) {
			warn(s.command.ErrOrStderr(), "type boards, such as 01011/11111/01111/10011/11011, then Ctrl-D")
		}
		text, release, err := asText(in, s.waiting)
		defer release()
		if err != nil {
			yield(pack.Level{}, fmt.Errorf("%s: %w", in.name, err))
			return
		}
		options := s.Options
		options.IsReplaced = s.mustKeepFields && in.isAt(s.replacement)
		pack.Read(text, in.name, options)(yield)
	}
}

// asText turns records in Parquet into JSON Lines, and leaves any other input as it is.
func asText(in input, waiting func()) (_ io.Reader, release func(), err error) {
	text, release := bufio.NewReader(announcedReader{in, waiting}), func() {}
	// Looking further than the first byte of a typed line would wait for the next.
	if start, _ := text.Peek(1); string(start) != parquetfile.Magic[:1] {
		return text, release, nil
	}
	if start, _ := text.Peek(len(parquetfile.Magic)); string(start) != parquetfile.Magic {
		return text, release, nil
	}
	file := in.file
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() { // Parquet is read from its end.
		if file, err = os.CreateTemp("", "lightsout-*.parquet"); err != nil {
			return nil, release, err
		}
		_ = os.Remove(file.Name()) // Where the system allows this now, no signal can leave the file behind.
		release = func() { _, _ = file.Close(), os.Remove(file.Name()) }
		if _, err := io.Copy(file, text); err != nil {
			return nil, release, err
		}
	}
	records, err := recordsIn(file)
	return records, release, err
}

var errIsTable = errors.New("it is a table of every board, not a pack; `lightsout generate` makes levels")

func recordsIn(file *os.File) (io.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	records, err := parquetfile.NewRecordReader(file, info.Size())
	if err == nil && records.Keys["lightsout.format_version"] != "" {
		err = errIsTable
	}
	return records, err
}

type announcedReader struct {
	io.Reader
	before func()
}

func (r announcedReader) Read(into []byte) (int, error) {
	if r.before != nil {
		r.before()
	}
	return r.Reader.Read(into)
}
