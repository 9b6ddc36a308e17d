package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"lightsout/analyze"
	"lightsout/internal/level/generation"
	"lightsout/internal/level/record"
	"lightsout/puzzle"
)

const (
	mostPresses = puzzle.MaxCells * (puzzle.MaxStates - 1)
	mostMinima  = 1 << 16 // in one run
)

func (g *generateRun) addFlags() {
	command, flags, request := g.command, g.command.Flags(), &g.plan.Request
	g.given.addReadingFlags()
	g.records = addRecordFlags(command, record.PackFormats)
	addFlag(command, &g.plan.Counts, "presses", "LIST",
		"the boards' minimum: 12; a range such as 3-15; max; any; none, for unsolvable boards;\n"+
			"or a count for each, so that 1:3,2:7 is three boards of 1 press and seven of 2", parsePresses)
	request.Count = 1
	addFlag(command, &request.Count, "count", "N", "boards for each minimum, or all (default 1)", parseCount)
	addFlag(command, &g.seed, "seed", "TEXT",
		"a number or any text (default: a new number, printed on stderr)", optional(analyze.ParseSeed))
	addFlag(command, &request.Lights, "lights", "RANGE",
		"only boards with so many lights on, such as 5-10", optional(rangeIn(0, puzzle.MaxCells)))
	flags.BoolVar(&request.Distinct, "distinct", false,
		"never give two boards that are rotations or reflections of each other")
	flags.BoolVar(&request.UniqueOptimum, "unique-optimum", false, "only boards with one optimal solution")
	flags.VarPF(&parsedFlag{kind: "AXES", parse: g.setSymmetric}, "symmetric", "",
		"only boards that look the same in a mirror, or turned half round;\n"+
			"after = name one or more of "+strings.Join(puzzle.Axes(), ", ")).NoOptDefVal = "any"
	flags.BoolVar(&request.AtMost, "at-most", false,
		"if there are fewer boards than --count, print those that there are")
	flags.BoolVar(&g.search, "search", false,
		"search for boards too rare to draw or hard to prove; they are not equally likely")
	addEffortFlag(command, &g.plan.Effort)
	flags.StringArrayVar(&g.excluded, "exclude", nil, "leave out the boards in this `FILE`; may be repeated")
	flags.StringVar(&g.pack, "append", "", "add the boards to this `PACK`, or create it, in its own format")
	leadWith(command, "presses", "count", "seed", "distinct", "format", "output")
	command.MarkFlagsMutuallyExclusive("append", "output")
	command.MarkFlagsMutuallyExclusive("append", "fields")
}

func (g *generateRun) setSymmetric(text string) (err error) {
	request := &g.plan.Request
	request.Axes = nil
	if request.Symmetric, err = strconv.ParseBool(strings.Replace(text, "any", "true", 1)); err == nil {
		return nil
	}
	for axis := range strings.SplitSeq(text, ",") {
		if axis, err = oneOf(puzzle.Axes())(axis); err != nil {
			return err
		}
		request.Axes = append(request.Axes, axis)
	}
	return nil
}

func parseCount(text string) (int, error) {
	if strings.EqualFold(strings.TrimSpace(text), "all") {
		return analyze.All, nil
	}
	count, err := numberIn(1, math.MaxInt)(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a count; give a whole number from 1 up, or all", text)
	}
	return count, nil
}

// parsePresses returns each minimum's count, or 0 where --count is to decide.
func parsePresses(text string) (map[int]int, error) {
	counts := map[int]int{}
	for item := range strings.SplitSeq(text, ",") {
		span, countText, hasCount := strings.Cut(item, ":")
		minima, err := rangeIn(0, mostPresses)(span)
		if strings.EqualFold(strings.TrimSpace(span), "max") {
			minima, err = analyze.Range{Low: generation.Largest, High: generation.Largest}, nil
		}
		if strings.EqualFold(strings.TrimSpace(span), "any") {
			minima, err = analyze.Range{Low: analyze.Any, High: analyze.Any}, nil
		}
		if strings.EqualFold(strings.TrimSpace(span), "none") {
			minima, err = analyze.Range{Low: analyze.None, High: analyze.None}, nil
		}
		count := 0
		if err == nil && hasCount {
			count, err = parseCount(countText)
		}
		if err != nil {
			return nil, err
		}
		if len(counts)+minima.High-minima.Low >= mostMinima {
			return nil, fmt.Errorf("one run makes boards of at most %d different minima", mostMinima)
		}
		for minimum := minima.Low; minimum <= minima.High; minimum++ {
			if _, repeated := counts[minimum]; repeated {
				return nil, fmt.Errorf("the minimum %d is given twice", minimum)
			}
			counts[minimum] = count
		}
	}
	if _, asksAny := counts[analyze.Any]; asksAny && len(counts) > 1 {
		if _, asksNone := counts[analyze.None]; !asksNone || len(counts) > 2 {
			return nil, errors.New("any stands for every minimum, so it cannot be combined with others")
		}
	}
	return counts, nil
}
