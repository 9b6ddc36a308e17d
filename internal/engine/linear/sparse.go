package linear

// term is a digit at one place. There are at most 2^20 places and ten digits, so both fit one word.
type term uint32

func termOf(place, digit int) term { return term(place<<4 | digit) }

func (t term) place() int { return int(t >> 4) }
func (t term) digit() int { return int(t & 15) }

// sparse is a linear map, held as the digits of each column that are not 0. A column is what one input adds to the
// outputs, as a button does to the lights.
type sparse struct {
	Ring
	outputs int
	starts  []int32 // of each column among the terms, and then their end
	terms   []term
}

func (r Ring) newSparse(outputs, inputs, terms int) *sparse {
	return &sparse{r, outputs, make([]int32, 1, inputs+1), make([]term, 0, terms)}
}

func (s *sparse) inputs() int { return len(s.starts) - 1 }

func (s *sparse) column(input int) []term { return s.terms[s.starts[input]:s.starts[input+1]] }

// add adds to the column under way, whose places must come in order.
func (s *sparse) add(place, digit int) {
	if last := len(s.terms) - 1; last >= int(s.starts[s.inputs()]) && s.terms[last].place() == place {
		s.terms, digit = s.terms[:last], (digit+s.terms[last].digit())%s.States
	}
	if digit != 0 {
		s.terms = append(s.terms, termOf(place, digit))
	}
}

func (s *sparse) endColumn() { s.starts = append(s.starts, int32(len(s.terms))) }

// addColumn adds a multiple of a column to v.
func (s *sparse) addColumn(v Vector, input, times int) {
	for _, t := range s.column(input) {
		s.Set(v, t.place(), s.At(v, t.place())+times*t.digit())
	}
}

// apply returns the digit that an input adds to each output.
func (s *sparse) apply(input Vector) []byte {
	digits, states := make([]byte, s.outputs), byte(s.States)
	for place := range s.inputs() {
		if times := s.At(input, place); times != 0 {
			for _, t := range s.column(place) {
				digits[t.place()] = (digits[t.place()] + byte(times*t.digit())) % states
			}
		}
	}
	return digits
}

func (s *sparse) dense() []Vector {
	columns := make([]Vector, s.inputs())
	for input := range columns {
		columns[input] = s.New(s.outputs)
		for _, t := range s.column(input) {
			s.xorAt(columns[input], t.place(), uint64(t.digit()))
		}
	}
	return columns
}

func (s *sparse) transposed() *sparse {
	turned := &sparse{s.Ring, s.inputs(), make([]int32, s.outputs+1), make([]term, len(s.terms))}
	for _, t := range s.terms {
		turned.starts[t.place()]++
	}
	for output := range s.outputs {
		turned.starts[output+1] += turned.starts[output]
	}
	// Each start now stands at its column's end, and moves back as that is filled.
	for input := s.inputs() - 1; input >= 0; input-- {
		for _, t := range s.column(input) {
			turned.starts[t.place()]--
			turned.terms[turned.starts[t.place()]] = termOf(input, t.digit())
		}
	}
	return turned
}
