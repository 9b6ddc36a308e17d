package audit

import (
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

// JSON returns the totals and the findings, for a build to read.
func (a *Audit) JSON(findings []Finding) ([]byte, error) {
	// A list with nothing in it is [], not null.
	text, err := json.MarshalIndent(struct {
		Totals
		Games     []string  `json:"games"`
		ByMinimum []uint64  `json:"levels_by_min_presses"`
		Findings  []Finding `json:"findings"`
	}{
		Totals:    a.Totals,
		Games:     append([]string{}, a.gameNames...),
		ByMinimum: append([]uint64{}, a.byMinimum...),
		Findings:  append([]Finding{}, findings...),
	}, "", "  ")
	return append(text, '\n'), err
}
