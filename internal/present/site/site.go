// Package site publishes a static site: of a game's figures, with a data set if it has a table, or of a pack's levels.
package site

import (
	"cmp"
	"embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lightsout/internal/present/prelude"
	"lightsout/internal/storage/atomicfile"
	"lightsout/output"
	"lightsout/puzzle"
	"lightsout/report"
)

// PageName is the file to open.
const PageName = "index.html"

const gameFileName, licenseName = "game.json", "LICENSE"

//go:embed assets/*.md assets/*.css assets/*.html assets/*.js
var assets embed.FS

// About is what the publisher says of a game or a pack. Any of it may be empty.
type About struct {
	Title, License string
	Symbols        string          // that the game's states are written in
	LicenseText    []byte          // if the licence was given as a file
	File           puzzle.GameFile // that the game was read from
}

// Content is what is published of a game.
type Content struct {
	About
	Figures     *report.Figures
	Table       *output.Table // verified, or nil
	CensusFlags string        // that the figures were found with
}

// Publish writes the site. The same content gives the same bytes, and a failure changes nothing.
func (f *Folder) Publish(content Content) error {
	content.Title = cmp.Or(content.Title, content.Figures.Game.Title())
	files, err := content.files()
	if err != nil {
		return err
	}
	if content.Table != nil {
		for _, file := range content.Table.Files {
			if err := f.stageCopy(tableName(file.Piece), file.Path); err != nil {
				return err
			}
		}
	}
	// The game file that was read stays as the user wrote it, if it says the same game.
	if path := filepath.Join(f.path, gameFileName); atomicfile.IsInput(path) &&
		content.File.Game == content.Figures.Game {
		if files[gameFileName], err = os.ReadFile(path); err != nil {
			return err
		}
	}
	return f.publishFiles(files, content.About)
}

func (f *Folder) publishFiles(files map[string][]byte, about About) error {
	if about.LicenseText != nil {
		files[licenseName] = about.LicenseText
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := f.stageBytes(name, files[name]); err != nil {
			return err
		}
	}
	return f.commit()
}

// files returns everything but the table and the checksums, by name.
func (c Content) files() (files map[string][]byte, err error) {
	files = map[string][]byte{}
	if files["figures.json"], err = c.Figures.Layout("json"); err != nil {
		return nil, err
	}
	for _, table := range c.Figures.Tables {
		if files[table.Name+".csv"], err = table.Layout("csv"); err != nil {
			return nil, err
		}
	}
	if strings.Contains(c.Figures.Game.Flags(), gameFileName) {
		c.File.Game = c.Figures.Game
		files[gameFileName] = c.File.Bytes()
	}
	charts := chartsOf(c.Figures)
	for _, chart := range charts {
		files[chart.Name+".svg"] = chart.standalone(c.Figures.Game.Title(), c.Title)
	}
	if c.Table != nil {
		if files["init.sql"], err = prelude.SQL(c.Table.Game, prelude.Files(".", c.tablePattern(), nil)); err != nil {
			return nil, err
		}
		if id, _ := hubLicense(c.License); c.License != "" && id == "other" { // The hub then asks for this file.
			files[licenseName] = []byte(c.License + "\n")
		}
		if files["README.md"], err = c.card(); err != nil {
			return nil, err
		}
	}
	files[PageName], err = c.page(charts, files)
	return files, err
}

func tableName(piece output.Piece) string {
	if piece.Shards == 0 {
		return "boards.parquet"
	}
	return piece.FileName()
}

// tablePattern matches the published table's files, and no others.
func (c Content) tablePattern() string {
	piece := c.Table.Files[0].Piece
	if piece.Shards == 0 {
		return tableName(piece)
	}
	return fmt.Sprintf("boards-*-of-%d.parquet", piece.Shards)
}

// commands returns the shell commands that reproduce the publication's figures.
func (c Content) commands() string {
	flags := c.Figures.Game.Flags()
	if c.Table == nil {
		return "lightsout publish " + flags + c.CensusFlags + " -o site"
	}
	table := "boards.parquet"
	if shards := c.Table.Files[0].Shards; shards > 0 {
		table, flags = "shards", fmt.Sprintf("%s --shards %d", flags, shards)
	}
	return fmt.Sprintf("lightsout enumerate %s -o %s\nlightsout publish %[2]s%s -o site", flags, table, c.CensusFlags)
}
