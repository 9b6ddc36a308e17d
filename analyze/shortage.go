package analyze

import (
	"errors"
	"fmt"
	"strings"

	"lightsout/internal/engine/sample"
	"lightsout/internal/prose"
)

// ErrTooFew matches the error of a request for more boards than exist or can be found.
var ErrTooFew = errors.New("too few boards")

// ErrPastMaximum also matches it if no board needs so many presses, or more.
var ErrPastMaximum = errors.New("past the largest minimum")

// ErrGaveUp also matches it if more boards may exist, since drawing or a search gave up.
var ErrGaveUp = errors.New("gave up")

type tooFewError struct {
	error
	pastMaximum, gaveUp bool
}

func (e tooFewError) Is(target error) bool {
	return target == ErrTooFew || target == ErrPastMaximum && e.pastMaximum || target == ErrGaveUp && e.gaveUp
}

func (s *Solver) tooFew(request Request, stream *sample.Stream, found int) error {
	if found > 0 || request.Presses <= s.quickCensus().AtMost {
		gaveUp := !stream.Listable() || stream.HasPassedOver()
		return tooFewError{error: s.shortage(request, stream, found), gaveUp: gaveUp}
	}
	most := fmt.Sprint("the most is ", s.quickCensus().AtMost)
	if s.quickCensus().AtLeast < s.quickCensus().AtMost {
		most = fmt.Sprint("none needs more than ", s.quickCensus().AtMost)
	}
	presses := Request{Presses: request.Presses}.describe()
	return tooFewError{error: fmt.Errorf("no %s board needs %s; %s", s.m.Game, presses, most), pastMaximum: true}
}

func (s *Solver) shortage(request Request, stream *sample.Stream, found int) error {
	game := s.m.Game
	switch {
	case stream.Searches() && (!stream.Listable() || stream.HasPassedOver()):
		return fmt.Errorf("the search found only %d of %d %s boards that need %s; --effort lets it go on for longer",
			found, request.Count, game, request.describe())
	case !stream.Listable():
		advice := "--effort draws for longer, but --search does not help with this game or these filters"
		if stream.SearchMayHelp() {
			advice = "--search looks for them instead"
		}
		return fmt.Errorf("%s boards that need %s are too rare to sample, if they exist: "+
			"%d draws in a row failed, with %d of %d found; %s",
			game, request.describe(), stream.Misses(), found, request.Count, advice)
	case found == 0:
		return fmt.Errorf("no %s board needs %s", game, request.describe())
	case found == 1:
		return fmt.Errorf("%s has only 1 board that needs %s, not %d", game, request.describe(), request.Count)
	}
	return fmt.Errorf("%s has only %d boards that need %s, not %d", game, found, request.describe(), request.Count)
}

func (s *Solver) undecided(request Request) error {
	advice := "--search passes over such boards, so that the rest are not equally likely"
	if request.Count == All {
		advice = "--search cannot, since it passes over such boards"
	}
	err := fmt.Errorf("could not prove whether a %s board needs %s; more --effort may", s.m.Game, request.describe())
	if s.m.Costs.IsLitOnly {
		err = fmt.Errorf("%w, and %s", err, advice)
	}
	return err
}

func (r Request) describe() string {
	var filters []string
	note := func(applies bool, filter string) {
		if applies {
			filters = append(filters, filter)
		}
	}
	note(r.UniqueOptimum, "with one optimal solution")
	note(r.Symmetric || r.Axes != nil, strings.TrimSpace("symmetric "+strings.Join(r.Axes, " or ")))
	if r.Lights != nil {
		filters = append(filters, fmt.Sprintf("with %d to %d lights", r.Lights.Low, r.Lights.High))
	}
	note(len(r.Exclude) > 0, "not excluded")
	note(r.Distinct, "up to symmetry")

	text := "any number of presses"
	if r.Presses == None {
		text = "a light changed to be solvable"
	} else if r.Presses != Any {
		text = prose.Count(r.Presses, "press")
	}
	if len(filters) > 0 {
		text += " (" + strings.Join(filters, ", ") + ")"
	}
	return text
}
