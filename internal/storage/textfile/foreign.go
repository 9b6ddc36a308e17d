package textfile

import (
	"bytes"
	"io"
)

// signatures are the first bytes of formats that people keep their data in, but that are not read.
var signatures = map[string]string{
	"PK\x03\x04":       "a workbook or an archive, which is not read; save its sheet as CSV",
	"\xD0\xCF\x11\xE0": "a workbook, which is not read; save its sheet as CSV",
	"bplist0":          "a property list" + howToConvert, "<plist": "a property list" + howToConvert,
	"<?xml": "XML" + howToConvert, "\x80\x02": pickle, "\x80\x03": pickle, "\x80\x04": pickle, "\x80\x05": pickle,
}

const pickle = "a pickle" + howToConvert

const howToConvert = ", which is not read; docs/boards.md shows how to turn it into a pack"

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

// ForeignFormat says what the input is, if its signature shows that it is no pack, or returns "".
func (s *Source) ForeignFormat() string {
	for start, format := range signatures {
		if bytes.HasPrefix(s.first.kept, []byte(start)) {
			return format
		}
	}
	return ""
}
