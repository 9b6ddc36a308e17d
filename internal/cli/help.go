package cli

import (
	"fmt"
	"strings"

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
{{flagGroups .LocalFlags}}`

// sharedFlags are listed after a command's own, so that those are found first.
var sharedFlags = []struct {
	heading string
	names   []string
}{
	{
		"Flags for the game",
		[]string{"size", "rule", "wrap", "states", "goal", "shape", "game", "graph", "all-symmetries"},
	},
	{"Flags for reading boards", []string{"symbols", "on", "numbers", "column"}},
}

func init() { cobra.AddTemplateFunc("flagGroups", flagGroups) }

func flagGroups(all *pflag.FlagSet) string {
	shared, isShared := "", map[string]bool{}
	for _, group := range sharedFlags {
		flags := &pflag.FlagSet{}
		for _, name := range group.names {
			if flag := all.Lookup(name); flag != nil {
				flags.AddFlag(flag)
				isShared[name] = true
			}
		}
		if flags.HasFlags() {
			shared += "\n" + group.heading + ":\n" + flags.FlagUsages()
		}
	}
	own := &pflag.FlagSet{SortFlags: true}
	all.VisitAll(func(flag *pflag.Flag) {
		if !isShared[flag.Name] {
			own.AddFlag(flag)
		}
	})
	return "\nFlags:\n" + own.FlagUsages() + shared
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
