package linear

// This file solves any wiring by chasing. A light with just one undecided button forces that button, since nothing else
// can put the light right. When no light forces any, one undecided button is left free, and the chase goes on. So the
// free buttons decide all the rest, and what they leave on the lights that forced nothing is a small dense system.
// Graph theory calls the free buttons a zero forcing set, and coding theory calls the method inactivation decoding.
//
// The button that is left free is always the highest. A forced button then depends only on free ones above it, so two
// solutions compare as their free buttons do. That is why the lowest-numbered solution, and the reduced basis of the
// quiet patterns, can both be found within the small system.

// chase is the order in which a wiring's buttons are decided, and the system that remains.
type chase struct {
	*sparse
	steps    []step
	free     int     // buttons. A choice is a vector of their digits, with the first to be left free on top.
	leftover []int32 // the lights that force nothing
	// A light is right for good once it has forced its button, so those that are in play at one time need few slots:
	// some rows of a grid. Slot 0 is for the lights that no button toggles.
	slotOf []int32
	slots  int

	// These are set by eliminate.
	system  *Echelon // of what a choice leaves on the leftover lights
	quiet   *Echelon // of the choices that leave nothing
	choices []Vector // the reduced basis of those, with their tops ascending
}

// step decides one button.
type step struct {
	button int32
	// forcedBy is the light, with the presses that each unit of its error takes. It is 0 for a free button.
	forcedBy term
}

// newChase finds the order. The button of rank 0 counts as the highest.
func newChase(wiring *sparse, buttonOfRank func(rank int) int) *chase {
	buttons := wiring.inputs()
	c := &chase{sparse: wiring, steps: make([]step, 0, buttons), slotOf: make([]int32, wiring.outputs), slots: 1}
	// The exclusive or of a light's undecided buttons, with their amounts, is the last of them once only that is left.
	type lightState struct {
		undecided int32
		buttons   term
	}
	lights, isDecided, hasForced := make([]lightState, c.outputs), make([]bool, buttons), make([]bool, c.outputs)
	for button := range buttons {
		for _, t := range c.column(button) {
			lights[t.place()].undecided++
			lights[t.place()].buttons ^= termOf(button, t.digit())
		}
	}
	waiting := make([]int32, 0, c.outputs) // the lights that have come down to one undecided button
	for light := range lights {
		if lights[light].undecided == 1 {
			waiting = append(waiting, int32(light))
		}
	}
	var spareSlots []int32
	decide := func(button int, forcedBy term) {
		isDecided[button], c.steps = true, append(c.steps, step{int32(button), forcedBy})
		for _, t := range c.column(button) {
			if last := len(spareSlots) - 1; c.slotOf[t.place()] == 0 && last >= 0 {
				c.slotOf[t.place()], spareSlots = spareSlots[last], spareSlots[:last]
			} else if c.slotOf[t.place()] == 0 {
				c.slotOf[t.place()], c.slots = int32(c.slots), c.slots+1
			}
			light := &lights[t.place()]
			light.buttons ^= termOf(button, t.digit())
			if light.undecided--; light.undecided == 1 {
				waiting = append(waiting, int32(t.place()))
			}
		}
	}
	for rank := range buttons {
		for ; len(waiting) > 0; waiting = waiting[1:] {
			// An amount with no inverse cannot put every error right, and so forces nothing.
			last := lights[waiting[0]].buttons
			if inverse := c.Inverse(last.digit()); inverse != 0 {
				hasForced[waiting[0]] = true
				decide(last.place(), termOf(int(waiting[0]), c.States-inverse))
				spareSlots = append(spareSlots, c.slotOf[waiting[0]])
			}
		}
		if button := buttonOfRank(rank); !isDecided[button] {
			c.free++
			decide(button, 0)
		}
	}
	for light, forces := range hasForced {
		if !forces {
			c.leftover = append(c.leftover, int32(light))
		}
	}
	return c
}

// eliminate chases each free button by itself, and solves the system that they make.
func (c *chase) eliminate() {
	units := make([]Vector, c.free)
	for i := range units {
		units[i] = c.New(c.free)
		c.Set(units[i], i, 1)
	}
	c.system = c.Eliminate(c.leftBy(units), len(c.leftover))
	c.quiet, c.choices = c.basis(c.system.Kernel, c.free)
}

// solve returns the lowest-numbered presses that add the given digits to the lights, but for a residue that stays on
// the leftover ones.
func (c *chase) solve(need []byte) (presses, residue Vector) {
	errors, digits, choice := make([]uint32, len(need)), make([]byte, c.inputs()), c.New(c.free)
	for light, digit := range need {
		errors[light] = uint32(c.States - int(digit))
	}
	c.run(choice, errors, digits)
	residue = c.New(len(c.leftover))
	for i, light := range c.leftover {
		c.Set(residue, i, c.States-int(errors[light]%uint32(c.States)))
	}
	c.system.reduce(residue, choice)
	c.quiet.reduce(choice, nil)
	if !choice.IsZero() {
		c.run(choice, errors, digits)
	}
	return c.Pack(digits), residue
}

// run makes a choice's presses and all that are then forced. It adds to both the lights' errors and the presses.
func (c *chase) run(choice Vector, errors []uint32, presses []byte) {
	states, free := uint32(c.States), c.free
	for _, s := range c.steps {
		var times uint32
		if s.forcedBy == 0 {
			free--
			times = uint32(c.At(choice, free))
		} else {
			times = errors[s.forcedBy.place()] * uint32(s.forcedBy.digit()) % states
		}
		if times == 0 {
			continue
		}
		presses[s.button] = byte((uint32(presses[s.button]) + times) % states)
		for _, t := range c.column(int(s.button)) {
			errors[t.place()] += times * uint32(t.digit())
		}
	}
}
