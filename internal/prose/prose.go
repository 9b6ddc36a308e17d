// Package prose holds the few ways of wording and drawing that all human-readable output shares.
package prose

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
)

// Count writes "1 press" or "2,300 presses".
func Count[T int | uint64](n T, noun string) string {
	return BigCount(new(big.Int).SetUint64(uint64(n)), noun)
}

// BigCount is Count for any number.
func BigCount(n *big.Int, noun string) string {
	switch {
	case n.IsInt64() && n.Int64() == 1:
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	default:
		noun += "s"
	}
	return Commas(n) + " " + noun
}

// Commas groups a number's digits, unless they are too many for anyone to read aloud.
func Commas(n *big.Int) string {
	if !n.IsInt64() {
		return n.String()
	}
	return humanize.Comma(n.Int64())
}

// Percent writes a share with three decimals. Only none and all are written as 0% and 100%.
func Percent(part, whole *big.Int) string {
	halves := new(big.Int).Mul(part, big.NewInt(200_000))
	switch thousandths := (halves.Quo(halves, whole).Int64() + 1) / 2; {
	case thousandths == 0 && part.Sign() > 0:
		return "<0.001%"
	case thousandths == 100_000 && part.Cmp(whole) < 0:
		return ">99.999%"
	default:
		return fmt.Sprintf("%d.%03d%%", thousandths/1000, thousandths%1000)
	}
}

// bar draws a count beside the largest of its kind. Only zero has no bar.
func bar(count, largest *big.Int) string {
	const width = 30
	if count.Sign() == 0 {
		return ""
	}
	eighths := new(big.Int).Mul(count, big.NewInt(8*width))
	length := max(1, int(eighths.Quo(eighths, largest).Int64()))
	return strings.Repeat("█", length/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[length%8]
}

// Columns aligns rows of cells to the right, but for a last column of bars or notes if ragged is set.
func Columns(rows [][]string, ragged bool) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	if ragged {
		widths[len(widths)-1] = 0
	}
	var text strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = fmt.Sprintf("%*s", widths[i], cell)
		}
		text.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return text.String()
}

// Histogram lays out boards by minimum, from the first minimum that has any to the last.
func Histogram(byMinimum []uint64) string {
	const mostRowsWithGaps = 100
	total, largest := new(big.Int), new(big.Int)
	first, last := len(byMinimum), -1
	for minimum, boards := range byMinimum {
		if boards > 0 {
			total.Add(total, new(big.Int).SetUint64(boards))
			largest.SetUint64(max(largest.Uint64(), boards))
			first, last = min(first, minimum), minimum
		}
	}
	rows := [][]string{{"presses", "boards", "share", ""}}
	for minimum := first; minimum <= last; minimum++ {
		if byMinimum[minimum] == 0 && last-first > mostRowsWithGaps {
			continue
		}
		boards := new(big.Int).SetUint64(byMinimum[minimum])
		row := []string{strconv.Itoa(minimum), Commas(boards), Percent(boards, total), bar(boards, largest)}
		rows = append(rows, row)
	}
	return Columns(rows, true)
}

// SideBySide sets drawings next to each other, as many to a band as fit 80 columns.
func SideBySide(drawings ...[]string) string {
	const gap = 4
	width := 0
	for _, line := range slices.Concat(drawings...) {
		width = max(width, utf8.RuneCountInString(line)+gap)
	}
	var bands []string
	for band := range slices.Chunk(drawings, max(1, 80/max(1, width))) {
		var text strings.Builder
		for row := range slices.MaxFunc(band, func(a, b []string) int { return len(a) - len(b) }) {
			line := "  "
			for _, drawing := range band {
				text := ""
				if row < len(drawing) {
					text = drawing[row]
				}
				line += fmt.Sprintf("%-*s", width, text)
			}
			text.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		bands = append(bands, text.String())
	}
	return strings.Join(bands, "\n")
}

// OneLine keeps a user's text from breaking the line or steering the terminal.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

var markdownSyntax = regexp.MustCompile("[\\\\`*_\\[\\]<>&#|~!$]")

// Markdown keeps a text on one line, and from being read as anything but text.
func Markdown(text string) string { return markdownSyntax.ReplaceAllString(OneLine(text), `\$0`) }

// Wrap breaks a paragraph into lines that fit a terminal.
func Wrap(text string) string {
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < 90 {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// Factors writes a count of boards or solutions by its primes, such as "2^28" or "2^3×3^2".
func Factors(n *big.Int) string {
	var factors []string
	rest, quotient, remainder := new(big.Int).Set(n), new(big.Int), new(big.Int)
	for _, prime := range []int64{2, 3, 5, 7} {
		// The exponent may be a million, so it is found a bit at a time, by the prime's repeated squares.
		var squares []*big.Int
		for square := big.NewInt(prime); remainder.Rem(rest, square).Sign() == 0 && rest.Sign() != 0; {
			squares, square = append(squares, square), new(big.Int).Mul(square, square)
		}
		exponent := 0
		for bit, square := range slices.Backward(squares) {
			if quotient.QuoRem(rest, square, remainder); remainder.Sign() == 0 {
				rest.Set(quotient)
				exponent += 1 << bit
			}
		}
		if exponent > 0 {
			factors = append(factors, fmt.Sprint(prime, "^", exponent))
		}
	}
	return cmp.Or(strings.Join(factors, "×"), "1")
}

// IsHuge reports whether a count of boards or solutions is too long for a line, and so is written by its Factors.
func IsHuge(n *big.Int) bool { return n.BitLen() > 256 }

// PowerCount is BigCount for a count of boards or solutions.
func PowerCount(n *big.Int, noun string) string {
	if !n.IsInt64() {
		return Factors(n) + " " + noun + "s"
	}
	return BigCount(n, noun)
}

// Abridged shortens each word of a text that is longer than any small board, such as a large game's shape.
func Abridged(text string) string {
	const longest, kept = 10_000, 40
	words := strings.Split(text, " ")
	for i, word := range words {
		if len(word) > longest {
			words[i] = fmt.Sprintf("%.*s…", kept, word)
		}
	}
	return strings.Join(words, " ")
}

// ForShell quotes a name, if need be, so that it can be typed as part of a flag.
func ForShell(name string) string {
	needsQuotes := func(r rune) bool { return r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	if strings.ContainsFunc(name, needsQuotes) {
		return "'" + strings.ReplaceAll(name, "'", `'\''`) + "'"
	}
	return name
}
