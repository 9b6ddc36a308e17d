package cli

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"lightsout/analyze"
)

func parseCount(text string) (int, error) {
	if strings.EqualFold(strings.TrimSpace(text), "all") {
		return analyze.All, nil
	}
	count, err := numberIn(1, math.MaxInt)(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a count; give a whole number from 1 up, or all", text)
	}
	return count, nil
}

// largestMinimum stands for max, until the game is known.
const largestMinimum = -1

// parsePresses returns each minimum's count, or 0 where --count is to decide.
func parsePresses(text string) (map[int]int, error) {
	counts := map[int]int{}
	for item := range strings.SplitSeq(text, ",") {
		span, countText, hasCount := strings.Cut(item, ":")
		minima, err := rangeIn(0, mostPresses)(span)
		if strings.EqualFold(strings.TrimSpace(span), "max") {
			minima, err = analyze.Range{Low: largestMinimum, High: largestMinimum}, nil
		}
		if strings.EqualFold(strings.TrimSpace(span), "any") {
			minima, err = analyze.Range{Low: analyze.Any, High: analyze.Any}, nil
			if item != text {
				return nil, errors.New("any holds every minimum, so give it alone")
			}
		}
		count := 0
		if err == nil && hasCount {
			count, err = parseCount(countText)
		}
		if err != nil {
			return nil, err
		}
		for minimum := minima.Low; minimum <= minima.High; minimum++ {
			if _, repeated := counts[minimum]; repeated {
				return nil, fmt.Errorf("the minimum %d is given twice", minimum)
			}
			counts[minimum] = count
		}
	}
	return counts, nil
}

// parseSeed takes a number as it is, and hashes any other text.
func parseSeed(text string) (uint64, error) {
	if number, err := parseNumber(text); err == nil {
		return number, nil
	}
	if strings.TrimSpace(text) == "" {
		return 0, errors.New("give a number or some text, such as 2026-12-25")
	}
	hash := sha256.Sum256([]byte(strings.TrimSpace(text)))
	return binary.BigEndian.Uint64(hash[:]), nil
}
