// Package results looks back over all the saved games, for the terminal and the home page alike.
package results

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Scope is whose games to count, and from when.
type Scope struct {
	Store store.Store
	Since time.Time
	// Group, if not nil, keeps to its members.
	Group *groups.Group
}

// Within keeps a scope to a saved group, unless the name is empty.
func (s Scope) Within(name string) (Scope, error) {
	if name == "" {
		return s, nil
	}
	group, err := groups.In(s.Store.Dir).Find(name)
	s.Group = &group
	return s, err
}

func (s Scope) takesIn(name string) bool { return s.Group == nil || s.Group.Has(name) }

// Stats is the JSON of the stats command. Its field names are a contract.
type Stats struct {
	history.Stats
	Askers []*Asker `json:"askers"`
	since  time.Time
}

// Asker is someone who has asked a question in any game: finished or not, real or practice, alone or in a team.
type Asker struct {
	Name      string `json:"name"`
	Games     int    `json:"games"`
	Questions int    `json:"questions"`
}

// Reporting is that of the first game which has any, or nil.
func (s Scope) Reporting() game.Reporting {
	able := game.With(s.Store.Games, game.Reports)
	if able == nil {
		return nil
	}
	return game.Of(able[0]).Abilities().Reports
}

// counted is a saved game, with a name for each question in it, and each seat's hints.
type counted struct {
	store.Summary
	asked []string
	hints []record.Hints
}

func count(summary store.Summary, m *match.Match) counted {
	c := counted{Summary: summary}
	if summary.Error != nil {
		return c
	}
	abilities := game.Of(m.Rules).Abilities()
	if abilities.Reports != nil {
		c.asked = abilities.Reports.Asked(m)
	}
	if abilities.CheckedHints != nil && summary.Seated != nil && !summary.Practice {
		c.hints = abilities.CheckedHints(m)
	}
	return c
}

// Count reads every saved game once.
func (s Scope) Count() (Stats, error) {
	games, err := store.Survey(s.Store, count)
	if err != nil {
		return Stats{}, err
	}
	games = slices.DeleteFunc(games, func(g counted) bool {
		involved := s.Group == nil || g.Error != nil || slices.ContainsFunc(slices.Concat(g.Players, g.asked), s.takesIn)
		return g.Saved.Before(s.Since) || !involved
	})
	var summaries []store.Summary
	for _, g := range games {
		summaries = append(summaries, g.Summary)
	}
	stats := Stats{Stats: history.Count(summaries), Askers: s.askers(games), since: s.Since}
	for _, g := range games {
		stats.AddHints(g.Summary, g.hints)
	}
	stats.Players = slices.DeleteFunc(stats.Players, func(p *history.Player) bool { return !s.takesIn(p.Name) })
	stats.Pairs = slices.DeleteFunc(stats.Pairs, func(p *history.Pair) bool {
		return !s.takesIn(p.Players[0]) || !s.takesIn(p.Players[1])
	})
	return stats, nil
}

func (s Scope) askers(games []counted) []*Asker {
	byName := map[string]*Asker{}
	for _, g := range games {
		inThisGame := map[*Asker]bool{}
		for _, name := range g.asked {
			key := text.Caseless(name)
			asker := cmp.Or(byName[key], &Asker{Name: name})
			byName[key] = asker
			asker.Questions++
			if !inThisGame[asker] {
				inThisGame[asker] = true
				asker.Games++
			}
		}
	}
	askers := []*Asker{}
	for _, key := range slices.Sorted(maps.Keys(byName)) {
		if s.takesIn(byName[key].Name) {
			askers = append(askers, byName[key])
		}
	}
	return askers
}

// Script is the stats in tables.
func (s Stats) Script() scene.Script {
	said := s.Tables()
	var rows [][]string
	for _, asker := range s.Askers {
		rows = append(rows, []string{asker.Name, strconv.Itoa(asker.Games), strconv.Itoa(asker.Questions)})
	}
	if rows != nil {
		said.Table([]string{"asker", "games", "questions"}, rows)
		said.Say("Questions and guesses count in every game, finished or not, practice too.\n")
	}
	finished := text.Count(s.Finished, "finished game")
	if !s.since.IsZero() {
		finished += " since " + s.since.Format(time.DateOnly)
	}
	said.Say(fmt.Sprintf("%s. Not counted in wins: %d unfinished, %d practice.", finished, s.Unfinished, s.Practice))
	return said
}

// Sheet is the players' and the pairs' rows, and then one for each asker.
func (s Stats) Sheet() history.Sheet {
	sheet := s.Stats.Sheet()
	sheet.Widen("games_asked_in", "questions")
	for _, asker := range s.Askers {
		sheet.Add(history.Row{
			"row": "asker", "player": asker.Name, "games_asked_in": asker.Games, "questions": asker.Questions,
		})
	}
	return sheet
}

// Names is everyone who is in the stats, in order.
func (s Stats) Names() []string {
	byKey := map[string]string{}
	for _, p := range s.Players {
		byKey[text.Caseless(p.Name)] = p.Name
	}
	for _, asker := range s.Askers {
		byKey[text.Caseless(asker.Name)] = asker.Name
	}
	var names []string
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		names = append(names, byKey[key])
	}
	return names
}

// Reports is everyone's report. absent names the members of the group who have played no game.
func (s Scope) Reports() (reports []game.PlayerReport, absent []string, err error) {
	reports, err = s.Reporting().OnAll(s.Store, s.takesIn, s.Since)
	if err != nil {
		return nil, nil, err
	}
	if reports == nil {
		return nil, nil, errors.New("there is nobody to report on: none of them is in a saved game of that time")
	}
	if s.Group == nil {
		return reports, nil, nil
	}
	for _, member := range s.Group.Members {
		isTheirs := func(r game.PlayerReport) bool { return text.Same(r.Whose(), member) }
		if !slices.ContainsFunc(reports, isTheirs) {
			absent = append(absent, member)
		}
	}
	return reports, absent, nil
}
