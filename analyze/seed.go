package analyze

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"strconv"
	"strings"
)

// ParseSeed returns the Seed that the command line's --seed gives for a text, so that a program can make the same
// boards. A whole number below 2^64 is its own seed. Any other text, such as a date, is hashed.
func ParseSeed(text string) (uint64, error) {
	text = strings.TrimSpace(text)
	if number, err := strconv.ParseUint(text, 10, 64); err == nil {
		return number, nil
	}
	if text == "" {
		return 0, errors.New("give a number or some text, such as 2026-12-25")
	}
	hash := sha256.Sum256([]byte(text))
	return binary.BigEndian.Uint64(hash[:]), nil
}
