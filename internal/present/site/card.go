package site

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"lightsout/internal/prose"
	"lightsout/output"
	"lightsout/puzzle"
)

// card returns the data set's README, with the front matter that Hugging Face reads.
func (c Content) card() ([]byte, error) {
	parsed, err := template.New("card.md").Funcs(template.FuncMap{
		// Every escape that Go writes in a quoted string means the same in YAML.
		"yaml":     strconv.Quote,
		"markdown": prose.Markdown,
		"presses":  func(n int) string { return prose.Count(n, "press") },
		"commas":   prose.Commas,
	}).ParseFS(assets, "assets/card.md")
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	asciiTitle := strings.ReplaceAll(c.Figures.Game.Title(), "×", "x")
	id, name := hubLicense(c.License)
	err = parsed.Execute(&text, struct {
		Content
		LicenseID, LicenseName, LicenseLink                   string
		GameTitle, Pattern, Commands, SizeCategory, OwnLights string
		Columns                                               []output.Column
	}{
		Content: c, LicenseID: id, LicenseName: name, LicenseLink: c.licenseLink(),
		GameTitle: c.Figures.Game.Title(), Pattern: c.tablePattern(),
		Commands: c.commands(), SizeCategory: sizeCategory(c.Table.Len()), Columns: columnsOf(c.Table.Game),
		OwnLights: ownLights(c.Table.Game),
	})
	// A host that names no charset garbles whatever is not ASCII, so the card's own words are.
	return bytes.ReplaceAll(text.Bytes(), []byte(c.Figures.Game.Title()), []byte(asciiTitle)), err
}

// licenseLink returns where the terms of a licence are, which the hub wants for any that it does not know.
func (a About) licenseLink() string {
	if a.LicenseText == nil && (strings.HasPrefix(a.License, "https://") || strings.HasPrefix(a.License, "http://")) {
		return a.License
	}
	return licenseName
}

func sizeCategory(rows uint64) string {
	marks := []string{"1K", "10K", "100K", "1M", "10M", "100M", "1B", "10B", "100B", "1T"}
	switch passed := len(strconv.FormatUint(rows, 10)) - 3; {
	case passed <= 0:
		return "n<1K"
	case passed >= len(marks):
		return "n>1T"
	default:
		return marks[passed-1] + "<n<" + marks[passed]
	}
}

// litOnlyMeanings are those that differ in lit-only play.
var litOnlyMeanings = map[string]string{
	"min_presses":       "Presses in the shortest legal order, counting repeats; NULL if unsolvable",
	"optimal_solutions": "Solutions whose shortest legal order is that long; 0 if unsolvable",
	"solution": "The buttons that such an order presses an odd number of times, which may be fewer than min_presses. " +
		"It is the lowest-numbered such set; NULL if unsolvable",
}

func columnsOf(game puzzle.Game) []output.Column {
	columns := output.Columns()
	for i := 0; game.IsLitOnly() && i < len(columns); i++ {
		columns[i].Meaning = cmp.Or(litOnlyMeanings[columns[i].Name], columns[i].Meaning)
	}
	return columns
}

// ownLights returns SQL for the number of the light on which the button called b stands.
func ownLights(game puzzle.Game) string {
	if !game.HasOwnButtons() {
		return "b"
	}
	var numbers []string
	for _, button := range game.Buttons() {
		numbers = append(numbers, strconv.Itoa(slices.Index(game.Lights(), button.Cell)))
	}
	return "[" + strings.Join(numbers, ", ") + "][b + 1]"
}
