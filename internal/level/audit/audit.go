// Package audit checks a pack for unsolvable levels, wrong claims, wrong solutions and duplicates.
package audit

import (
	"cmp"
	"errors"
	"fmt"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/prose"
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
	// Claim is the minimum that was stated, if the finding is about that.
	Claim int `json:"-"`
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
	AlreadySolved  int `json:"already_solved"`
	RepeatedNames  int `json:"repeated_names"`
	Mended         int `json:"mended"`
	LongScrambles  int `json:"long_scrambles"`
}

// Audit checks a pack level by level. The zero value is ready.
type Audit struct {
	Totals
	// IsMending says that the levels are those of a pack that has just been mended.
	IsMending    bool
	byMinimum    []uint64
	games        map[puzzle.Game]*gameSeen
	gameNames    []string
	gamesInWords []string // with the symbols that they were written in
	firstNamed   map[string]firstSeen
	findings     []Finding // of the latest level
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

// Check adds a solved level to the audit, and returns what is wrong with it. If it was mended, the change says how.
func (a *Audit) Check(level *answer.Answer, change string) ([]Finding, error) {
	if err := a.addGame(level); err != nil {
		return nil, err
	}
	a.Levels, a.Claims, a.findings = a.Levels+1, a.Claims+len(level.Claims), nil
	if level.Proven {
		a.byMinimum = append(a.byMinimum, make([]uint64, max(0, level.MinPresses+1-len(a.byMinimum)))...)
		a.byMinimum[level.MinPresses]++
	}
	if change != "" {
		a.Mended++
		a.report(Finding{Kind: "mended", Message: change})
	}

	if level.Solvable {
		for _, claim := range level.Claims {
			a.judgeClaim(level, claim)
		}
		a.judgeSolutions(level)
		a.judgeScramble(level)
	} else {
		a.Unsolvable++
		a.report(Finding{Kind: "unsolvable", Message: "unsolvable; " + level.RepairAdvice() + level.UnderGameLine()})
	}
	a.findDuplicate(level)
	if level.Proven && level.MinPresses == 0 {
		a.AlreadySolved++
		a.report(Finding{Kind: "already_solved", Message: "already solved"})
	}
	a.findRepeatedName(level)

	for i := range a.findings {
		a.findings[i].Line, a.findings[i].Name = level.Line, level.Name
	}
	return a.findings, nil
}

func (a *Audit) report(finding Finding) { a.findings = append(a.findings, finding) }

// Unread adds a part of the pack that could not be read.
func (a *Audit) Unread(level pack.Level, cause error) Finding {
	a.Malformed++
	return Finding{Line: level.Line, Name: level.Name, Kind: "malformed", Message: cause.Error()}
}

func (a *Audit) judgeClaim(level *answer.Answer, claim pack.Claim) {
	if level.Proven && claim.Presses == level.MinPresses {
		return
	}
	subject := fmt.Sprint("claim of ", claim.Presses)
	if len(level.Claims) > 1 && claim.Name != "" {
		subject += " in " + claim.Name
	}
	var truth string
	switch {
	case level.Proven:
		truth = "the minimum is " + level.Way(level.Result)
	case claim.Presses > len(level.Names(level.Result)):
		truth = fmt.Sprint("it can be solved in ", len(level.Names(level.Result)))
	case claim.Presses < level.AtLeast:
		truth = fmt.Sprint("it needs at least ", level.AtLeast)
	default:
		a.Unverified++
		message := "could not verify the " + subject + ": " + level.WhyUnproven()
		a.report(Finding{Kind: "unverified", Message: message, Claim: claim.Presses})
		return
	}
	a.WrongClaims++
	message := "wrong " + subject + "; " + truth + level.UnderGameLine()
	a.report(Finding{Kind: "wrong_claim", Message: message, Claim: claim.Presses})
}

// judgeSolutions reports at most one of the stored solution and the stored list of presses.
func (a *Audit) judgeSolutions(level *answer.Answer) {
	var finding Finding
	if level.StoredSolution != "" && level.StoredSolution != level.Game.PressText(level.Solution) {
		finding = judgePresses(level, "the stored solution", level.StoredSolution)
	}
	if finding.Kind != "wrong_solution" && level.StoredPresses != "" && !level.IsOwnList(level.StoredPresses) {
		finding = cmp.Or(judgePresses(level, "the stored list of presses", level.StoredPresses), finding)
	}
	if finding.Kind == "wrong_solution" {
		a.WrongSolutions++
	}
	if finding.Kind != "" {
		a.report(finding)
	}
}

// judgeScramble does not fail a level, since a scramble claims nothing.
func (a *Audit) judgeScramble(level *answer.Answer) {
	if level.Scrambled == 0 || level.Scrambled <= len(level.Names(level.Result)) {
		return
	}
	truth := "the minimum is "
	if !level.Proven {
		truth = "it can be solved in "
	}
	message := fmt.Sprintf("the scramble has %s, but %s%s", prose.Count(level.Scrambled, "press"), truth,
		level.Way(level.Result))
	a.LongScrambles++
	a.report(Finding{Kind: "long_scramble", Message: message})
}

// judgePresses returns the zero Finding for presses that solve a level as well as any can.
func judgePresses(level *answer.Answer, subject, text string) (f Finding) {
	switch buttons, left, err := level.Play(text); {
	case errors.Is(err, answer.ErrUnreadable):
		f.Kind, f.Message = "unread_solution", fmt.Sprintf("could not read %s: %v", subject, err)
	case err != nil:
		f.Kind, f.Message = "wrong_solution", fmt.Sprintf("%s cannot be played: %v", subject, err)
	case !level.Game.IsSolved(left):
		f.Kind = "wrong_solution"
		f.Message = subject + " does not solve it, but leaves " + level.Spell(left) + level.UnderGameLine()
	case level.Proven && len(buttons) > level.MinPresses:
		f.Kind = "long_solution"
		f.Message = fmt.Sprintf("%s has %s, but the minimum is %d", subject, prose.Count(len(buttons), "press"),
			level.MinPresses)
	}
	return f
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
	a.games[r.Game] = &gameSeen{group, map[puzzle.Board]firstSeen{}}
	a.gameNames = append(a.gameNames, r.GameText)
	a.gamesInWords = append(a.gamesInWords, r.Symbols.GameInBrief(r.GameText))
	return nil
}

func (a *Audit) findDuplicate(level *answer.Answer) {
	game := a.games[level.Game]
	canonical := game.symmetries.Canonical(level.Board)
	original, seen := game.first[canonical]
	if !seen {
		game.first[canonical] = firstSeen{a.Levels, level.Line, level.Name, level.Board}
		return
	}
	message := "duplicate of " + pack.Level{Line: original.line, Name: original.name}.Place()
	switch {
	case original.board == level.Board:
	case level.Game.HasAllSymmetries():
		message += ", under a symmetry"
	default:
		message += ", rotated or reflected"
	}
	a.Duplicates++
	a.report(Finding{Kind: "duplicate", Message: message, Earlier: original.number})
}

func (a *Audit) findRepeatedName(level *answer.Answer) {
	first, isRepeated := a.firstNamed[level.Name]
	if !isRepeated {
		a.firstNamed[level.Name] = firstSeen{number: a.Levels, line: level.Line}
	} else if level.Name != "" {
		a.RepeatedNames++
		message := fmt.Sprintf("the name is used on line %d too", first.line)
		a.report(Finding{Kind: "repeated_name", Message: message, Earlier: first.number})
	}
}
