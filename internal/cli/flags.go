package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"lightsout/analyze"
)

// parsedFlag checks a flag's text as it is read, so that bad input is refused before any work.
type parsedFlag struct {
	kind, text string
	parse      func(text string) error
}

func (f *parsedFlag) Type() string   { return f.kind }
func (f *parsedFlag) String() string { return f.text }

func (f *parsedFlag) Set(text string) error {
	f.text = text
	return f.parse(text)
}

// addFlag adds a flag whose value is parsed into target. The kind names the value in the help.
func addFlag[T any](command *cobra.Command, target *T, name, kind, usage string, parse func(string) (T, error)) {
	command.Flags().Var(&parsedFlag{kind: kind, parse: func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}, name, usage)
}

// optional adapts a parser to a flag that stays nil unless it is given.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

func complete(command *cobra.Command, flag string, choices ...string) {
	onlyChoices := cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, onlyChoices))
}

func oneOf(choices []string) func(string) (string, error) {
	return func(text string) (string, error) {
		text = strings.ToLower(strings.TrimSpace(text))
		if !slices.Contains(choices, text) {
			return "", fmt.Errorf("use one of %s", strings.Join(choices, ", "))
		}
		return text, nil
	}
}

// addFormatFlag adds --format, which defaults to the first choice.
func addFormatFlag(command *cobra.Command, choices []string) *string {
	format := new(choices[0])
	usage := fmt.Sprintf("%s (default %s)", strings.Join(choices, ", "), choices[0])
	addFlag(command, format, "format", "FORMAT", usage, oneOf(choices))
	complete(command, "format", choices...)
	return format
}

func parseNumber(text string) (uint64, error) {
	number, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number from 0 to 2^64-1", text)
	}
	return number, nil
}

// numberIn makes a parser of numbers from low to high.
func numberIn(low, high int) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || number < low || number > high {
			return 0, fmt.Errorf("%q is not a whole number from %d to %d", text, low, high)
		}
		return number, nil
	}
}

// rangeIn makes a parser of "N" or "N-M", with both from low to high.
func rangeIn(low, high int) func(string) (analyze.Range, error) {
	return func(text string) (r analyze.Range, err error) {
		first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
		if !isRange || first == "" {
			first, last = text, text
		}
		if r.Low, err = numberIn(low, high)(first); err == nil {
			r.High, err = numberIn(low, high)(last)
		}
		if err == nil && r.Low > r.High {
			err = fmt.Errorf("the range %s runs backwards", text)
		}
		return r, err
	}
}
