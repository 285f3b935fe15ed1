// Package report is one player's report: their results in every game, and the
// questions that they asked in Secret Square. It states only what was recorded.
package report

import (
	"fmt"
	"slices"
	"time"

	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/secretsquare"
)

// Report is the JSON of stats with a name. Its field names are a contract.
type Report struct {
	history.Player
	Since string `json:"since,omitzero"`
	// Asking is over all their games of Secret Square, finished or not.
	Asking Totals `json:"asking"`
	// History has the earliest game first.
	History []*Game         `json:"history"`
	Pairs   []*history.Pair `json:"pairs"`
	// Unknown says what the records can't tell.
	Unknown    []string `json:"unknown"`
	Unreadable []string `json:"unreadable"`
}

// Game is the player's part in one game.
type Game struct {
	ID       string            `json:"id"`
	Saved    time.Time         `json:"saved"`
	Game     notation.GameName `json:"game"`
	Rules    string            `json:"rules,omitzero"`
	Practice bool              `json:"practice"`
	Status   engine.Status     `json:"status"`
	// Team is the player for whom they played as a member.
	Team  string `json:"team,omitzero"`
	Won   *bool  `json:"won"`
	Score *int   `json:"score"`
	// The rest is for Secret Square alone.
	Track  secretsquare.Track `json:"track,omitzero"`
	Asking *Totals            `json:"asking,omitzero"`
	Asked  []Question         `json:"asked,omitzero"`

	name, title string
}

// Make reports on a player's games from a day on.
func Make(s store.Store, name string, since time.Time) (*Report, error) {
	type read struct {
		store.Summary
		names []string
		part  *Game
	}
	games, err := store.Survey(s, func(sum store.Summary, m *match.Match) read {
		if sum.Error != nil {
			return read{Summary: sum}
		}
		return read{sum, namesIn(m), partOf(name, sum, m, !sum.Saved.Before(since))}
	})
	if err != nil {
		return nil, err
	}
	r := &Report{Player: history.Player{Games: map[notation.GameName]*history.Figures{}}, History: []*Game{}, Unreadable: []string{}}
	var known []string
	var theirs []store.Summary
	for _, game := range games {
		if known = append(known, game.names...); game.part != nil && r.Name == "" {
			r.Name = game.part.name
		}
		switch {
		case game.Saved.Before(since):
		case game.Error != nil:
			r.Unreadable = append(r.Unreadable, game.ID)
		case game.part != nil:
			r.History, theirs = append(r.History, game.part), append(theirs, game.Summary)
		}
	}
	if r.Name == "" {
		return nil, stranger(name, known)
	}
	if !since.IsZero() {
		r.Since = since.Format(time.DateOnly)
	}
	r.Pairs = slices.DeleteFunc(history.Count(theirs).Pairs, func(p *history.Pair) bool { return !same(p.Players[0], name) && !same(p.Players[1], name) })
	r.sumUp()
	return r, nil
}

func same(a, b string) bool { return text.Caseless(a) == text.Caseless(b) }

func stranger(name string, known []string) error {
	if meant := text.DidYouMean(name, slices.Compact(slices.Sorted(slices.Values(known)))); meant != "" {
		return fmt.Errorf("nobody called %q is in a saved game.%s", text.Clip(name, text.MaxName), meant)
	}
	return fmt.Errorf(`nobody called %q is in a saved game: "tableside games" lists them, with their players`, text.Clip(name, text.MaxName))
}

// namesIn is everyone who can have a report from a game.
func namesIn(m *match.Match) []string { return m.Players() }

// partOf is nil for someone who had no part. Questions are read only if they are wanted.
func partOf(name string, sum store.Summary, m *match.Match, wanted bool) *Game {
	seat := engine.Seat(slices.IndexFunc(m.Players(), func(p string) bool { return same(p, name) }))
	if seat < 0 {
		return nil
	}
	g := &Game{ID: sum.ID, Saved: sum.Saved, Game: sum.Game, Rules: sum.Rules, Practice: sum.Practice, Status: sum.Status, name: m.Players()[seat], title: m.Rules.Title()}
	for _, result := range sum.Seated {
		if result.Name == m.Players()[seat] {
			g.Won, g.Score = &result.Won, result.Score
		}
	}
	if square, ok := m.Game().(*secretsquare.Game); ok && wanted {
		g.Track = square.Options().Track
		g.Asked = questionsOf(m, &syntax.OptionsOf(m.Header).Reader, func(step *match.Step) bool { return step.Seat == seat })
		g.Asking = new(total(g.Asked))
	}
	return g
}

func (r *Report) sumUp() {
	var asked []Question
	for _, g := range history.InOrder(r.History, func(g *Game) time.Time { return g.Saved }) {
		if asked = append(asked, g.Asked...); g.Won != nil && !g.Practice {
			r.Add(g.Game, store.Result{Won: *g.Won, Score: g.Score})
		}
	}
	r.Asking = total(asked)
	r.Unknown = r.unknown()
}

// squares is the games of Secret Square.
func (r *Report) squares() []*Game {
	return slices.DeleteFunc(slices.Clone(r.History), func(g *Game) bool { return g.Asking == nil })
}

func (r *Report) unknown() []string {
	countsOnly, unmarked := 0, 0
	for _, g := range r.squares() {
		if g.Track == secretsquare.TrackCounts {
			countsOnly++
			continue
		}
		for _, q := range g.Asked {
			if q.Left == nil || q.RuledOut == nil && (q.Answer == "yes" || q.Answer == "no") {
				unmarked++
			}
		}
	}
	notes := []string{}
	note := func(count int, noun, format string) {
		if count > 0 {
			notes = append(notes, fmt.Sprintf(format, text.Count(count, noun)))
		}
	}
	note(countsOnly, "game", "In %s only counts were kept, so it is not known what each question ruled out, or whether a guess came too early.")
	note(unmarked, "question", "For %s it is not known what was left or what went, since an answer in that round was recorded without its squares.")
	note(r.Asking.Kinds[untyped], "question", "The words of %s were not typed, so the kind is not known.")
	note(r.Asking.Kinds[question.NotKnown], "question", `The program could not tell the kind of %s, counted as "other". That is no fault of the asker's.`)
	return notes
}
