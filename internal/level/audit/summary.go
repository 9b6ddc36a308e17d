package audit

import (
	"bufio"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"lightsout/internal/prose"
)

// HasFaults reports whether any finding fails the pack.
func (t Totals) HasFaults() bool { return t.Unsolvable+t.WrongClaims+t.WrongSolutions > 0 }

// Summary returns the totals and the histogram of difficulty.
func (a *Audit) Summary() string {
	if len(a.byMinimum) == 0 {
		return a.InBrief() + "\n"
	}
	return a.InBrief() + "\n\n" + prose.Histogram(a.byMinimum)
}

// InBrief returns the totals on one line.
func (a *Audit) InBrief() string {
	counts := []string{
		prose.Count(a.Unsolvable, "unsolvable level"),
		prose.Count(a.WrongClaims, "wrong claim"),
		prose.Count(a.Duplicates, "duplicate"),
	}
	if a.IsMending {
		counts = slices.Insert(counts, 0, humanize.Comma(int64(a.Mended))+" mended")
	}
	if a.WrongSolutions > 0 {
		counts = append(counts, prose.Count(a.WrongSolutions, "wrong solution"))
	}
	if a.MissingClaims > 0 {
		counts = append(counts, prose.Count(a.MissingClaims, "missing claim"))
	}
	if a.StaleFields > 0 {
		counts = append(counts, prose.Count(a.StaleFields, "stale field"))
	}
	if a.LongScrambles > 0 {
		counts = append(counts, prose.Count(a.LongScrambles, "scramble")+" longer than the minimum")
	}
	if a.AlreadySolved > 0 {
		counts = append(counts, prose.Count(a.AlreadySolved, "level")+" already solved")
	}
	if a.RepeatedNames > 0 {
		counts = append(counts, prose.Count(a.RepeatedNames, "repeated name"))
	}
	if a.Unverified > 0 {
		counts = append(counts, prose.Count(a.Unverified, "claim")+" not verified")
	}
	games := prose.Abridged(strings.Join(a.gamesInWords, ", "))
	return fmt.Sprintf("%s (%s) with %s: %s",
		prose.Count(a.Levels, "level"), games, prose.Count(a.Claims, "claim"), strings.Join(counts, ", "))
}

// Findings holds some for WriteJSON, as text, which takes far less memory than they do. The zero value is ready.
type Findings struct{ items [][]byte }

// Add keeps some more.
func (f *Findings) Add(findings ...Finding) {
	for i := range findings {
		text, _ := json.MarshalIndent(&findings[i], "    ", "  ") // Plain data cannot fail.
		f.items = append(f.items, slices.Clone(text))
	}
}

// WriteJSON writes the totals and the findings, for a build to read.
func (a *Audit) WriteJSON(out *bufio.Writer, findings Findings) error {
	// A list with nothing in it is [], not null.
	text, err := json.MarshalIndent(struct {
		Totals
		Games     []string `json:"games"`
		ByMinimum []uint64 `json:"levels_by_min_presses"`
	}{a.Totals, append([]string{}, a.gameNames...), append([]uint64{}, a.byMinimum...)}, "", "  ")
	out.WriteString(strings.TrimSuffix(string(text), "\n}") + ",\n  \"findings\": [")
	before, end := "\n    ", "]\n}\n"
	for _, item := range findings.items {
		out.WriteString(before)
		out.Write(item)
		before, end = ",\n    ", "\n  ]\n}\n"
	}
	out.WriteString(end)
	return err
}
