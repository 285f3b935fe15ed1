// Package report is one player's report: their results in every game, and the
// questions that they asked in Secret Square. It states only what was recorded.
package report

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/review/measure"
	"example.com/tableside.git/companion/internal/games/secretsquare/syntax"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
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
	// Team is the player that they were a member of. Won and Score are then the team's.
	Team  string `json:"team,omitzero"`
	Won   *bool  `json:"won"`
	Score *int   `json:"score"`
	// The rest is for Secret Square alone.
	Track  secretsquare.Track `json:"track,omitzero"`
	Asking *Totals            `json:"asking,omitzero"`
	Asked  []Question         `json:"asked,omitzero"`

	name, title string
	hints       record.Hints
	setLost     bool // its own pictures can no longer be read
}

// Make reports on a player's games from a day on.
func Make(s store.Store, name string, since time.Time) (*Report, error) {
	games, err := survey(s, func(other string) bool { return text.Same(other, name) }, since)
	if err != nil {
		return nil, err
	}
	r := gather(name, games, since)
	if r.Name != "" {
		return r, nil
	}
	var known []string
	for _, game := range games {
		known = append(known, game.names...)
	}
	return nil, stranger(name, known)
}

// MakeAll reports on everyone who is wanted and has played from a day on, in the order of their names.
func MakeAll(s store.Store, wanted func(name string) bool, since time.Time) ([]*Report, error) {
	games, err := survey(s, wanted, since)
	if err != nil {
		return nil, err
	}
	played := map[string]bool{}
	for _, game := range games {
		for name := range game.parts {
			played[name] = played[name] || !game.Saved.Before(since)
		}
	}
	var reports []*Report
	for _, name := range slices.Sorted(maps.Keys(played)) {
		if played[name] {
			reports = append(reports, gather(name, games, since))
		}
	}
	return reports, nil
}

// surveyed is a saved game, with everyone's name and the part of each who is wanted, by their caseless name.
type surveyed struct {
	store.Summary
	names []string
	parts map[string]*Game
}

func survey(s store.Store, wanted func(name string) bool, since time.Time) ([]surveyed, error) {
	return store.Survey(s, func(sum store.Summary, m *match.Match) surveyed {
		game := surveyed{Summary: sum, parts: map[string]*Game{}}
		if sum.Error != nil {
			return game
		}
		for _, p := range peopleIn(m) {
			game.names = append(game.names, p.name)
			key := text.Caseless(p.name)
			if game.parts[key] != nil || !wanted(p.name) {
				continue
			}
			game.parts[key] = partOf(p, sum, m)
			if !sum.Saved.Before(since) {
				game.parts[key].listen(p, m, shelf.In(s.Dir).Recall)
			}
		}
		return game
	})
}

// gather makes a report, which has no name if the player is in none of the games.
func gather(name string, games []surveyed, since time.Time) *Report {
	r := &Report{History: []*Game{}, Unreadable: []string{}}
	r.Games = map[notation.GameName]*history.Figures{}
	key := text.Caseless(name)
	var theirs []store.Summary
	for _, game := range games {
		part := game.parts[key]
		if part != nil && r.Name == "" {
			r.Name = part.name
		}
		switch {
		case game.Saved.Before(since):
		case game.Error != nil:
			r.Unreadable = append(r.Unreadable, game.ID)
		case part != nil:
			r.History = append(r.History, part)
			theirs = append(theirs, game.Summary)
		}
	}
	if !since.IsZero() {
		r.Since = since.Format(time.DateOnly)
	}
	r.Pairs = slices.DeleteFunc(history.Count(theirs).Pairs, func(p *history.Pair) bool {
		return !text.Same(p.Players[0], name) && !text.Same(p.Players[1], name)
	})
	r.sumUp()
	return r
}

func stranger(name string, known []string) error {
	meant := text.DidYouMean(name, slices.Compact(slices.Sorted(slices.Values(known))))
	if meant != "" {
		return fmt.Errorf("nobody called %q is in a saved game.%s", text.Clip(name, text.MaxName), meant)
	}
	return fmt.Errorf(`nobody called %q is in a saved game: "tableside games" lists them, with their players`,
		text.Clip(name, text.MaxName))
}

// person is a player, or a member of the team in a seat.
type person struct {
	name   string
	seat   engine.Seat
	member bool
}

// peopleIn is everyone who can have a report from a game, the players first.
func peopleIn(m *match.Match) (people []person) {
	for seat, name := range m.Players() {
		people = append(people, person{name: name, seat: engine.Seat(seat)})
	}
	credit := func(seat engine.Seat, note notation.Note) {
		p := (person{note.Member, seat, true})
		if p.name != "" && seat != engine.Anyone && !slices.Contains(people, p) {
			people = append(people, p)
		}
	}
	for _, step := range m.Steps() {
		credit(step.Seat, step.Note)
	}
	for _, r := range m.Refusals() {
		credit(r.Seat, r.Note)
	}
	return people
}

func partOf(who person, sum store.Summary, m *match.Match) *Game {
	g := &Game{
		ID: sum.ID, Saved: sum.Saved, Game: sum.Game, Rules: sum.Rules, Practice: sum.Practice, Status: sum.Status,
		name: who.name, title: m.Rules.Title(),
	}
	if who.member {
		g.Team = m.Players()[who.seat]
	}
	checkHints := game.Of(m.Rules).Abilities().CheckedHints
	if checkHints != nil && sum.Seated != nil && !sum.Practice {
		all := checkHints(m)
		if all != nil {
			g.hints = all[who.seat]
		}
	}
	for _, result := range sum.Seated {
		if result.Name == m.Players()[who.seat] {
			g.Won, g.Score = &result.Won, result.Score
		}
	}
	return g
}

// listen adds the questions, if the game has any, read against the pictures that it was played with.
func (g *Game) listen(who person, m *match.Match, recall func(id string) (*pictures.Set, error)) {
	square, ok := m.Game().(*secretsquare.Game)
	if !ok {
		return
	}
	o := syntax.OptionsOf(m.Header)
	if o.SetID != "" {
		var err error
		o.Reader.Set, err = recall(o.SetID)
		g.setLost = err != nil
	}
	g.Track = square.Options().Track
	g.Asked = questionsOf(m, func(seat engine.Seat, note notation.Note) bool {
		return text.Same(note.Member, who.name) || !who.member && seat == who.seat
	})
	g.Asking = new(total(g.Asked))
}

func (r *Report) sumUp() {
	var asked []Question
	for _, g := range history.InOrder(r.History, func(g *Game) time.Time { return g.Saved }) {
		asked = append(asked, g.Asked...)
		if g.Won != nil && !g.Practice && g.Team == "" {
			r.Add(g.Game, store.Result{Won: *g.Won, Score: g.Score})
			r.Games[g.Game].AddHints(g.hints)
		}
	}
	r.Asking = total(asked)
	r.Unknown = r.unknown()
}

// squares is the games of Secret Square.
func (r *Report) squares() []*Game {
	return slices.DeleteFunc(slices.Clone(r.History), func(g *Game) bool { return g.Asking == nil })
}

// unknown says in sentences what the records can't tell, and why.
func (r *Report) unknown() []string {
	var countsOnly, inTeams, setsLost int
	gaps := map[measure.Gap]int{}
	for _, g := range r.squares() {
		if g.Team != "" {
			inTeams++
		}
		if g.setLost {
			setsLost++
		}
		if g.Track == secretsquare.TrackCounts {
			countsOnly++
		}
		for _, q := range g.Asked {
			gaps[q.gap]++
		}
	}
	notes := []string{}
	note := func(count int, noun, format string) {
		if count > 0 {
			notes = append(notes, fmt.Sprintf(format, text.Count(count, noun)))
		}
	}
	const notKnown = "For %s it is not known what was left or what went, since "
	note(countsOnly, "game",
		"In %s only counts were kept, so it is not known what each question ruled out, or whether a guess came too early.")
	note(gaps[measure.Box], "question", notKnown+measure.Box.Reason()+".")
	note(gaps[measure.Unlisted], "question", notKnown+measure.Unlisted.Reason()+".")
	note(gaps[measure.Overridden], "question", notKnown+measure.Overridden.Reason()+".")
	note(inTeams, "game", "In %s played in a team, only the questions credited to them by name are counted.")
	note(setsLost, "game", "The picture set of %s is missing, so questions about its own traits can't be told apart.")
	note(r.Asking.Kinds[untyped], "question", "The words of %s were not typed, so the kind is not known.")
	note(r.Asking.Kinds[question.NotKnown], "question",
		`The program could not tell the kind of %s, counted as "other". That is no fault of the asker's.`)
	return notes
}
