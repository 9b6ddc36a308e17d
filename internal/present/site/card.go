package site

import (
	"bytes"
	"strconv"
	"strings"
	"text/template"

	"lightsout/internal/prose"
	"lightsout/output"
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
		LicenseID, LicenseName                     string
		GameTitle, Pattern, Commands, SizeCategory string
		Columns                                    []output.Column
	}{
		Content: c, LicenseID: id, LicenseName: name, GameTitle: c.Figures.Game.Title(), Pattern: c.tablePattern(),
		Commands: c.commands(), SizeCategory: sizeCategory(c.Table.Len()), Columns: output.Columns(),
	})
	// A host that names no charset garbles whatever is not ASCII, so the card's own words are.
	return bytes.ReplaceAll(text.Bytes(), []byte(c.Figures.Game.Title()), []byte(asciiTitle)), err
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
