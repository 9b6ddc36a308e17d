package jsontree

import (
	"iter"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// leniency leaves a repeated key to the caller, who knows whether it matters, and lets a lone surrogate pass.
var leniency = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// Items yields the items of an array, or an object's keys and values in turn, each with its offset in the text. It ends
// at any fault.
func Items(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		decoder := decoders.Get().(*jsontext.Decoder)
		defer decoders.Put(decoder)
		decoder.Reset(strings.NewReader(text), leniency)
		if _, err := decoder.ReadToken(); err != nil || decoder.StackDepth() == 0 {
			return
		}
		for kind := decoder.PeekKind(); kind != ']' && kind != '}'; kind = decoder.PeekKind() {
			item, err := decoder.ReadValue()
			end := int(decoder.InputOffset())
			if err != nil || !yield(end-len(item), text[end-len(item):end]) {
				return
			}
		}
	}
}

// Members yields the keys of an object, with their values as JSON.
func Members(object string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		key := ""
		for _, item := range Items(object) {
			if key == "" {
				key = item
				continue
			}
			if !yield(Plain(key), item) {
				return
			}
			key = ""
		}
	}
}

// Plain returns a string's value, "" for null, and anything else as it is written.
func Plain(value string) string {
	switch {
	case value == "" || value == "null":
		return ""
	case value[0] != '"':
		return value
	case strings.IndexByte(value, '\\') < 0:
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(nil, value) // A lone surrogate becomes U+FFFD.
	return string(text)
}

// Quote writes a text as a JSON string.
func Quote(text string) string { return string(AppendQuoted(nil, text)) }

// AppendQuoted escapes what JSON must, and the two line separators that older JavaScript cannot have in a string.
func AppendQuoted(to []byte, text string) []byte {
	start := len(to)
	to, _ = jsontext.AppendQuote(to, text) // A byte that is not UTF-8 becomes U+FFFD.
	if strings.IndexByte(text, "\u2028"[0]) >= 0 {
		to = append(to[:start], lineSeparators.Replace(string(to[start:]))...)
	}
	return to
}

var lineSeparators = strings.NewReplacer("\u2028", `\u2028`, "\u2029", `\u2029`)

// AppendCompact appends valid JSON without its white space.
func AppendCompact(to []byte, value string) []byte {
	if value[0] != '[' && value[0] != '{' {
		return append(to, value...)
	}
	to, _ = jsontext.AppendFormat(to, []byte(value), leniency, jsontext.PreserveRawStrings(true))
	return to
}

// LineEnds counts those of a text, each of which is LF, CRLF or CR.
func LineEnds(text string) int {
	count := strings.Count(text, "\n")
	if strings.IndexByte(text, '\r') >= 0 {
		count += strings.Count(text, "\r") - strings.Count(text, "\r\n")
	}
	return count
}
