package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"lightsout/internal/level/pack"
	"lightsout/internal/storage/atomicfile"
	"lightsout/internal/storage/parquetfile"
)

const writeElsewhere = "write to another file"

// protect is the one guard on the files that a command reads, and comes before it writes anything. Afterwards -o
// cannot replace the file, under any name. A stdout that is the file is refused here. The path "-" is stdin.
func protect(command *cobra.Command, path, advice string) error {
	info, err := os.Stat(path)
	if path == "-" {
		path = "stdin"
		info, err = fileOf(command.InOrStdin()).Stat()
	}
	if err != nil || !info.Mode().IsRegular() {
		return nil //nolint:nilerr // there is nothing to lose, and opening it will give the error
	}
	atomicfile.Protect(info, advice)
	if stdout, err := fileOf(command.OutOrStdout()).Stat(); err == nil && os.SameFile(info, stdout) {
		return fmt.Errorf("stdout is the same file as %s, which this command reads; %s", path, advice)
	}
	return nil
}

// fileOf returns the file behind stdin or stdout, or nil if there is none.
func fileOf(stream any) *os.File {
	if checked, isWrapped := stream.(*checkedWriter); isWrapped {
		stream = checked.to
	}
	file, _ := stream.(*os.File)
	return file
}

// input is a file that a command reads, or stdin.
type input struct {
	io.Reader
	name string   // for messages
	file *os.File // unless it is a stream that is no file
}

// openInput opens a path, or stdin for "-".
func openInput(command *cobra.Command, path string) (_ input, closeIt func(), err error) {
	if err := protect(command, path, writeElsewhere); err != nil {
		return input{}, nil, err
	}
	if path == "-" {
		return input{command.InOrStdin(), "stdin", fileOf(command.InOrStdin())}, func() {}, nil
	}
	file, err := os.Open(path)
	return input{file, path, file}, func() { _ = file.Close() }, err
}

// packSource says how to read packs.
type packSource struct {
	command *cobra.Command
	pack.Options
}

// levelsIn gives the levels of a file, or of stdin for "-".
func (s packSource) levelsIn(path string) pack.Source {
	return func(feed *pack.Feed) {
		in, closeIt, err := openInput(s.command, path)
		if err != nil {
			pack.Failed(err)(feed)
			return
		}
		defer closeIt()
		if isTerminal(in.Reader) {
			s.command.ErrOrStderr().(*checkedWriter).waiting.stop() // It is the user who is at work.
			warn(s.command.ErrOrStderr(), "type boards, such as 01011/11111/01111/10011/11011, then %s", endOfInput())
		}
		text := bufio.NewReader(in)
		if !startsAsParquet(text) {
			options := s.Options
			options.IsAllThere = isRegular(in.file)
			pack.Text(text, in.name, options)(feed)
			return
		}
		records, release, err := parquetIn(in.file, text)
		defer release()
		if err != nil {
			pack.Failed(fmt.Errorf("%s: %w", in.name, err))(feed)
			return
		}
		pack.Parquet(records, in.name, s.Options)(feed)
	}
}

// endOfInput names the key that ends what is typed.
func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

func startsAsParquet(text *bufio.Reader) bool {
	// Looking further than the first byte of a typed line would wait for the next.
	if start, _ := text.Peek(1); string(start) != parquetfile.Magic[:1] {
		return false
	}
	start, _ := text.Peek(len(parquetfile.Magic))
	return string(start) == parquetfile.Magic
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// parquetIn opens a file's records. Parquet is read from its end, so a stream is first copied to a file.
func parquetIn(file *os.File, stream io.Reader) (_ *parquetfile.RecordReader, release func(), err error) {
	release = func() {}
	if !isRegular(file) {
		if file, err = os.CreateTemp("", "lightsout-*.parquet"); err != nil {
			return nil, release, err
		}
		_ = os.Remove(file.Name()) // Where the system allows this now, no signal can leave the file behind.
		release = func() { _, _ = file.Close(), os.Remove(file.Name()) }
		if _, err := io.Copy(file, stream); err != nil {
			return nil, release, err
		}
	}
	records, err := recordsIn(file)
	return records, release, err
}

var errIsTable = errors.New("it is a table of every board, not a pack; `lightsout generate` makes levels")

func recordsIn(file *os.File) (*parquetfile.RecordReader, error) {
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
