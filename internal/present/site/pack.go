package site

import (
	"cmp"
	"fmt"
	"html/template"
	"iter"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/level/pack"
	"lightsout/internal/present/export"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Pack is a pack's levels, solved and checked.
type Pack struct {
	levels export.Levels
	views  []view // of each game
	cards  []levelCard
	played []playedLevel
}

// levelCard is one level on the page.
type levelCard struct {
	Number  int // from 1
	Name    string
	Game    int // an index of the views
	Picture template.HTML
	Minimum string
	Marks   []mark
	Fields  []string // the maker's own that she asked for, each with its name
}

// playedLevel is what the page's script needs to play a level.
type playedLevel struct {
	Game  int          `json:"game"`
	Board puzzle.Board `json:"board"`
	// Answer is given in lit-only play, where the page's own solver cannot prove a minimum on a large board.
	Answer *playedAnswer `json:"answer,omitempty"`
}

type playedAnswer struct {
	MinPresses *int     `json:"min_presses"`
	Presses    []string `json:"presses"`
}

// ReadPack stops at the first level that cannot be read. Of the pack's own fields, the page shows only those named.
func ReadPack(levels iter.Seq2[pack.Level, error], solvers answer.Solvers, shown ...string) (*Pack, error) {
	p, checker := &Pack{}, audit.Audit{}
	all, err := p.levels.Read(levels)
	if err != nil {
		return nil, err
	}
	for _, name := range shown {
		if !slices.ContainsFunc(all, func(level pack.Level) bool { return fieldOf(level, name) != nil }) {
			return nil, fmt.Errorf("--fields: no level of the pack has a field %q", name)
		}
	}
	numbers := map[puzzle.Game]int{}
	for _, level := range all {
		solved, err := solvers.Answer(level, audit.Questions(level))
		if err != nil {
			return nil, err
		}
		findings, err := checker.Check(&solved)
		if err != nil {
			return nil, err
		}
		if _, isMet := numbers[level.Game]; !isMet {
			numbers[level.Game], p.views = len(p.views), append(p.views, viewOf(level.Game, string(level.Symbols)))
		}
		p.levels.Add(&solved)
		p.addCard(numbers[level.Game], &solved, findings, shown)
		p.addPlayed(numbers[level.Game], &solved)
	}
	return p, nil
}

func (p *Pack) addPlayed(game int, a *answer.Answer) {
	level := playedLevel{Game: game, Board: a.Board}
	if a.Game.IsLitOnly() && a.Solvable {
		level.Answer = &playedAnswer{Presses: []string{}}
		if a.Proven {
			level.Answer.MinPresses = new(a.MinPresses)
		}
		all := a.Game.Buttons()
		for _, button := range a.Buttons(a.Game) {
			level.Answer.Presses = append(level.Answer.Presses, p.views[game].buttonName(all[button]))
		}
	}
	p.played = append(p.played, level)
}

// fieldOf returns a field of a level's row, in any spelling, or nil.
func fieldOf(level pack.Level, name string) *pack.Value {
	if level.Input == nil {
		return nil
	}
	return level.Input.Find(pack.FieldName(name))
}

func (p *Pack) addCard(game int, a *answer.Answer, findings []audit.Finding, shown []string) {
	card := levelCard{
		Number: len(p.cards) + 1, Name: prose.OneLine(a.Name), Game: game,
		Picture: p.views[game].Layout.Board(a.Game, a.Board), Minimum: prose.Count(a.MinPresses, "press"),
	}
	if card.Name == strconv.Itoa(card.Number) {
		card.Name = ""
	}
	switch {
	case !a.Solvable:
		card.Minimum = "no solution"
	case !a.Proven:
		card.Minimum = "at most " + prose.Count(len(a.Names(a.Result)), "press")
	}
	for _, finding := range findings {
		card.Marks = append(card.Marks, p.markOf(finding, a, p.views[game].Layout))
	}
	for _, name := range shown {
		if value := fieldOf(a.Level, name); value != nil && strings.TrimSpace(value.Text) != "" {
			card.Fields = append(card.Fields, a.Input.Spelling(name)+": "+strings.TrimSpace(value.Text))
		}
	}
	p.cards = append(p.cards, card)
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
	hasUnsolvable := make([]bool, len(p.views))
	for _, card := range p.cards {
		if card.hasMark("unsolvable") {
			hasUnsolvable[card.Game] = true
		}
	}
	var games []*rules
	var titles []string
	for i, v := range p.views {
		games, titles = append(games, rulesOf(v, hasUnsolvable[i])), append(titles, v.Title())
	}
	for i, title := range slices.Clone(titles) { // Two games that differ in their holes or wiring have one title.
		if earlier := slices.Index(titles, title); earlier < i {
			titles[i] = fmt.Sprintf("%s (game %d)", title, i+1)
		}
	}
	chart := levelsChart(p.levels.All)
	page, err := render("pack.html", about, nil, map[string]any{
		"Summary": p.summary(), "Findings": p.findings(), "Cards": p.cards,
		"Views": p.views, "Titles": titles, "Chart": chart,
		"Script": script("level_list.js", "place.js", "pack_page.js"),
		"Data":   map[string]any{"games": games, "levels": p.played},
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
		return fmt.Sprintf("%s A check of the pack marks %d of them.", text, marked)
	}
	return text + " Each is solvable, and no two have the same board, even under a symmetry of their game, " +
		"such as a mirror."
}

const levelsChartName = "levels"

// levelsChart has no bar for a level whose minimum is not known.
func levelsChart(levels []export.Level) *chart {
	c, most := &chart{Name: levelsChartName, Title: "Minimum presses, level by level"}, 1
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
