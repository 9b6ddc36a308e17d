package linear

import "slices"

// Row is an output that the map can reach, with the input that undoes it. The output's highest digit divides the
// number of states.
type Row struct{ Output, Undo Vector }

// Echelon is a linear map's outputs in Howell form: row i, if it is set, has its top digit at place i.
//
// Where the states are not prime, a multiple of a row can lose its top digit. Plain elimination would
// drop that multiple, and solutions with it. Here it is inserted too, so every output is a sum of rows
// in exactly one way, each row taken fewer than Order times.
type Echelon struct {
	Ring
	Rows   []Row
	Kernel []Vector // inputs that together make all those with no output
}

// Eliminate returns the echelon of the map that sends place i to columns[i].
func (r Ring) Eliminate(columns []Vector, outputs int) *Echelon {
	e := &Echelon{Ring: r, Rows: make([]Row, outputs)}
	for i, column := range columns {
		undo := r.New(len(columns))
		r.Set(undo, i, r.States-1)
		e.insert(Row{slices.Clone(column), undo})
	}
	return e
}

func (e *Echelon) times(row Row, times int) Row {
	return Row{e.Times(row.Output, times), e.Times(row.Undo, times)}
}

func (e *Echelon) insert(row Row) {
	for top := e.Top(row.Output); top >= 0; top = e.Top(row.Output[:e.wordOf(top)+1]) {
		held := e.Rows[top]
		if held.Output == nil {
			e.Rows[top] = e.times(row, e.unitFor(e.At(row.Output, top)))
			row = e.times(e.Rows[top], e.Order(e.Rows[top].Output))
			continue
		}
		e.lower(row, top)
		if e.At(row.Output, top) != 0 { // a step of Euclid's algorithm: the smaller top digit takes the place
			e.Rows[top] = Row{}
			e.insert(row)
			row = held
		}
	}
	if !row.Undo.IsZero() {
		e.Kernel = append(e.Kernel, row.Undo)
	}
}

// unitFor returns the invertible multiple that makes a digit divide the states.
func (r Ring) unitFor(digit int) int {
	for unit := 1; ; unit++ {
		if gcd(unit, r.States) == 1 && unit*digit%r.States == gcd(digit, r.States) {
			return unit
		}
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Order returns how many multiples of an echelon's row differ in its top digit.
func (r Ring) Order(row Vector) int { return r.States / r.At(row, r.Top(row)) }

// lower makes one of a row's digits as small as the echelon's row for that place can.
func (e *Echelon) lower(row Row, place int) {
	held, digit := e.Rows[place], e.At(row.Output, place)
	if digit == 0 || held.Output == nil {
		return
	}
	times := e.States - digit/e.At(held.Output, place)
	e.AddTimes(row.Output, held.Output[:e.wordOf(place)+1], times) // The row is 0 above that place.
	if row.Undo != nil {
		e.AddTimes(row.Undo, held.Undo, times)
	}
}

// reduce leaves in target the lowest-numbered vector that differs from it by an output. Unless input is
// nil, it adds to that the input whose output was taken away.
func (e *Echelon) reduce(target, input Vector) {
	for place := e.Top(target); place >= 0; place-- {
		e.lower(Row{target, input}, place)
	}
}

// basis returns the one reduced echelon of the vectors' span, and its rows with their tops ascending.
func (r Ring) basis(vectors []Vector, length int) (*Echelon, []Vector) {
	e := &Echelon{Ring: r, Rows: make([]Row, length)}
	for _, vector := range vectors {
		e.insert(Row{Output: slices.Clone(vector)})
	}
	var basis []Vector
	for top, row := range e.Rows {
		if row.Output == nil {
			continue
		}
		for place := top - 1; place >= 0; place-- {
			e.lower(Row{Output: row.Output}, place)
		}
		basis = append(basis, row.Output)
	}
	return e, basis
}
