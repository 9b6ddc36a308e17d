// Package audit checks a pack for unsolvable levels, wrong claims, wrong solutions and duplicates.
package audit

import (
	"fmt"
	"strings"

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
	// Fix is the change that would mend it, if there is a sure one.
	Fix *Fix `json:"fix,omitempty"`
	// Earlier is the number, from 1, of the level whose board or name this one repeats.
	Earlier int `json:"-"`
	// Claim is the minimum that was stated, if the finding is about that.
	Claim string `json:"-"`
}

// Totals counts what an audit found.
type Totals struct {
	Levels         int `json:"levels"`
	Claims         int `json:"claims"`
	MissingClaims  int `json:"missing_claims"`
	StaleFields    int `json:"stale_fields"`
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
	// IsMending says that each fix will be made. Its finding then has the kind "mended", and counts as no fault.
	IsMending bool
	// HoldsOthers, if set, tells a column in which an empty cell is no missing claim, since others hold such as ticks.
	HoldsOthers func(column string) bool

	byMinimum    []uint64
	games        map[puzzle.Game]map[puzzle.Board]firstSeen
	gameNames    []string
	gamesInWords []string // with the symbols that they were written in
	firstNamed   map[string]firstSeen
	findings     []Finding // of the latest level
}

type firstSeen struct {
	number, line int
	name         string
	board        puzzle.Board
}

// Questions returns what must be found of a level to check it.
func Questions(level *pack.Level) answer.Questions {
	if level.Input == nil {
		return answer.Questions{}
	}
	return answer.QuestionsFor(level.Input.Needs)
}

// judgement is all that can be said of a level by itself.
type judgement struct {
	findings    []Finding
	claims      int
	canonical   puzzle.Board
	isMending   bool
	holdsOthers func(column string) bool
}

// judge may be called on any goroutine.
func (a *Audit) judge(level *answer.Answer) (judgement, error) {
	j := judgement{isMending: a.IsMending, holdsOthers: a.HoldsOthers}
	group, err := level.Group()
	if err != nil {
		return j, err
	}
	if j.canonical = group.Canonical(level.Board); !level.Solvable {
		j.report(Finding{Kind: "unsolvable", Message: "unsolvable; " + level.RepairAdvice() + level.UnderGameLine()})
	}
	for i := range level.Claims {
		j.judgeClaim(level, &level.Claims[i])
	}
	j.judgeSolutions(level)
	j.judgeComputed(level)
	j.judgeScramble(level)
	return j, nil
}

func (j *judgement) report(finding Finding) { j.findings = append(j.findings, finding) }

// Check adds a solved level to the audit, and returns what is wrong with it. A record must have kept its Input.
func (a *Audit) Check(level *answer.Answer) ([]Finding, error) {
	j, err := a.judge(level)
	if err != nil {
		return nil, err
	}
	return a.add(level, &j), nil
}

// add takes the levels in order, and completes each one's findings with those that span levels.
func (a *Audit) add(level *answer.Answer, j *judgement) []Finding {
	a.Levels, a.Claims, a.findings = a.Levels+1, a.Claims+j.claims, j.findings
	if level.Proven {
		a.byMinimum = append(a.byMinimum, make([]uint64, max(0, level.MinPresses+1-len(a.byMinimum)))...)
		a.byMinimum[level.MinPresses]++
	}
	a.findDuplicate(level, j.canonical)
	if level.Proven && level.MinPresses == 0 {
		a.report(Finding{Kind: "already_solved", Message: "already solved"})
	}
	a.findRepeatedName(level)

	for i := range a.findings {
		f := &a.findings[i]
		if f.Line, f.Name = level.Line, level.Name; a.IsMending && f.Fix != nil {
			f.Kind, f.Message = "mended", f.Fix.String()
		}
	}
	a.count()
	return a.findings
}

// count adds the latest level's findings to the totals. That of wrong solutions, and that of mending, count levels.
func (a *Audit) count() {
	if a.findings == nil {
		return
	}
	totals := map[string]*int{
		"unsolvable": &a.Unsolvable, "wrong_claim": &a.WrongClaims, "missing_claim": &a.MissingClaims,
		"unverified": &a.Unverified, "wrong_solution": &a.WrongSolutions, "stale_field": &a.StaleFields,
		"long_scramble": &a.LongScrambles, "duplicate": &a.Duplicates, "already_solved": &a.AlreadySolved,
		"repeated_name": &a.RepeatedNames, "mended": &a.Mended,
	}
	for _, f := range a.findings {
		if total := totals[f.Kind]; total != nil {
			*total++
		}
		if f.Kind == "wrong_solution" || f.Kind == "mended" {
			delete(totals, f.Kind)
		}
	}
}

func (a *Audit) report(finding Finding) { a.findings = append(a.findings, finding) }

// judgeScramble does not fail a level, since a scramble claims nothing.
func (j *judgement) judgeScramble(level *answer.Answer) {
	if level.Scrambled == 0 || !level.Solvable || level.Scrambled <= len(level.Buttons(level.Game)) {
		return
	}
	truth := "the minimum is "
	if !level.Proven {
		truth = "it can be solved in "
	}
	message := fmt.Sprintf("the scramble has %s, but %s%s", prose.Count(level.Scrambled, "press"), truth,
		level.Way(level.Result))
	j.report(Finding{Kind: "long_scramble", Message: message})
}

// seenIn returns the first level of each canonical board, in a level's game.
func (a *Audit) seenIn(level *answer.Answer) map[puzzle.Board]firstSeen {
	if a.games == nil {
		a.games, a.firstNamed = map[puzzle.Game]map[puzzle.Board]firstSeen{}, map[string]firstSeen{}
	}
	seen := a.games[level.Game]
	if seen == nil {
		seen = map[puzzle.Board]firstSeen{}
		a.games[level.Game], a.gameNames = seen, append(a.gameNames, level.GameText)
		a.gamesInWords = append(a.gamesInWords, level.Symbols.GameInBrief(level.GameText))
	}
	return seen
}

func (a *Audit) findDuplicate(level *answer.Answer, canonical puzzle.Board) {
	seen := a.seenIn(level)
	original, isSeen := seen[canonical]
	if !isSeen {
		seen[canonical] = firstSeen{a.Levels, level.Line, strings.Clone(level.Name), level.Board}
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
	a.report(Finding{Kind: "duplicate", Message: message, Earlier: original.number})
}

func (a *Audit) findRepeatedName(level *answer.Answer) {
	if level.Name == "" {
		return
	}
	first, isRepeated := a.firstNamed[level.Name]
	if !isRepeated {
		a.firstNamed[strings.Clone(level.Name)] = firstSeen{number: a.Levels, line: level.Line}
	} else {
		message := fmt.Sprintf("the name is used on line %d too", first.line)
		a.report(Finding{Kind: "repeated_name", Message: message, Earlier: first.number})
	}
}
