package verify

// runs holds what is known of a game's boards without solving them. The boards that share all but their lowest digits
// are a run. Each figure here is a sum over the digits, so it is the run's part plus a part from a table.
type runs struct {
	*algebra
	length     int
	places     []uint64 // the value of each light's digit
	divisors   []int
	symmetries [][]int

	// Per offset within a run.
	lowLights []int64
	lowSums   []uint64
	lowImages [][]uint64 // per symmetry first
}

func newRuns(a *algebra, symmetries [][]int) *runs {
	const longest, mostImages = 4096, 1 << 21
	r := &runs{algebra: a, length: 1, symmetries: symmetries, lowImages: make([][]uint64, len(symmetries))}
	for light, place := 0, uint64(1); light < a.lights; light, place = light+1, place*uint64(a.states) {
		r.places, r.divisors = append(r.places, place), append(r.divisors, a.divisor(light))
		if r.length*a.states <= min(longest, mostImages/len(symmetries)) {
			r.length *= a.states
		}
	}
	digits := make([]int, a.lights)
	for offset := range r.length {
		a.spell(uint64(offset), digits)
		r.lowLights, r.lowSums = append(r.lowLights, litIn(digits)), append(r.lowSums, r.sums(digits))
		for i, moves := range symmetries {
			r.lowImages[i] = append(r.lowImages[i], r.image(digits, moves))
		}
	}
	return r
}

func litIn(digits []int) (lights int64) {
	for _, digit := range digits {
		lights += int64(min(digit, 1))
	}
	return lights
}

// sums returns, as the digits of one number, the weighted sums of some lights that no press changes.
func (r *runs) sums(digits []int) (number uint64) {
	for i, divisor := range r.divisors {
		if divisor > 1 {
			number = number*uint64(divisor) + uint64(dot(r.left[i], digits)%divisor)
		}
	}
	return number
}

func (r *runs) image(digits, moves []int) (number uint64) {
	for light, digit := range digits {
		number += uint64(digit) * r.places[moves[light]]
	}
	return number
}

// run is the one that a worker is in.
type run struct {
	*runs
	start      uint64
	lights     int64
	neededSums uint64  // that the low digits of a solvable board have
	canonical  []int64 // per offset, 0 or 1
	offsets    []int   // room for those that no symmetry has lowered yet
}

func (r *runs) first() *run {
	first := &run{runs: r, canonical: make([]int64, r.length), offsets: make([]int, r.length)}
	first.moveTo(0)
	return first
}

// offsetOf moves to a board's run, if need be.
func (r *run) offsetOf(board uint64) int {
	if board-r.start >= uint64(r.length) {
		r.moveTo(board - board%uint64(r.length))
	}
	return int(board - r.start)
}

func (r *run) moveTo(start uint64) {
	digits := make([]int, len(r.places))
	r.spell(start, digits)
	r.start, r.lights, r.neededSums = start, litIn(digits), r.sums(r.need(digits))
	left := r.offsets
	for offset := range left {
		left[offset] = offset
	}
	for i := 0; i < len(r.symmetries) && len(left) > 0; i++ {
		high, low, kept := r.image(digits, r.symmetries[i]), r.lowImages[i], 0
		for _, offset := range left {
			left[kept] = offset
			if high+low[offset] >= start+uint64(offset) {
				kept++
			}
		}
		left = left[:kept]
	}
	clear(r.canonical)
	for _, offset := range left {
		r.canonical[offset] = 1
	}
}
