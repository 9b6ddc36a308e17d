package textfile

import (
	"bytes"
	"io"
	"regexp"
	"strings"
)

// This file knows the formats that people keep their data in, but that are not read.

const howToConvert = ", which is not read; docs/boards.md shows how to turn it into a pack"

// binaryFormats are known by the first bytes of the file.
var binaryFormats = map[string]string{
	"PK\x03\x04":       "a workbook or an archive, which is not read; save its sheet as CSV",
	"\xD0\xCF\x11\xE0": "a workbook, which is not read; save its sheet as CSV",
	"bplist0":          "a property list" + howToConvert,
	"\x80":             "a pickle" + howToConvert,
}

// firstBytes keeps those of its input.
type firstBytes struct {
	io.Reader
	kept []byte
}

func (r *firstBytes) Read(into []byte) (int, error) {
	const most = 8
	count, err := r.Reader.Read(into)
	r.kept = append(r.kept, into[:min(count, most-len(r.kept))]...)
	return count, err
}

// BinaryFormat says what the input is if it is known not to be text, or returns "".
func (s *Source) BinaryFormat() string {
	for start, format := range binaryFormats {
		if bytes.HasPrefix(s.first.kept, []byte(start)) {
			return format
		}
	}
	return ""
}

// textFormats are known by a line.
var textFormats = []struct {
	name  string
	start *regexp.Regexp
}{
	{"a property list" + howToConvert, regexp.MustCompile(`^(<plist|<!DOCTYPE plist)`)},
	{"XML" + howToConvert, regexp.MustCompile(`^<(\?xml|!DOCTYPE|[A-Za-z][\w:-]*(\s+[\w:-]+=|/?>.*<))`)},
	{"a pickle" + howToConvert, regexp.MustCompile(`^\([ld]p\d$`)},
	{"source code, which is not read", regexp.MustCompile(`^(#include\s*[<"]|def \w+\(|function \w+\(|` +
		`(import|package|using) [\w.]+;$|(export|const|var|let|val|local|static|public|private|final|int|byte|bool|` +
		`uint\w*)\b[^=,]*\w[\[\]\d]* *= *[^ ])`)},
	{"not text in UTF-8", regexp.MustCompile(`\x00`)},
}

// ForeignFormat says what a line shows its file to be, or returns "".
func ForeignFormat(text string) string {
	if !strings.ContainsAny(text, "<=(;\"\x00") { // This spares the usual line the cost of the patterns.
		return ""
	}
	for _, format := range textFormats {
		if format.start.MatchString(text) {
			return format.name
		}
	}
	return ""
}
