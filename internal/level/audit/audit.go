// Package audit checks a pack for unsolvable levels, wrong claims, wrong solutions and duplicates.
package audit

import (
	"fmt"
	"hash/maphash"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/pack"
	"lightsout/internal/level/record"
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
	// Column is the one that is stale, if the finding is about that.
	Column string `json:"-"`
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
	games        map[puzzle.Game]*boardsSeen
	gameNames    []string
	gamesInWords []string // with the symbols that they were written in
	firstNamed   map[string]firstSeen
	findings     []Finding // of the latest level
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
	hash        uint64 // of that
	isMending   bool
	holdsOthers func(column string) bool
}

// judge may be called on any goroutine.
func (a *Audit) judge(level *answer.Answer, comparer *record.Comparer) (judgement, error) {
	j := judgement{isMending: a.IsMending, holdsOthers: a.HoldsOthers}
	group, err := level.Group()
	if err != nil {
		return j, err
	}
	j.canonical = group.Canonical(level.Board)
	if j.hash = maphash.Comparable(hashSeed, j.canonical); !level.Solvable {
		j.report(Finding{Kind: "unsolvable", Message: "unsolvable; " + level.RepairAdvice() + level.UnderGameLine()})
	}
	for i := range level.Claims {
		j.judgeClaim(level, &level.Claims[i])
	}
	differing := differingColumns(level, comparer)
	j.judgeSolutions(level, differing)
	j.judgeComputed(level, differing)
	j.judgeScramble(level)
	return j, nil
}

func (j *judgement) report(finding Finding) { j.findings = append(j.findings, finding) }

// Check adds a solved level to the audit, and returns what is wrong with it. A record must have kept its Input.
func (a *Audit) Check(level *answer.Answer) ([]Finding, error) {
	j, err := a.judge(level, new(record.Comparer))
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
	a.findDuplicate(level, j)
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
	hasWrongSolution, isMended := false, false
	for _, f := range a.findings {
		switch f.Kind {
		case "wrong_solution":
			hasWrongSolution = true
		case "mended":
			isMended = true
		default:
			if total := totalOf[f.Kind]; total != nil {
				*total(&a.Totals)++
			}
		}
	}
	if hasWrongSolution {
		a.WrongSolutions++
	}
	if isMended {
		a.Mended++
	}
}

var totalOf = map[string]func(*Totals) *int{
	"unsolvable":     func(t *Totals) *int { return &t.Unsolvable },
	"wrong_claim":    func(t *Totals) *int { return &t.WrongClaims },
	"missing_claim":  func(t *Totals) *int { return &t.MissingClaims },
	"unverified":     func(t *Totals) *int { return &t.Unverified },
	"stale_field":    func(t *Totals) *int { return &t.StaleFields },
	"long_scramble":  func(t *Totals) *int { return &t.LongScrambles },
	"duplicate":      func(t *Totals) *int { return &t.Duplicates },
	"already_solved": func(t *Totals) *int { return &t.AlreadySolved },
	"repeated_name":  func(t *Totals) *int { return &t.RepeatedNames },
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
