package prelude

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lightsout/puzzle"
)

// digits writes SQL about numbers that have one digit for each light or button.
type digits struct {
	states int
	lights []int // their cells
}

func (d digits) power(exponent int) uint64 {
	power := uint64(1)
	for range exponent {
		power *= uint64(d.states)
	}
	return power
}

// checkFits refuses a game whose numbers, of so many digits, pass a BIGINT.
func (d digits) checkFits(game puzzle.Game, places int) error {
	if most := len(strconv.FormatUint(1<<63, d.states)) - 1; places > most {
		return fmt.Errorf("%s has %d lights or buttons, but with %d states a BIGINT holds the numbers of only %d",
			game, places, d.states, most)
	}
	return nil
}

// text lays the digits in lo_run out as a board's text, whose dark form is given.
func (d digits) text(dark string) string {
	var pieces []string
	taken := 0
	for _, piece := range regexp.MustCompile(`0+|[^0]+`).FindAllString(dark, -1) {
		if piece[0] != '0' {
			pieces = append(pieces, quote(piece))
			continue
		}
		pieces = append(pieces, fmt.Sprintf("lo_run[%d:%d]", taken+1, taken+len(piece)))
		taken += len(piece)
	}
	return strings.Join(pieces, " || ")
}

// pattern returns the regular expression of a board's text, in which a hole may also be 0.
func (d digits) pattern(game puzzle.Game) string {
	cells := strings.NewReplacer("0", fmt.Sprintf("[0-%d]", d.states-1), "_", "[_0]", "/", `[/|;]?\s*`)
	return `\s*` + cells.Replace(strings.TrimSuffix(game.Dark().String(), "/")+"/")
}

// number returns the number of the board whose cells are the characters of lo_cells.
func (d digits) number() string {
	terms := make([]string, len(d.lights))
	for light, cell := range d.lights {
		terms[light] = fmt.Sprintf("lo_cells[%d]::BIGINT * %d", cell+1, d.power(light))
	}
	return sum(terms)
}

// sum uses a list, since DuckDB limits how deeply an expression may nest.
func sum(terms []string) string {
	var lines []string
	for line := range slices.Chunk(terms, 4) {
		lines = append(lines, strings.Join(line, ", "))
	}
	return "list_sum([" + strings.Join(lines, ",\n        ") + "])::BIGINT"
}

// linear adds to start, which may be empty, the image of a number under the map that adds each of its
// digits to some cells.
func (d digits) linear(argument, start string, places int, targets func(place int) []int) string {
	if d.states == 2 {
		return d.linearInBits(argument, start, places, targets)
	}
	addends := make([][]string, len(d.lights))
	for place := range places {
		for _, cell := range targets(place) {
			light := slices.Index(d.lights, cell)
			addends[light] = append(addends[light],
				fmt.Sprintf("%s::BIGINT // %d %% %d", argument, d.power(place), d.states))
		}
	}
	terms := make([]string, len(d.lights))
	for light, own := range addends {
		if start != "" {
			own = append(own, fmt.Sprintf("%s // %d %% %d", start, d.power(light), d.states))
		}
		terms[light] = fmt.Sprintf("(%s) %% %d * %d", strings.Join(own, " + "), d.states, d.power(light))
	}
	return sum(terms)
}

// linearInBits takes one masked shift for each distance moved.
func (d digits) linearInBits(argument, start string, places int, targets func(place int) []int) string {
	masks := map[int]uint64{}
	for place := range places {
		for _, cell := range targets(place) {
			masks[slices.Index(d.lights, cell)-place] ^= 1 << place
		}
	}
	expression := start
	for _, distance := range slices.Sorted(maps.Keys(masks)) {
		term := fmt.Sprintf("(%s::BIGINT & %d) << %d", argument, masks[distance], distance)
		if distance < 0 {
			term = fmt.Sprintf("(%s::BIGINT & %d) >> %d", argument, masks[distance], -distance)
		}
		if expression != "" {
			term = fmt.Sprintf("xor(%s,\n        %s)", expression, term)
		}
		expression = term
	}
	return expression
}
