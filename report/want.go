package report

import (
	"fmt"
	"strings"

	"lightsout/internal/engine/census"
	"lightsout/internal/engine/linear"
	"lightsout/internal/engine/minimum"
	"lightsout/internal/engine/syndromes"
	"lightsout/internal/limits"
	"lightsout/internal/pool"
	"lightsout/internal/prose"
)

// want returns how much of a census the layout takes, if it takes any. It refuses, before a census that
// may take minutes, what none can give.
func (o Options) want(m *linear.Map, offered func(census.Detail) bool) (want census.Detail, needed bool, err error) {
	if err := checkLayout(o.Format, o.Tables); err != nil {
		return 0, false, err
	}
	if o.Estimate > 0 {
		if err := minimum.NewFinder(m, pool.Options{}).SetEffort(o.effort()).Check(); err != nil {
			return 0, false, fmt.Errorf("an estimate needs minima: %w", err)
		}
	}
	names := chosenTables(o.Format, o.Tables, o.Estimate > 0)
	if len(names) == 0 || o.Format == "json" || o.Format == "" {
		want, needed = census.Everything, true
	}
	for _, name := range names {
		// A b-file of the lights lists only the boards, which are binomials.
		if name == "estimate" && o.Estimate > 0 || name == "lights" && o.Format == "bfile" && !m.IsLarge() ||
			name == lightsLeftName && syndromes.Check(m) == nil {
			continue
		}
		if cause := whyNoTable(name, m, offered); cause != "" {
			return 0, false, fmt.Errorf("the report of %s has no %s table: %s", m.Game, name, cause)
		}
		if o.Format == "bfile" && (name == "scramble" || name == "lights-presses") {
			return 0, false, errNoBFile(name)
		}
		want, needed = max(want, detailOf(name, o.Format)), true
	}
	if m.IsLarge() {
		want = census.Maximum
	}
	return want, needed, nil
}

const tooLargeToPrint = "its counts would be too large to print"

// whyNoTable says why no census can give a table, or returns "".
func whyNoTable(name string, m *linear.Map, offered func(census.Detail) bool) string {
	switch {
	case name == "estimate":
		return "that takes --estimate N"
	case name == lightsLeftName:
		return syndromes.Check(m).Error()
	case m.IsLarge():
		return "past " + prose.Count(limits.Small, "light") + " there are only facts and bounds, as text or JSON"
	case !census.CountsFit(m):
		return tooLargeToPrint
	case name == "scramble" && m.Costs.IsLitOnly:
		return "that is about presses in any order, but in lit-only play the order matters"
	case name == "scramble" && !m.HasTwoStates():
		return "that is about sets of distinct presses, for two states"
	case strings.HasPrefix(name, "lights") && !offered(census.Everything):
		return "that takes a table, or a game of at most 2^32 boards (2^28 past two states)"
	case (name == "optimal" || name == "scramble") && !offered(census.Ties):
		return "its counts of optimal solutions are out of reach"
	}
	return ""
}

// detailOf returns how much of a census fills every column of a table that a format shows.
func detailOf(name, format string) census.Detail {
	switch {
	case name == "optimal":
		return census.Ties
	case name == "presses" && format == "bfile":
		return census.Distribution
	}
	return census.Everything
}

// chosenTables gives a format that holds one table its default: the estimate if there is one.
func chosenTables(format string, names []string, estimated bool) []string {
	switch {
	case len(names) > 0 || !holdsOneTable(format):
		return names
	case estimated && format != "bfile":
		return []string{"estimate"}
	}
	return []string{"presses"}
}
