package puzzle

import (
	"errors"
	"fmt"
)

// OverriddenBy returns s with every part that the input says in place of its own.
func (s Spec) OverriddenBy(input Spec) Spec {
	merged := s
	for id, value := range input.values {
		if merge := parts[id].merge; merge != nil && value != nil {
			value = merge(s.values[id], value)
		}
		if value != nil {
			merged.values[id] = value
		}
	}
	// The input's shape or goal may set the size too, unless it is flat and can take the one that s has.
	isFlat := input.shape().isFlat || input.goal().isFlat
	if own := input.Size(); !input.says(sizePart) && own != (Size{}) &&
		(!isFlat || own.Cells() != s.statedSize().Cells()) {
		merged.values[sizePart] = own
	}
	if !merged.symbolsFit() { // they were named for a game of other states
		merged.values[symbolsPart] = nil
	}
	return merged
}

// ApplyTo returns the game with the spec's fields in place of its own, where that makes sense.
func (s Spec) ApplyTo(game Game) (Game, error) {
	if game.HasOwnButtons() && s.says(rulePart) && !s.rule().suitsGraphs() {
		return Game{}, errOwnButtons
	}
	refined := game.Spec().OverriddenBy(s)
	if goal := refined.goal(); s.says(shapePart) && !s.says(goalPart) && goal.board.Size() == refined.Size() {
		// The game's own goal loses the lights that the shape cuts out.
		dark, err := s.shape().in(refined.Size(), "shape")
		if err != nil {
			return Game{}, err
		}
		goal.board = goal.board.mapped(func(cell int, symbol byte) byte {
			if dark.hasHoleAt(cell) {
				return hole
			}
			return symbol
		})
		refined.values[goalPart] = goal
	}
	return refined.Game(Size{})
}

// Reconcile adds what an input says of its game to what the flags said. The two must not conflict.
func (s Spec) Reconcile(input Spec) (Spec, error) {
	merged := s.OverriddenBy(input)
	// Another size or wiring would explain every other difference, so those are named first.
	if s.Size() != (Size{}) && s.Size() != merged.Size() {
		return s, fmt.Errorf("its size is %s, but --size is %s", input.Size(), s.Size())
	}
	if s.says(buttonsPart) && s.wiring() != merged.wiring() {
		return s, errors.New("its buttons are not those of --game")
	}
	for id := range partCount {
		p := &parts[id]
		if p.merge != nil || !s.says(id) || s.values[id] == merged.values[id] {
			continue
		}
		its, flag := merged.values[id], s.values[id]
		if p.describe != nil {
			its, flag = p.describe(&input, &merged), p.describe(&s, &merged)
		}
		if its != flag {
			return s, fmt.Errorf("its %s is %v, but --%s is %v", p.Name, its, p.Flag(), flag)
		}
	}
	return merged, nil
}
