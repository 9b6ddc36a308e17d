package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/record"
	"lightsout/internal/limits"
	"lightsout/internal/present/site"
	"lightsout/internal/prose"
	"lightsout/puzzle"
	"lightsout/report"
)

// publishRun is publish's flags, and what it does with them.
type publishRun struct {
	command  *cobra.Command
	given    *gameFlags
	work     *poolFlags
	options  *report.Options
	about    site.About
	path     string
	licenses []string
	force    bool
}

func publishCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "publish [TABLE | PACK] -o FOLDER",
		Short: "Write a page of a game's statistics, or of a level pack, to read and play.",
		Example: `  lightsout publish -o site
  lightsout publish levels.csv -o site --fields world,notes
  lightsout publish boards.parquet -o site --title "Every 5x5 board" --license cc0-1.0
  lightsout publish --size 17x17 -o site-17`,
		Long: `The folder gets a page that needs no network, SVG charts, CSV tables, JSON and checksums. With
a TABLE, which is verified first, it also gets the table, SQL for DuckDB and a data set card.
With a PACK the page shows every level, marks what check finds, and plays each with hints.
Publishing again replaces only the files written before, and refuses if you have edited one.`,
		Args: cobra.MaximumNArgs(1),
	}
	p := &publishRun{
		command: command, given: addGameFlags(command, "5x5"), work: addWorkFlags(command),
		options: addCensusFlags(command),
	}
	p.given.addReadingFlags()
	p.given.readsBoards, p.options.Verify = namesAPack, true
	flags := command.Flags()
	flags.StringVarP(&p.path, "output", "o", "site", "the `FOLDER` to write")
	flags.BoolVar(&p.force, "force", false,
		"write into a folder that holds other files, and replace or remove files that you edited")
	flags.StringVar(&p.about.Title, "title", "", "the `TITLE` of the page and the data set")
	flags.StringArrayVar(&p.licenses, "license", nil,
		"the data's licence: an `ID` such as cc0-1.0, or a file with its text; give it twice for both")
	p.given.addShownFieldsFlag()
	command.RunE = func(_ *cobra.Command, args []string) error { return p.run(args) }
	return command
}

// namesAPack tells a pack from a table. A table is a folder, or a Parquet file that does not hold records.
func namesAPack(args []string) bool {
	if len(args) == 0 {
		return false
	}
	isParquet := record.ExtensionOf(args[0]) == "parquet"
	info, err := os.Stat(args[0])
	if err != nil || !info.Mode().IsRegular() { // Looking into a pipe would take its bytes.
		return !isParquet && (err != nil || !info.IsDir())
	}
	file, err := os.Open(args[0])
	if err != nil {
		return true // Reading it as a pack will report the error.
	}
	defer file.Close()
	if start, _ := io.ReadAll(io.LimitReader(file, 4)); !isParquet && string(start) != "PAR1" {
		return true
	}
	_, err = recordsIn(file)
	return err == nil
}

func (p *publishRun) run(args []string) error {
	if p.path == "" {
		return errors.New("-o needs a path")
	}
	folder, err := site.Open(p.path, p.force)
	if err != nil {
		return err
	}
	defer folder.Close()
	isPack := namesAPack(args)
	if err := folder.Admit(isPack); err != nil {
		return err
	}
	p.about.File = *cmp.Or(p.given.file, &puzzle.GameFile{})
	p.about.Symbols = p.given.spec.Notation(p.given.on).Symbols
	p.about.Title = cmp.Or(p.about.Title, p.about.File.Name)
	if err := p.readLicense(); err != nil {
		return err
	}
	publish := p.publishGame
	if isPack {
		publish = p.publishPack
	}
	if err := publish(folder, args); err != nil {
		return err
	}
	fmt.Fprintln(p.command.OutOrStdout(), filepath.Join(p.path, site.PageName))
	return nil
}

// readLicense takes each --license for a file if there is one of that name, and otherwise for the licence's name.
// Without a name, the file's first line serves.
func (p *publishRun) readLicense() error {
	const mostBytes = 1 << 20
	for _, given := range p.licenses {
		info, err := os.Stat(given)
		isFile := err == nil && info.Mode().IsRegular()
		switch {
		case err != nil && slices.Contains([]string{"txt", "md"}, record.ExtensionOf(given)):
			return fmt.Errorf("--license: %w", err)
		case isFile && p.about.LicenseText != nil, !isFile && p.about.License != "":
			return errors.New("--license takes at most one ID and one file")
		case !isFile:
			p.about.License = given
		case info.Size() > mostBytes:
			return fmt.Errorf("--license: %s is longer than the limit of 1 MiB", given)
		default:
			p.about.LicenseText, err = os.ReadFile(given)
			if err := cmp.Or(protect(p.command, given, writeElsewhere), err); err != nil {
				return err
			}
		}
	}
	if p.about.License == "" && p.about.LicenseText != nil {
		title, _, _ := strings.Cut(strings.TrimLeft(string(p.about.LicenseText), "\uFEFF# \t\r\n"), "\n")
		p.about.License = fmt.Sprintf("%.80s", cmp.Or(strings.TrimSpace(title), "other"))
	}
	return nil
}

func (p *publishRun) publishPack(folder *site.Folder, args []string) error {
	if p.options.Estimate > 0 {
		return errors.New("--estimate is for a game, not for a pack")
	}
	solvers := answer.Solvers{Effort: &p.options.Effort}
	if !p.work.quiet {
		solvers.Progress = progressBar(p.command, "proving the minimum")
	}
	read, err := p.given.levelsForPlayers(args[0])
	if err != nil {
		return err
	}
	levels, err := site.NewPack(read, &solvers)
	if err != nil {
		return err
	}
	if marked := levels.Marked(); marked > 0 {
		p.work.notice("%s marked on the page; `lightsout check` lists why", prose.Count(marked, "level"))
	}
	return folder.PublishPack(levels, p.about)
}

func (p *publishRun) publishGame(folder *site.Folder, args []string) (err error) {
	if p.given.carried != nil {
		return errFieldsOfGame
	}
	if err := limits.NeedsSmall("publish", p.given.game.Size.Cells()); err != nil {
		return err
	}
	content := site.Content{About: p.about}
	if len(args) > 0 {
		if content.Table, err = findTableOfGame(args, p.given); err != nil {
			return err
		}
	}
	if content.Figures, err = figuresOf(content.Table, p.given, p.work, *p.options); err != nil {
		return err
	}
	if content.Table != nil {
		warnOfIndexes(p.command, content.Table)
	}
	if p.options.Effort > 1 {
		content.CensusFlags = fmt.Sprint(" --effort ", p.options.Effort)
	}
	if p.options.Estimate > 0 {
		content.CensusFlags += fmt.Sprint(" --estimate ", p.options.Estimate, " --seed ", p.options.Seed)
	}
	if err := folder.Publish(content); err != nil {
		return err
	}
	if files := folder.Files(); files > site.HubFolderFiles {
		warn(p.command.ErrOrStderr(), "%s has %d files, but a folder on Hugging Face holds at most %d; "+
			"use fewer shards", p.path, files, site.HubFolderFiles)
	}
	return nil
}
