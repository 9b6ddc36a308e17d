package puzzle

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"lightsout/internal/jsontree"
	"lightsout/internal/limits"
	"lightsout/internal/prose"
)

const (
	maxButtons    = limits.Small
	maxNameLength = 64
)

// wiringReader reads a game file's "buttons" or "edges", a piece at a time, for a game that has the right shape.
type wiringReader struct {
	game   Game
	dark   Board
	lights []int
	named  map[string]int // the cell of each light that has been read, by its text
	times  []int32        // by cell, how often the button being read lists it
}

func newWiringReader(game Game) wiringReader {
	return wiringReader{game, game.Dark(), game.Lights(), map[string]int{}, make([]int32, game.Size.Cells())}
}

// lightNumber also takes 3.0, which is how some programs write a whole number.
func lightNumber(text string) (number int, isNumber bool) {
	number, err := strconv.Atoi(strings.TrimSuffix(text, ".0"))
	return number, err == nil
}

// cell reads a light's cell name or its number.
func (r wiringReader) cell(text string) (int, error) {
	if number, isNumber := lightNumber(text); isNumber {
		if number < 0 || number >= len(r.lights) {
			return 0, fmt.Errorf("light %d is off the board, whose lights run from 0 to %d", number, len(r.lights)-1)
		}
		return r.lights[number], nil
	}
	cells, err := r.dark.Size().ParseCells(text)
	switch {
	case err != nil:
		return 0, err
	case len(cells) != 1:
		return 0, fmt.Errorf("%.60q is not one light", text)
	case r.dark.IsHole(cells[0]):
		return 0, fmt.Errorf("%s is a hole", text)
	}
	return cells[0], nil
}

// eachCell visits the lights of a list.
func (r wiringReader) eachCell(list string, visit func(cell int)) (err error) {
	if !isArray(list) {
		return errors.New(`write its lights as an array, such as [0, "R1C2"]`)
	}
	for _, item := range jsontree.Items(list) {
		cell, known := r.named[item]
		if !known {
			if cell, err = r.cell(jsontree.Plain(item)); err != nil {
				return err
			}
			if len(r.named) < 2*len(r.lights) { // a light can be spelled in endless ways
				r.named[item] = cell
			}
		}
		visit(cell)
	}
	return nil
}

func (r wiringReader) buttons(list string) (*wiring, error) {
	var items []string
	for _, item := range jsontree.Items(list) {
		items = append(items, item)
		if len(items) > maxButtons {
			return nil, fmt.Errorf("it has too many buttons; the limit is from 1 to %d", maxButtons)
		}
	}
	if len(items) == 0 {
		return nil, fmt.Errorf("it has 0 buttons, but the limit is from 1 to %d", maxButtons)
	}
	buttons, numbers := make([]wiredButton, len(items)), map[string]int{}
	for i, item := range items {
		button, err := r.button(item, i+1)
		if first, repeated := numbers[strings.ToLower(button.name)]; err == nil && repeated {
			err = fmt.Errorf("the name %q is repeated from button %d", button.name, first)
		}
		if err != nil {
			return nil, fmt.Errorf("button %d: %w", i+1, err)
		}
		buttons[i], numbers[strings.ToLower(button.name)] = button, i+1
	}
	return newWiring(r.dark, buttons), nil
}

var buttonKeys = []string{"name", "at", "toggles", "adds"}

func (r wiringReader) button(item string, number int) (button wiredButton, err error) {
	fields, err := parseObject(item, buttonKeys)
	if err != nil {
		return button, err
	}
	button = wiredButton{name: fmt.Sprint("B", number), cell: NoCell}
	if fields["at"] != "" {
		if button.cell, err = r.cell(fields["at"]); err != nil {
			return button, err
		}
		button.name = r.dark.Size().CellName(button.cell)
	}
	button.name = cmp.Or(strings.Clone(strings.Join(strings.Fields(fields["name"]), " ")), button.name)
	if err := checkName(button.name); err != nil {
		return button, err
	}
	clear(r.times)
	switch toggles, adds := fields["toggles"], fields["adds"]; {
	case toggles != "" && adds != "":
		err = errors.New(`give "toggles" or "adds", not both`)
	case toggles != "":
		err = r.toggled(toggles)
	case adds != "":
		err = r.added(adds)
	default:
		err = errors.New(`it has no "toggles" or "adds"`)
	}
	button.adds = additionsOf(r.times)
	return button, err
}

// additionsOf counts first, since growing the lists of a dense wiring would take four times their memory.
func additionsOf(timesByCell []int32) []addition {
	count := 0
	for _, times := range timesByCell {
		count += min(int(times), 1)
	}
	adds := make([]addition, 0, count)
	for cell, times := range timesByCell {
		if times > 0 {
			adds = append(adds, addition{int32(cell), times})
		}
	}
	return adds
}

func (r wiringReader) toggled(list string) error {
	if !json.Valid([]byte(list)) { // A list inside a string has not been checked yet.
		list = ""
	}
	return r.eachCell(list, func(cell int) { r.times[cell]++ })
}

// negativeAmount matches one in a list of numbers. In a text, a hyphen is a light that is off.
var negativeAmount = regexp.MustCompile(`[\[,]\s*-[1-9]\b`)

// added reads what a button adds to each light: a board, or a run of one digit for each light. -1 is the last state.
func (r wiringReader) added(text string) error {
	if isArray(text) && strings.Contains(text, "-") && !strings.Contains(text, `"`) {
		text = negativeAmount.ReplaceAllStringFunc(text, func(match string) string {
			states, back := r.game.States(), int(match[len(match)-1]-'0')
			return match[:1] + strconv.Itoa((states-back%states)%states)
		})
	}
	notation := Notation{States: MaxStates}
	written, err := notation.draw(text)
	if err != nil {
		return fmt.Errorf(`"adds": %w`, err)
	}
	// Digits in quotes come as rows of one.
	if size := written.board.Size(); (written.isFlat || size.Width == 1) && size.Cells() == len(r.lights) {
		written = drawing{board: r.game.BoardFrom(Game{Size: size}.Digits(written.board))}
	}
	amounts, err := written.at(r.game.Size)
	if err == nil {
		amounts, err = fit(amounts, r.dark, "board")
	}
	if err != nil {
		return fmt.Errorf(`"adds": %w`, err)
	}
	amounts.each(func(cell, amount int) { r.times[cell] = int32(amount) })
	return nil
}

// checkName keeps out what would split a list of presses, or end a span of Markdown code.
func checkName(name string) error {
	hasPunctuation := strings.ContainsAny(name, ",;`") || strings.ContainsFunc(name, unicode.IsControl)
	if hasPunctuation || utf8.RuneCountInString(name) > maxNameLength {
		return fmt.Errorf("a name has at most %d characters, and no comma, semicolon, backquote or control character",
			maxNameLength)
	}
	return nil
}

func (r wiringReader) edges(list string) (*wiring, error) {
	joined, number := newAdjacency(r.dark), 0
	for _, item := range jsontree.Items(list) {
		var ends [2]int
		count := 0
		err := r.eachCell(item, func(cell int) { ends[count%2], count = cell, count+1 })
		number++
		if err == nil && count != len(ends) {
			err = fmt.Errorf("it has %s, not 2", prose.Count(count, "light"))
		}
		if err != nil {
			return nil, fmt.Errorf("edge %d: %w", number, err)
		}
		joined.join(ends[0], ends[1])
	}
	return joined.wiring(), nil
}

// lightsInEdges returns the highest number in some edges, plus one.
func lightsInEdges(list string) (lights int, err error) {
	hasZero := false
	for _, edge := range jsontree.Items(list) {
		if !isArray(edge) {
			return 0, fmt.Errorf("%.60s is not an edge, such as [0, 1]", edge)
		}
		for _, end := range jsontree.Items(edge) {
			number, isNumber := lightNumber(jsontree.Plain(end))
			if !isNumber {
				return 0, fmt.Errorf(`%.60s is not a light's number from 0; to name cells, give a "size"`, end)
			}
			lights, hasZero = max(lights, min(number, math.MaxInt32)+1), hasZero || number <= 0
		}
	}
	if lights == 0 {
		return 0, errors.New(`its "edges" name no light, and it has no "size"`)
	}
	if !hasZero {
		return 0, errors.New(`lights count from 0, but no edge reaches light 0; subtract 1 from each, ` +
			`or give a "size" that includes it`)
	}
	return lights, nil
}

// refuseMasks refuses buttons whose "toggles" all read as an amount for each light too, if some then lists a light
// twice. Stored games name their cells, and so are never refused.
func refuseMasks(buttons string, lights, states int) error {
	repeats := false
	for _, button := range jsontree.Items(buttons) {
		fields, _ := parseObject(button, buttonKeys) // It has been read.
		var numbers []int
		for _, item := range jsontree.Items(fields["toggles"]) {
			number, isNumber := lightNumber(jsontree.Plain(item))
			if !isNumber || number >= states {
				return nil
			}
			numbers = append(numbers, number)
		}
		if len(numbers) != lights {
			return nil
		}
		slices.Sort(numbers)
		repeats = repeats || len(slices.Compact(numbers)) < lights
	}
	if !repeats {
		return nil
	}
	return errors.New(`"toggles" lists lights, but these read as an amount for each light; if so, call them "adds", ` +
		`and otherwise name the cells, such as "R1C1"`)
}

// setWiring reads buttons or edges, whose lights are those of the game as said so far.
func (s *Spec) setWiring(key, text string) error {
	switch {
	case s.wiring() != nil:
		return errors.New(`give "buttons" or "edges", not both`)
	case s.says(rulePart) && !s.rule().suitsGraphs():
		return errOwnButtons
	case !isArray(text) || !json.Valid([]byte(text)):
		return fmt.Errorf("%q is not an array", key)
	}
	read := wiringReader.buttons
	if key == "edges" {
		read = wiringReader.edges
		if err := s.layOutGraph(text); err != nil {
			return err
		}
	}
	game, err := s.Only("size", "states", "goal", "shape").Game(Size{})
	if err := cmp.Or(err, limits.NeedsSmall("a list of "+key, game.Size.Cells())); err != nil {
		return err
	}
	s.values[sizePart], s.values[shapePart] = game.Size, parts[shapePart].of(game)
	s.values[buttonsPart], err = read(newWiringReader(game), text)
	if err == nil && key == "buttons" {
		return refuseMasks(text, len(game.Lights()), cmp.Or(s.states(), MaxStates))
	}
	return err
}

// layOutGraph gives a graph its size and shape, unless something else has.
func (s *Spec) layOutGraph(edges string) error {
	if s.says(sizePart) || s.says(shapePart) || s.goal().kind == pattern && !s.goal().isFlat {
		return nil
	}
	lights, err := lightsInEdges(edges)
	if err != nil {
		return err
	}
	dark, err := graphBlank(lights)
	s.values[sizePart], s.values[shapePart] = dark.Size(), drawing{board: dark}
	return err
}
