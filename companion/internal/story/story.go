// Package story is what can be said of a game afterwards, as data that knows no game,
// and the ways to show it: as messages, as JSON and as one HTML file.
package story

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Teller is a game that can tell its own story.
type Teller interface {
	// Review adds the chapters and the scores. It states only what follows from the
	// record, and nothing that an unfinished game still hides.
	Review(*narrate.Narrator, *Story)
}

// Story is a game's review. Its JSON field names are a contract.
type Story struct {
	Game     notation.GameName `json:"game"`
	Rules    string            `json:"rules,omitzero"`
	Practice bool              `json:"practice"`
	Status   engine.Status     `json:"status"`
	Title    string            `json:"title"`
	Result   string            `json:"result"`
	Players  []Player          `json:"players"`
	Winners  []string          `json:"winners"`
	Chapters []Chapter         `json:"chapters"`
	Error    *record.Problem   `json:"error,omitzero"`
	Played   time.Time         `json:"-"`
	// OmitsMethod leaves each chapter's Method to the JSON, where the manual has it for readers.
	OmitsMethod bool `json:"-"`
}

// Player is how someone stands at the end of the record.
type Player struct {
	Name  string `json:"name"`
	Score *int   `json:"score,omitzero"`
	Chips *int   `json:"chips,omitzero"`
	// Detail is what lies behind the score or the chips.
	Detail string      `json:"detail,omitzero"`
	Winner bool        `json:"winner"`
	Token  scene.Token `json:"-"`
	// Color is that of their tokens, or else goes by their seat, which stays as others come and go.
	Color int `json:"-"`
}

// Chapter is one subject. Any part may be empty.
type Chapter struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Claims []Claim `json:"claims"`
	// Chart draws figures that Table has too, so words alone lose nothing.
	Chart    *Chart    `json:"chart,omitzero"`
	Table    *Table    `json:"table,omitzero"`
	Pictures []Picture `json:"pictures,omitzero"`
	// Method says how the figures were reached, or what limits them.
	Method string `json:"method,omitzero"`
	// Legend says what a table's headings or the signs in the pictures mean.
	Legend string `json:"-"`
	// DataOnly marks one that a script may want, but that has nothing to tell a reader of this game.
	DataOnly bool `json:"-"`
}

// Claim is one statement, and for a script the facts in it.
type Claim struct {
	Kind   string   `json:"kind"`
	Text   string   `json:"text"`
	Player string   `json:"player,omitzero"`
	Round  int      `json:"round,omitzero"`
	Move   int      `json:"move,omitzero"`
	Value  *float64 `json:"value,omitzero"`
	// Instead is what could have been played or asked.
	Instead []string `json:"instead,omitzero"`
	// Plain, if not empty, stands for Text on a screen that shows no notation or rule ids.
	Plain string `json:"-"`
	// Offer is how to supply, at a keyboard, what is not known. Other screens have a button.
	Offer string `json:"-"`
	// Tabled marks one that a reader gets as a row of the chapter's table.
	Tabled bool `json:"-"`
	// DataOnly marks one that is left to the JSON.
	DataOnly bool `json:"-"`
}

// Value is a number for a Claim.
func Value[N int | float64](n N) *float64 { return new(float64(n)) }

// Table is rows under a header.
type Table struct {
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
}

// Add adds a row of texts and numbers.
func (t *Table) Add(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = fmt.Sprint(cell)
	}
	t.Rows = append(t.Rows, row)
}

// Picture is the grid at one moment. Its cells that are Last are the ones to look at.
type Picture struct {
	Caption string      `json:"caption"`
	Move    int         `json:"move"`
	Grid    *scene.Grid `json:"-"`
	// Extra marks one that adds nothing to the words, and is left out among messages.
	Extra bool `json:"-"`
	// Placeless means that the cells only list some pictures, and so have no names.
	Placeless bool `json:"-"`
}

// Of is the story of a match so far.
func Of(m *match.Match, view scene.Viewer) *Story {
	// Forgetting the hints is part of the game, so they come back only at its end.
	over := m.Game().Status() == engine.Finished
	n := narrate.New(m, scene.Viewer{Hints: view.Hints || over, Unmarked: true, Spoken: view.Spoken})
	s := &Story{
		Game:     m.Rules.Name(),
		Rules:    m.Header.Options.Value(notation.KeyRules),
		Practice: m.Header.Practice(),
		Status:   m.Game().Status(),
		Title:    n.Title(),
		Winners:  record.Winners(m),
		Chapters: []Chapter{},
		Played:   m.Header.Saved,
	}
	for _, p := range n.Now().Players {
		seat := slices.Index(m.Players(), p.Name)
		player := Player{Name: p.Name, Chips: p.Chips, Winner: p.Winner, Token: p.Token, Color: seat}
		if p.Token != scene.NoToken {
			player.Color = p.Token.Color()
		}
		s.Players = append(s.Players, player)
	}
	switch {
	case m.Last().N == 0:
		s.Result = "No move has been made yet."
	case s.Status == engine.Scoring:
		s.Result = "Played, but not yet scored."
	case !over:
		s.Result = "Unfinished, in round " + strconv.Itoa(m.Game().Round()) + "."
	case len(s.Winners) == 0:
		s.Result = "Nobody won."
	default:
		s.Result = text.And(s.Winners) + " won."
	}
	m.Rules.(Teller).Review(n, s)
	overrides := Chapter{ID: "overrides", Title: "Overrides"}
	for _, step := range m.Overrides() {
		if step.N > 1 || step.Seat != engine.Anyone { // a game that was only scored opens with one
			move := m.PublicText(step, false)
			said := fmt.Sprintf("The table set a rule aside at move %d: %s [%s]", step.N, move, step.SetAside)
			plain := fmt.Sprintf("The table set a rule aside at move %d. %s", step.N, n.Voice.Echo(step, step.State(), false).Text)
			overrides.Claims = append(overrides.Claims, Claim{Kind: "override", Move: step.N, Text: said, Plain: plain})
		}
	}
	s.Add(overrides)
	return s
}

// Add adds the chapters that have something to say.
func (s *Story) Add(chapters ...Chapter) {
	for _, c := range chapters {
		if c.Table != nil && c.Table.Rows == nil {
			c.Table, c.Chart = nil, nil
		}
		if c.Claims != nil || c.Table != nil || c.Pictures != nil {
			c.Claims = append([]Claim{}, c.Claims...)
			s.Chapters = append(s.Chapters, c)
		}
	}
}

// ToRead is the chapters as a reader gets them, without what is only for the JSON.
func (s *Story) ToRead() (chapters []Chapter) {
	for _, c := range s.Chapters {
		if c.DataOnly {
			continue
		}
		c.Claims = slices.DeleteFunc(slices.Clone(c.Claims), func(claim Claim) bool { return claim.DataOnly })
		if s.OmitsMethod {
			c.Method = ""
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// Script is the story as a page to read.
func (s *Story) Script() (said scene.Script) {
	said.Tell(scene.Strong, s.Title)
	said.Say(s.Result)
	for _, p := range s.Players {
		switch {
		case p.Score != nil:
			said.Say(fmt.Sprintf("%s scored %d: %s.", p.Name, *p.Score, p.Detail))
		case p.Chips != nil:
			said.Say(fmt.Sprintf("%s: %s, %s.", p.Name, text.Count(*p.Chips, "chip"), p.Detail))
		case p.Detail != "":
			said.Say(p.Name + ": " + p.Detail + ".")
		}
	}
	for _, c := range s.ToRead() {
		if len(c.Claims) == 0 && c.Table == nil && c.Pictures[0].Extra {
			continue
		}
		said.Say("")
		said.Tell(scene.Strong, c.Title)
		for _, claim := range c.Claims {
			if !claim.Tabled {
				said.Add(scene.Message{Text: cmp.Or(claim.Plain, claim.Text), Detailed: claim.Text, Item: true})
			}
			if claim.Offer != "" {
				said.Restate(scene.Message{Text: "  " + claim.Offer})
			}
		}
		if c.Table != nil {
			said.Table(c.Table.Header, c.Table.Rows)
		}
		for _, p := range c.Pictures {
			if !p.Extra {
				said.Say(p.Caption)
				said.Draw(p.Grid)
			}
		}
		for _, note := range []string{c.Legend, c.Method} {
			if note != "" {
				said.Say(note)
			}
		}
	}
	return said
}
