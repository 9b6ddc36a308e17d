// Package audit checks a pack for unsolvable levels, wrong claims, wrong solutions and duplicates.
package audit

import (
	"errors"
	"fmt"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

// Finding is something wrong with a level, or worth a note. Its fields and kinds are a promise to users.
type Finding struct {
	Line    int    `json:"line"`
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Earlier is the number, from 1, of the level whose board or name this one repeats.
	Earlier int `json:"-"`
}

// Totals counts what an audit found.
type Totals struct {
	Levels         int `json:"levels"`
	Claims         int `json:"claims"`
	Unsolvable     int `json:"unsolvable"`
	WrongClaims    int `json:"wrong_claims"`
	WrongSolutions int `json:"wrong_solutions"`
	Duplicates     int `json:"duplicates"`
	Unverified     int `json:"unverified"`
	Malformed      int `json:"malformed"`
	// As in the summary line, these two appear only where there are any.
	AlreadySolved int `json:"already_solved,omitzero"`
	RepeatedNames int `json:"repeated_names,omitzero"`
}

// Audit checks a pack level by level. The zero value is ready.
type Audit struct {
	Totals
	Solvers    answer.Solvers
	byMinimum  []uint64
	games      map[puzzle.Game]*gameSeen
	gameNames  []string
	firstNamed map[string]firstSeen
	earlier    int // that the latest finding points to
}

type gameSeen struct {
	symmetries puzzle.Symmetries
	first      map[puzzle.Board]firstSeen // by canonical form
}

type firstSeen struct {
	number, line int
	name         string
	board        puzzle.Board
}

// Check adds a level to the audit, and returns its answer and what is wrong with it.
func (a *Audit) Check(level pack.Level) (solved *answer.Answer, findings []Finding, err error) {
	solved = new(answer.Answer)
	if *solved, err = a.Solvers.Answer(level, answer.Questions{}); err == nil {
		err = a.addGame(solved)
	}
	if err != nil {
		return nil, nil, err
	}
	a.Levels++
	if solved.Proven {
		a.byMinimum = append(a.byMinimum, make([]uint64, max(0, solved.MinPresses+1-len(a.byMinimum)))...)
		a.byMinimum[solved.MinPresses]++
	}
	type judge func(*answer.Answer) (kind, message string)
	for _, judge := range []judge{a.judgeClaim, a.judgeSolution, a.findDuplicate, a.findSolved, a.findRepeatedName} {
		a.earlier = 0
		if kind, message := judge(solved); kind != "" {
			findings = append(findings, Finding{solved.Line, solved.Name, kind, message, a.earlier})
		}
	}
	return solved, findings, nil
}

// Unread adds a part of the pack that could not be read.
func (a *Audit) Unread(level pack.Level, cause error) Finding {
	a.Malformed++
	return Finding{level.Line, level.Name, "malformed", cause.Error(), 0}
}

func (a *Audit) judgeClaim(r *answer.Answer) (kind, message string) {
	if r.Claim != pack.NoClaim {
		a.Claims++
	}
	switch {
	case !r.Solvable:
		a.Unsolvable++
		return "unsolvable", "unsolvable; " + answer.RepairAdvice(r.Game, *r.Proof) + r.UnderGameLine()
	case r.Claim == pack.NoClaim || r.Proven && r.Claim == r.MinPresses:
		return "", ""
	case r.Proven:
		a.WrongClaims++
		return "wrong_claim", fmt.Sprintf("wrong claim of %d; the minimum is %s%s",
			r.Claim, r.Way(r.Result), r.UnderGameLine())
	case r.Claim > len(r.Names(r.Result)):
		a.WrongClaims++
		return "wrong_claim",
			fmt.Sprintf("wrong claim of %d; it can be solved in %d%s", r.Claim, len(r.Names(r.Result)),
				r.UnderGameLine())
	}
	if r.Claim < r.AtLeast {
		a.WrongClaims++
		return "wrong_claim", fmt.Sprintf("wrong claim of %d; it needs at least %d%s", r.Claim, r.AtLeast,
			r.UnderGameLine())
	}
	a.Unverified++
	return "unverified",
		fmt.Sprintf("could not verify the claim of %d: %s", r.Claim, r.WhyUnproven())
}

func (a *Audit) judgeSolution(r *answer.Answer) (kind, message string) {
	if !r.Solvable {
		return "", ""
	}
	if r.Stored != "" && r.Stored != r.Game.PressText(r.Solution) {
		kind, message = a.judgePresses(r, "the stored solution", r.Stored)
	}
	if kind != "wrong_solution" && r.Game.IsLitOnly() && r.StoredOrder != "" {
		if ownKind, own := a.judgePresses(r, "the stored list of presses", r.StoredOrder); ownKind != "" {
			return ownKind, own
		}
	}
	return kind, message
}

func (a *Audit) judgePresses(r *answer.Answer, subject, text string) (kind, message string) {
	switch buttons, left, err := r.Play(text); {
	case errors.Is(err, answer.ErrUnreadable):
		return "unread_solution", fmt.Sprintf("could not read %s: %v", subject, err)
	case err != nil:
		a.WrongSolutions++
		return "wrong_solution", fmt.Sprintf("%s cannot be played: %v", subject, err)
	case !r.Game.IsSolved(left):
		a.WrongSolutions++
		return "wrong_solution", fmt.Sprintf("%s does not solve it, but leaves %s%s", subject, left, r.UnderGameLine())
	case r.Proven && len(buttons) > r.MinPresses:
		return "long_solution", fmt.Sprintf("%s has %s, but the minimum is %d", subject,
			prose.Count(len(buttons), "press"), r.MinPresses)
	}
	return "", ""
}

// addGame makes room for a level's game, if it is new.
func (a *Audit) addGame(r *answer.Answer) error {
	if a.games[r.Game] != nil {
		return nil
	}
	group, err := r.Group()
	if err != nil {
		return err
	}
	if a.games == nil {
		a.games, a.firstNamed = map[puzzle.Game]*gameSeen{}, map[string]firstSeen{}
	}
	a.games[r.Game], a.gameNames = &gameSeen{group, map[puzzle.Board]firstSeen{}}, append(a.gameNames, r.GameText)
	return nil
}

func (a *Audit) findDuplicate(r *answer.Answer) (kind, message string) {
	game := a.games[r.Game]
	canonical := game.symmetries.Canonical(r.Board)
	original, seen := game.first[canonical]
	if !seen {
		game.first[canonical] = firstSeen{a.Levels, r.Line, r.Name, r.Board}
		return "", ""
	}
	a.Duplicates++
	a.earlier = original.number
	place := pack.Level{Line: original.line, Name: original.name}.Place()
	switch {
	case original.board == r.Board:
		return "duplicate", "duplicate of " + place
	case r.Game.HasAllSymmetries():
		return "duplicate", "duplicate of " + place + ", under a symmetry"
	}
	return "duplicate", "duplicate of " + place + ", rotated or reflected"
}

func (a *Audit) findSolved(r *answer.Answer) (kind, message string) {
	if !r.Proven || r.MinPresses > 0 {
		return "", ""
	}
	a.AlreadySolved++
	return "already_solved", "already solved"
}

func (a *Audit) findRepeatedName(r *answer.Answer) (kind, message string) {
	first, isRepeated := a.firstNamed[r.Name]
	if !isRepeated {
		a.firstNamed[r.Name] = firstSeen{number: a.Levels, line: r.Line}
	}
	if !isRepeated || r.Name == "" {
		return "", ""
	}
	a.RepeatedNames++
	a.earlier = first.number
	return "repeated_name", fmt.Sprintf("the name is used on line %d too", first.line)
}
