package lobby

import (
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/session"
)

// Practise starts a whole game on screen against the program.
func (l *Lobby) Practise(a game.Answers, o Options) (session.Activity, error) {
	a.Language = o.Language
	if a.Seekers != "" {
		a = l.meaning(a, game.HidesForSeekers)
	}
	// One name is no game yet, so the people are kept out of the header until the last.
	people := a.Value(notation.KeyPlayers)
	a = a.With(notation.KeyPlayers, "")
	withPractice := func(a game.Answers) (session.Activity, error) {
		kind, err := l.definition(a)
		if err != nil {
			return nil, err
		}
		a.Language = o.Language.For(kind)
		practice := kind.Abilities().Practice
		switch {
		case practice == nil:
			return nil, fmt.Errorf("the program can't play %s", kind.Title())
		case a.Seekers != "" && !practice.TakesSeekers():
			return nil, l.belongsElsewhere("--seekers", game.HidesForSeekers)
		}
		seat := func(people string) (session.Activity, error) {
			return l.askPractice(kind, a.With(notation.KeyPlayers, people), o)
		}
		if !o.Ask || people != "" || a.Seekers != "" || a.Partner != "" {
			return l.beginPractice(practice, a.With(notation.KeyPlayers, people), o)
		}
		who := picker{language: a.Language, title: kind.Title(), fewest: 1, most: 1}
		if practice.TakesSeekers() {
			who.most = kind.Setup().MostPlayers - 1
			who.teams = hasTeams(kind)
		}
		who.then = func(names []string) (session.Activity, error) {
			if len(names) <= 1 {
				return seat(notation.Names(names))
			}
			several := a
			several.Seekers = notation.Names(names)
			return l.beginPractice(practice, several, o)
		}
		return l.askPeople(who, l.pastGames()), nil
	}
	if !o.Ask {
		return withPractice(a)
	}
	return l.withGame(a, game.With(l.store.Games, game.Practises), withPractice)
}

// askPractice asks what is left, once the one person who plays is known.
func (l *Lobby) askPractice(kind game.Definition, a game.Answers, o Options) (session.Activity, error) {
	practice := kind.Abilities().Practice
	return ask(kind, a, practice.Setup(), func(a game.Answers) (session.Activity, error) {
		return l.beginPractice(practice, a, o)
	})
}

func (l *Lobby) beginPractice(practice game.Practice, a game.Answers, o Options) (session.Activity, error) {
	header, err := practice.Header(a, o.Seed)
	if err != nil {
		return nil, err
	}
	return l.begin(newGame{Header: header}, a, o)
}
