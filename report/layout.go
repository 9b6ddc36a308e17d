package report

import (
	"bytes"
	"fmt"
	"slices"
)

// Formats lists the layouts of a report.
func Formats() []string { return []string{"text", "markdown", "json", "csv", "latex", "bfile"} }

func holdsOneTable(format string) bool {
	return format == "csv" || format == "latex" || format == "bfile"
}

// checkLayout refuses what no figures could be laid out as.
func checkLayout(format string, names []string) error {
	if len(names) > 1 && holdsOneTable(format) {
		return fmt.Errorf("the %s format holds one table; give --by once", format)
	}
	return nil
}

// tooLongForText is the table that text holds only if it is named. On 5x5 it is longer than all the rest.
const tooLongForText = "lights-presses"

// Layout returns the figures in one of Formats: the named tables or, with none named, all that the
// format can hold. The table of lights left must be named. Text leaves out the long table of lights by presses, and
// ends by saying so.
func (f *Figures) Layout(format string, names ...string) ([]byte, error) {
	if err := checkLayout(format, names); err != nil {
		return nil, err
	}
	names = chosenTables(format, names, f.sample != nil)
	tables := slices.DeleteFunc(slices.Clone(f.Tables), func(t *Table) bool { return t.Name == lightsLeftName })
	if len(names) > 0 {
		tables = nil
	}
	for _, name := range names {
		table, err := f.Table(name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	if format == "json" {
		return f.json(tables)
	}

	var parts, ending [][]byte
	if len(names) == 0 {
		parts = append(parts, f.headline(format == "markdown"))
	}
	for _, table := range tables {
		if len(names) == 0 && format == "text" && table.Name == tooLongForText {
			ending = append(ending, f.otherTables())
			continue
		}
		part, err := table.Layout(format)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return bytes.Join(append(parts, ending...), []byte("\n")), nil
}

func (f *Figures) otherTables() []byte {
	others := "--by " + tooLongForText
	if f.Solvable.Cmp(f.Boards) < 0 && !f.m.Costs.IsLitOnly {
		others += ", --by " + lightsLeftName
	}
	if f.sample == nil {
		others += ", and --by estimate with --estimate N"
	}
	return fmt.Appendf(nil, "Other tables: %s.\n", others)
}

// Layout returns the table alone, in one of Formats.
func (t *Table) Layout(format string) ([]byte, error) {
	switch format {
	case "text":
		return t.text(), nil
	case "markdown":
		return t.markdown(), nil
	case "json":
		return marshal(t.objects(false))
	case "csv":
		return t.csv(), nil
	case "latex":
		return t.latex(), nil
	case "bfile":
		return t.bFile()
	}
	return nil, fmt.Errorf("%q is not a report format", format)
}
