package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Tally is the running count of one sitting. It reads the saved games once, at the
// first result, and adds each rematch itself.
type Tally struct {
	earlier map[company]*run
	current *match.Match
}

// company is a game and just these players, in any seats.
type company struct {
	game    notation.GameName
	players string
}

func companyOf(game notation.GameName, results []store.Result) company {
	var names []string
	for _, r := range results {
		names = append(names, text.Caseless(r.Name))
	}
	slices.Sort(names)
	return company{game, strings.Join(names, "\n")}
}

// run is the games of one company.
type run struct {
	played, together int
	wins             map[string]int
}

func (r *run) add(results []store.Result) {
	r.played++
	if !slices.ContainsFunc(results, func(r store.Result) bool { return !r.Won }) {
		r.together++
	}
	for _, result := range results {
		if result.Won {
			r.wins[text.Caseless(result.Name)]++
		}
	}
}

func (t *Tally) add(game notation.GameName, results []store.Result) {
	key := companyOf(game, results)
	if t.earlier[key] == nil {
		t.earlier[key] = &run{wins: map[string]int{}}
	}
	t.earlier[key].add(results)
}

// Line is the tally with a match's result, or "" unless that is a real game and its
// players have finished one before. file is where the match is saved, if it is.
func (t *Tally) Line(s store.Store, m *match.Match, file string, l language.Language) string {
	results := store.Results(m)
	if results == nil || m.Header.Practice() {
		return ""
	}
	if t.earlier == nil {
		t.earlier = map[company]*run{}
		games, _ := s.Summaries() // a result is shown with or without its tally
		own := s.Holds(file)
		for _, game := range games {
			if game.Seated != nil && game.Error == nil && !game.Practice && (!own || game.ID != store.ID(file)) {
				t.add(game.Game, game.Seated)
			}
		}
	} else if t.current != m {
		t.add(t.current.Rules.Name(), store.Results(t.current))
	}
	t.current = m
	before := t.earlier[companyOf(m.Rules.Name(), results)]
	if before == nil {
		return ""
	}
	// The result is not added for good, as it may yet be undone.
	now := run{before.played, before.together, maps.Clone(before.wins)}
	now.add(results)
	return now.sentence(results, l)
}

func (r run) sentence(players []store.Result, l language.Language) string {
	wins := func(p store.Result) int { return r.wins[text.Caseless(p.Name)] }
	slices.SortFunc(players, func(a, b store.Result) int { return cmp.Or(wins(b)-wins(a), cmp.Compare(a.Name, b.Name)) })
	var parts []string
	for _, p := range players {
		parts = append(parts, fmt.Sprintf("%s %d", p.Name, wins(p)))
	}
	line := l.T("Wins in your %d games: %s", r.played, strings.Join(parts, ", "))
	if r.together > 0 {
		line += " " + l.T("(%d together)", r.together)
	}
	return line + "."
}
