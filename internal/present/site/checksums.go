package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

func checksumOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func checksumOfStream(content io.Reader) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, content)
	return hex.EncodeToString(hash.Sum(nil)), err
}

func checksumOfFile(path string) (string, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return checksumOfStream(file)
}

// formatChecksums lists some files as sha256sum does.
func formatChecksums(names []string, checksums map[string]string) string {
	var text strings.Builder
	for _, name := range slices.Sorted(slices.Values(names)) {
		fmt.Fprintf(&text, "%s  %s\n", checksums[name], name)
	}
	return text.String()
}

// parseChecksums reads such a list. A name may stand on several lines, or alone.
func parseChecksums(text string) map[string][]string {
	checksums := map[string][]string{}
	for line := range strings.Lines(text) {
		switch words := strings.Fields(line); len(words) {
		case 1:
			checksums[words[0]] = nil
		case 2:
			checksums[words[1]] = append(checksums[words[1]], words[0])
		}
	}
	return checksums
}

// checksumWithoutCR is that of a text before Git, with autocrlf, changed its line ends.
func checksumWithoutCR(path string) string {
	const longestText = 256 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > longestText {
		return ""
	}
	text, _ := os.ReadFile(path) // If it cannot be read, it counts as edited.
	return checksumOf(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
}
