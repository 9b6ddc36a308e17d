package report

import (
	"fmt"
	"strings"

	"lightsout/internal/census"
	"lightsout/internal/linear"
	"lightsout/internal/prose"
)

// want returns how much of a census the layout takes, if it takes any. It refuses, before a census that
// may take minutes, what none can give.
func (o Options) want(m *linear.Map, fromTable bool) (want census.Want, needed bool, err error) {
	if err := checkLayout(o.Format, o.Tables); err != nil {
		return 0, false, err
	}
	if o.Estimate > 0 && !m.SolutionsWithin(linear.MaxProvenSolutions) {
		return 0, false, fmt.Errorf("%s has %s solutions per board, but an estimate needs minima, which are proven only up to 2^24",
			m.Game, prose.Factors(m.Solutions))
	}
	names := chosenTables(o.Format, o.Tables, o.Estimate > 0)
	if len(names) == 0 || o.Format == "json" || o.Format == "" {
		want, needed = census.Everything, true
	}
	for _, name := range names {
		needs, lacks := census.Everything, ""
		switch {
		case name == "estimate" && o.Estimate == 0:
			lacks = "that takes --estimate N"
		case name == "estimate", name == "lights" && o.Format == "bfile":
			continue
		case name == "scramble" && !m.HasTwoStates():
			lacks = "that is about sets of distinct presses, for two states"
		case strings.HasPrefix(name, "lights") && !fromTable && !census.CanTally(m.Game):
			lacks = "that takes a table, or a game of at most 2^32 boards (2^28 past two states)"
		case (name == "optimal" || name == "scramble") && !fromTable && !census.HasTies(m):
			lacks = "its counts of optimal solutions are out of reach"
		case name == "optimal":
			needs = census.Ties
		case name == "presses" && o.Format == "bfile":
			needs = census.Distribution
		}
		if lacks != "" {
			return 0, false, fmt.Errorf("the report of %s has no %s table: %s", m.Game, name, lacks)
		}
		want, needed = max(want, needs), true
	}
	return want, needed || fromTable, nil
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
