// Package audit checks a pack for unsolvable levels, wrong claims and duplicates.
package audit

import (
	"fmt"
	"slices"
	"strings"

	"lightsout/internal/pack"
	"lightsout/internal/prose"
	"lightsout/internal/record"
	"lightsout/puzzle"
)

// Audit checks a pack level by level. The zero value is ready.
type Audit struct {
	Levels, Unsolvable, WrongClaims int

	claims, duplicates, unverified int
	byMinimum                      []uint64
	solvers                        record.Solvers
	games                          []gameSeen
}

type gameSeen struct {
	puzzle.Game
	symmetries puzzle.Symmetries
	first      map[puzzle.Board]firstSeen // by canonical form
}

type firstSeen struct {
	place string
	board puzzle.Board
}

// Check adds a level to the audit, and returns what is wrong with it.
func (a *Audit) Check(level pack.Level) (findings []string, err error) {
	answer, err := a.solvers.Record(level, record.Questions{})
	if err != nil {
		return nil, err
	}
	a.Levels++
	if answer.Proven {
		a.byMinimum = append(a.byMinimum, make([]uint64, max(0, answer.MinPresses+1-len(a.byMinimum)))...)
		a.byMinimum[answer.MinPresses]++
	}
	return slices.DeleteFunc([]string{a.judge(&answer), a.findTwin(level)}, func(finding string) bool { return finding == "" }), nil
}

func (a *Audit) judge(r *record.Record) string {
	if r.Claim != pack.NoClaim {
		a.claims++
	}
	switch {
	case !r.Solvable:
		a.Unsolvable++
		return "unsolvable; " + prose.RepairAdvice(*r.Proof)
	case r.Claim == pack.NoClaim || r.Proven && r.Claim == r.MinPresses:
		return ""
	case r.Proven:
		a.WrongClaims++
		return fmt.Sprintf("wrong claim of %d; the minimum is %s", r.Claim, prose.Presses(r.Solution))
	case r.Claim > r.Solution.Count():
		a.WrongClaims++
		return fmt.Sprintf("wrong claim of %d; it can be solved in %d", r.Claim, r.Solution.Count())
	}
	a.unverified++
	return fmt.Sprintf("could not verify the claim of %d: %s has too many solutions per board to try", r.Claim, r.Game)
}

func (a *Audit) findTwin(level pack.Level) string {
	known := slices.IndexFunc(a.games, func(seen gameSeen) bool { return seen.Game == level.Game })
	if known < 0 {
		known, a.games = len(a.games), append(a.games, gameSeen{level.Game, level.Game.Symmetries(), map[puzzle.Board]firstSeen{}})
	}
	game := a.games[known]
	canonical := game.symmetries.Canonical(level.Board)
	twin, seen := game.first[canonical]
	if !seen {
		game.first[canonical] = firstSeen{level.Place(), level.Board}
		return ""
	}
	a.duplicates++
	if twin.board != level.Board {
		return "duplicate of " + twin.place + ", rotated or reflected"
	}
	return "duplicate of " + twin.place
}

// Summary returns the totals and the histogram of difficulty.
func (a *Audit) Summary() string {
	games := make([]string, len(a.games))
	for i, game := range a.games {
		games[i] = game.String()
	}
	text := fmt.Sprintf("%s (%s) with %s: %s, %s, %s",
		prose.Count(a.Levels, "level"), strings.Join(games, ", "), prose.Count(a.claims, "claim"), prose.Count(a.Unsolvable, "unsolvable level"),
		prose.Count(a.WrongClaims, "wrong claim"), prose.Count(a.duplicates, "duplicate"))
	if a.unverified > 0 {
		text += ", " + prose.Count(a.unverified, "claim") + " not verified"
	}
	if len(a.byMinimum) == 0 {
		return text + "\n"
	}
	return text + "\n\n" + prose.Histogram(a.byMinimum)
}
