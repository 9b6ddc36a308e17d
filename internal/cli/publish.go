package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"lightsout/internal/site"
)

func publishCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "publish [TABLE] -o FOLDER",
		Short: "Write a game's statistics as a static site and a data set.",
		Example: `  lightsout publish -o site
  lightsout publish boards.parquet -o site --title "Every 5x5 board" --license cc0-1.0
  lightsout publish --size 17x17 -o site-17`,
		Long: `The folder gets a page that needs no network, SVG charts, CSV tables, JSON and checksums. With
a TABLE, which is verified first, it also gets the table, a DuckDB prelude and a data set card.
Publishing again replaces only the files written before.`,
		Args: cobra.MaximumNArgs(1),
	}
	given, work := addGameFlags(command, "5x5"), addWorkFlags(command)
	options := addCensusFlags(command)
	options.Verify = true
	var content site.Content
	path := command.Flags().StringP("output", "o", "site", "the `FOLDER` to write")
	force := command.Flags().Bool("force", false,
		"write into a folder that holds other files, replacing any of the same name")
	command.Flags().StringVar(&content.Title, "title", "", "the `TITLE` of the page and the data set")
	command.Flags().StringVar(&content.License, "license", "",
		"the data's licence, by an `ID` such as cc0-1.0 (default: none stated)")

	command.RunE = func(_ *cobra.Command, args []string) error {
		if *path == "" {
			return errors.New("-o needs a path")
		}
		folder, err := site.Open(*path, *force)
		if err != nil {
			return err
		}
		defer folder.Close()
		content.Title = cmp.Or(content.Title, given.title())
		if len(args) > 0 {
			if content.Table, err = findTableOfGame(args, given); err != nil {
				return err
			}
		}
		if content.Figures, err = figuresOf(content.Table, given, work, *options); err != nil {
			return err
		}
		if content.Table != nil {
			warnOfIndexes(command, content.Table)
		}
		if options.Effort > 1 {
			content.CensusFlags = fmt.Sprint(" --effort ", options.Effort)
		}
		if options.Estimate > 0 {
			content.CensusFlags += fmt.Sprint(" --estimate ", options.Estimate, " --seed ", options.Seed)
		}
		if err := folder.Publish(content); err != nil {
			return err
		}
		if files := folder.Files(); files > site.HubFolderFiles {
			warn(command.ErrOrStderr(), "%s has %d files, but a folder on Hugging Face holds at most %d; "+
				"use fewer shards", *path, files, site.HubFolderFiles)
		}
		fmt.Fprintln(command.OutOrStdout(), filepath.Join(*path, site.PageName))
		return nil
	}
	return command
}
