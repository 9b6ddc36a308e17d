package cli

import (
	"fmt"
	"strings"

	"lightsout/puzzle"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const helpTemplate = `{{.Short}}
{{if .HasExample}}
Examples:
{{.Example}}
{{end}}{{with .Long}}
{{.}}
{{end}}
{{.UsageString}}`

const usageTemplate = `Usage:
  {{if .HasAvailableSubCommands}}{{.CommandPath}} COMMAND [flags]

Commands:{{range .Commands}}{{if .IsAvailableCommand}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{else}}{{.UseLine}}{{end}}
{{flagGroups .}}
The manual is README.md and the docs folder, in the source and in each release archive.
`

// readingFlags and the game's flags are listed after a command's own, so that those are found first.
var readingFlags = []string{"symbols", "on", "numbers", "presses-as", "column"}

func init() { cobra.AddTemplateFunc("flagGroups", flagGroups) }

// leadWith has a command's help list some of its flags first.
func leadWith(command *cobra.Command, names ...string) {
	command.Annotations = map[string]string{leadingFlags: strings.Join(names, " ")}
}

const leadingFlags = "leading flags"

func flagGroups(command *cobra.Command) string {
	all, isListed := command.LocalFlags(), map[string]bool{}
	group := func(heading string, names []string) string {
		flags := &pflag.FlagSet{}
		for _, name := range names {
			if flag := all.Lookup(name); flag != nil && !isListed[name] {
				flags.AddFlag(flag)
				isListed[name] = true
			}
		}
		if !flags.HasFlags() {
			return ""
		}
		return "\n" + heading + ":\n" + flags.FlagUsages()
	}
	leading := group("Flags that most people need", strings.Fields(command.Annotations[leadingFlags]))
	reading := group("Flags for reading boards", readingFlags)
	var ofGame, rest []string
	for _, part := range puzzle.Parts() {
		ofGame = append(ofGame, part.Flag())
	}
	shared := group("Flags for the game", append(ofGame, "game", "graph")) + reading
	all.VisitAll(func(flag *pflag.Flag) { rest = append(rest, flag.Name) })
	return leading + group("Flags", rest) + shared
}

// refuseUnknownTopics mends the two commands that cobra adds, which take any word and exit 0.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, args []string) error {
				_, rest, err := root.Find(args)
				if err == nil && len(rest) > 0 {
					err = fmt.Errorf("there is no help on %q", strings.Join(args, " "))
				}
				return err
			}
		case "completion":
			command.Args = cobra.ArbitraryArgs
			command.RunE = func(_ *cobra.Command, args []string) error {
				if len(args) > 0 {
					return fmt.Errorf("%q is not a shell; use bash, zsh, fish or powershell", args[0])
				}
				return command.Help()
			}
		}
	}
}
