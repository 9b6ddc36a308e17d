package site

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"lightsout/internal/level/answer"
	"lightsout/internal/level/audit"
	"lightsout/internal/present/export"
	"lightsout/internal/prose"
	"lightsout/puzzle"
)

// Pack is a pack's levels, solved and checked.
type Pack struct {
	levels *export.Levels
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

// NewPack solves and checks some levels.
func NewPack(levels *export.Levels, solvers *answer.Solvers) (*Pack, error) {
	p, numbers := &Pack{levels: levels}, map[puzzle.Game]int{}
	return p, levels.Solve(solvers, func(a *answer.Answer, findings []audit.Finding, fields []export.Field) {
		if _, isMet := numbers[a.Game]; !isMet {
			numbers[a.Game], p.views = len(p.views), append(p.views, viewOf(a.Game, string(a.Symbols)))
		}
		p.addCard(numbers[a.Game], a, findings, fields)
		p.addPlayed(numbers[a.Game], a)
	})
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

func (p *Pack) addCard(game int, a *answer.Answer, findings []audit.Finding, fields []export.Field) {
	card := levelCard{
		Number: len(p.cards) + 1, Name: prose.OneLine(a.Name), Game: game,
		Picture: p.views[game].Layout.Board(a.Game, a.Board), Minimum: prose.Count(a.MinPresses, "press"),
	}
	if strings.TrimLeft(card.Name, "0") == strconv.Itoa(card.Number) { // as generate names them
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
	for _, field := range fields {
		if text := strings.TrimSpace(field.Text); text != "" {
			card.Fields = append(card.Fields, field.Name+": "+text)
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
		"HasFields": slices.ContainsFunc(p.cards, func(c levelCard) bool { return c.Fields != nil }),
		"Views":     p.views, "Titles": titles, "Chart": chart,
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
