package site

import (
	"cmp"
	"fmt"
	"html/template"
	"iter"
	"regexp"
	"slices"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/export"
	"lightsout/internal/present/prose"
	"lightsout/puzzle"
)

// Pack is a pack's levels, solved and checked.
type Pack struct {
	levels export.Levels
	cards  []levelCard
}

// levelCard is one level on the page.
type levelCard struct {
	Number  int // from 1
	Name    string
	Game    string
	Picture template.HTML
	Minimum string
	Marks   []string
}

// sheetLevels is how many levels a browser lays out together. They fill whole rows of up to seven.
const sheetLevels = 420

// ReadPack stops at the first level that cannot be read.
func ReadPack(levels iter.Seq2[pack.Level, error], solvers answer.Solvers) (*Pack, error) {
	p, checker := &Pack{}, audit.Audit{Solvers: solvers}
	all, err := p.levels.Read(levels)
	if err != nil {
		return nil, err
	}
	for _, level := range all {
		solved, findings, err := checker.Check(level)
		if err != nil {
			return nil, err
		}
		p.levels.Add(solved)
		p.cards = append(p.cards, cardOf(len(p.cards)+1, solved, findings))
	}

	return p, nil
}

// details is the end of a finding, which would give the solution away or be too long for a card.
var details = regexp.MustCompile(`(?s)(;|:|, but leaves).*`)

func cardOf(number int, a *answer.Answer, findings []audit.Finding) levelCard {
	card := levelCard{
		Number: number, Name: cmp.Or(prose.OneLine(a.Name), fmt.Sprint("Level ", number)), Game: a.GameText,
		Picture: drawBoard(a.Game, a.Board), Minimum: prose.Count(a.MinPresses, "press"),
	}
	switch {
	case !a.Solvable:
		card.Minimum = "no solution"
	case !a.Proven:
		card.Minimum = "at most " + prose.Count(len(a.Names(a.Result)), "press")
	}
	for _, finding := range findings {
		mark := finding.Message
		if finding.Kind != "duplicate" { // A duplicate's message quotes a name, which must not be cut.
			mark = details.ReplaceAllString(mark, "")
		}
		card.Marks = append(card.Marks, mark)
	}
	return card
}

// Marked returns how many levels a check found something to say of.
func (p *Pack) Marked() (count int) {
	for _, card := range p.cards {
		count += min(1, len(card.Marks))
	}
	return count
}

// PublishPack writes a pack's site, as Publish does a game's.
func (f *Folder) PublishPack(p *Pack, about About) error {
	about.Title = cmp.Or(about.Title, "Lights Out levels")
	games, numbers := make([]*rules, len(p.levels.Games)), map[string]int{}
	for i, game := range p.levels.Games {
		games[i], numbers[game.String()] = rulesOf(game), i
	}
	type level struct {
		Game  int          `json:"game"`
		Board puzzle.Board `json:"board"`
	}
	var levels []level
	for _, own := range p.levels.All {
		levels = append(levels, level{numbers[own.Game], own.Board})
	}
	chart := levelsChart(p.levels.All)
	page, err := render("pack.html", about, nil, map[string]any{
		"Summary": p.summary(), "Sheets": slices.Collect(slices.Chunk(p.cards, sheetLevels)), "Games": p.levels.Games,
		"Chart":  chart,
		"Script": script("pack_page.js", map[string]any{"games": games, "levels": levels}),
	})
	if err != nil {
		return err
	}
	return f.publishFiles(map[string][]byte{
		PageName: page, chart.Name + ".svg": chart.standalone(about.Title, about.Title),
	}, about)
}

func (p *Pack) summary() string {
	text := fmt.Sprintf("%s in %s.", prose.Count(len(p.cards), "level"), prose.Count(len(p.levels.Games), "game"))
	if marked := p.Marked(); marked > 0 {
		return fmt.Sprintf("%s A check of the pack marks %d of them below.", text, marked)
	}
	return text + " Each is solvable, and no two are alike."
}

// levelsChart has no bar for a level whose minimum is not known.
func levelsChart(levels []export.Level) *chart {
	c, most := &chart{Name: "levels", Title: "Minimum presses, level by level"}, 1
	for i, level := range levels {
		if level.MinPresses != nil {
			c.boxes, most = append(c.boxes, bar(i+1, len(levels), 0, float64(*level.MinPresses))),
				max(most, *level.MinPresses)
		}
	}
	c.x, c.y = wholeAxis("Level", len(levels)), wholeAxis("Minimum presses", most)
	c.x.min, c.y.min = 0.4, 0
	return c
}
