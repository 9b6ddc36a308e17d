// Package schema is the one table of a record's fields. The reader, the printers, the audit and the editor all derive
// their lists from it, so that a new field is a row here, and the code in package record that finds its value.
package schema

import (
	"slices"

	"lightsout/puzzle"
)

// Field is one thing that a record may say. Its name is a promise to users.
type Field struct {
	Name  string
	Form  Form
	Role  Role
	Shown Shown
	Needs Work
	Known Known
	// Aliases is a regular expression for the other names of a column that is read, by their letters and digits.
	Aliases string
}

// Form is the type of a field's values.
type Form int

// The forms.
const (
	Text  Form = iota
	Board      // or a set of presses, as text
	Flag
	Integer
	Count   // an integer that may pass 2^63
	List    // of texts
	Presses // a list, in the user's notation
	Stream  // a list that may be too long to hold
	Group   // in JSON, an object of other fields
	Carried // from the input, with whatever type it has there
)

// Role is what a field means in a pack.
type Role int

// The roles.
const (
	Stated   Role = iota // It is read, and says something of the level.
	OfGame               // It is read, and says what the game is.
	Computed             // It follows from the board, and so goes stale when that is edited.
	Remark               // It is printed, but neither read nor judged.
)

// Shown says which records have a field.
type Shown int

// A field that is shown neither Usually nor ByName is only read.
const (
	Usually     Shown = 1 << iota
	ByName            // when --fields names it
	WithAll           // and then only with --all
	WithAttempt       // and then only with an attempt
)

// Work is what must be done, beyond finding whether a board is solvable, to fill a field.
type Work int

// The kinds of work.
const (
	Minimum Work = 1 << iota
	Proof
	AllSolutions
	CanonicalForm
	AttemptError
	ClosestBoard
)

// Known says when a field's value is certain. Otherwise it is null, or the best that a search found.
type Known int

// An unsolvable board counts as both proven and counted.
const (
	Always Known = iota
	IfProven
	IfCounted // The number of optimal solutions is known.
	IfClosestProven
)

// Moves matches the words for presses in a column's name.
const Moves = `(presses|moves|clicks|taps|steps)`

const least = `(min|minimum|minimal|optimal|optimum|fewest)`

// Fields is in the order of a record's columns.
var Fields = withParts([]Field{
	{Name: "name", Shown: Usually},
	{Name: "board", Form: Board, Shown: Usually, Aliases: `grid|pattern|layout`},
	{Name: "rule", Role: OfGame, Shown: Usually},
	{Name: "wrap", Form: Flag, Role: OfGame, Shown: Usually},
	{Name: "lights", Form: Integer, Role: Computed, Shown: Usually},
	{Name: "solvable", Form: Flag, Role: Computed, Shown: Usually},
	{Name: "solutions", Form: Count, Role: Computed, Shown: Usually},
	{Name: "min_presses", Form: Integer, Shown: Usually, Needs: Minimum, Known: IfProven,
		Aliases: least + `(numberof)?` + Moves + `?|` + Moves + least},
	{Name: "optimal_solutions", Form: Integer, Role: Computed, Shown: Usually, Needs: Minimum, Known: IfCounted},
	{Name: "solution", Form: Board, Shown: Usually, Needs: Minimum, Known: IfProven},
	{Name: "presses", Form: Presses, Shown: Usually, Needs: Minimum, Known: IfProven},
	{Name: "proof", Form: List, Role: Computed, Shown: Usually, Needs: Proof},
	{Name: "repairs", Form: List, Role: Computed, Shown: Usually, Needs: Proof},
	{Name: "all_solutions", Form: Stream, Role: Computed, Shown: Usually | WithAll, Needs: AllSolutions},
	{Name: "attempt", Form: Group, Shown: Usually | WithAttempt, Needs: Minimum},
	{Name: "game", Role: OfGame, Shown: Usually},
	{Name: "reaches", Form: Integer, Role: Computed, Shown: Usually, Needs: Minimum, Known: IfProven},

	{Name: "number", Form: Count, Role: Remark, Shown: ByName},
	{Name: "min_presses_at_least", Form: Integer, Role: Computed, Shown: ByName, Needs: Minimum, Known: IfProven},
	{Name: "canonical_board", Form: Board, Role: Computed, Shown: ByName, Needs: CanonicalForm},
	{Name: "lights_left", Form: Integer, Role: Computed, Shown: ByName, Needs: ClosestBoard, Known: IfClosestProven},
	{Name: "closest", Form: Board, Role: Computed, Shown: ByName, Needs: ClosestBoard, Known: IfClosestProven},
	{Name: "closest_presses", Form: Presses, Role: Computed, Shown: ByName, Needs: ClosestBoard,
		Known: IfClosestProven},

	{Name: "attempt_pressed", Form: Integer, Role: Remark, Shown: ByName | WithAttempt},
	{Name: "attempt_presses", Form: Presses, Role: Remark, Shown: ByName | WithAttempt},
	{Name: "attempt_solved", Form: Flag, Role: Remark, Shown: ByName | WithAttempt},
	{Name: "attempt_over_minimum", Form: Integer, Role: Remark, Shown: ByName | WithAttempt, Needs: Minimum},
	{Name: "attempt_left", Form: Board, Role: Remark, Shown: ByName | WithAttempt},
	{Name: "attempt_rest", Form: Presses, Role: Remark, Shown: ByName | WithAttempt, Needs: Minimum},
	{Name: "attempt_optimal", Form: Flag, Role: Remark, Shown: ByName | WithAttempt, Needs: Minimum},
	{Name: "attempt_error", Role: Remark, Shown: ByName | WithAttempt, Needs: AttemptError},

	{Name: "scramble", Form: Presses},
	{Name: "lit", Form: Presses},
	{Name: "level", Form: Integer, Aliases: `id|no|number|#`},
	{Name: "width", Form: Integer, Role: OfGame, Aliases: `cols|columns`},
	{Name: "height", Form: Integer, Role: OfGame, Aliases: `rows`},
	{Name: "graph", Role: OfGame},
})

// withParts adds a field for each part of a game that has none.
func withParts(fields []Field) []Field {
	for _, part := range puzzle.Parts() {
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == part.Name }) {
			fields = append(fields, Field{Name: part.Name, Role: OfGame})
		}
	}
	return fields
}

// Named returns the field that has a name, or nil.
func Named(name string) *Field {
	if at := slices.IndexFunc(Fields, func(f Field) bool { return f.Name == name }); at >= 0 {
		return &Fields[at]
	}
	return nil
}

// IsRead reports whether the reader takes a field from a pack.
func (f Field) IsRead() bool { return f.Role == Stated || f.Role == OfGame }
