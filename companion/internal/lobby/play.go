package lobby

import (
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// Play referees a game at a real table. Naming the players skips the set-up.
func (l *Lobby) Play(a game.Answers, o Options) (session.Activity, error) {
	a.Language = o.Language
	start := func(a game.Answers) (session.Activity, error) {
		header, err := a.Header(l.store.Games)
		if err != nil {
			return nil, err
		}
		return l.begin(newGame{Header: header}, a, o)
	}
	if a.Pictures != nil {
		a = l.meaning(a, game.HasPictures)
	}
	if !o.Ask || a.Players() != nil {
		return start(a)
	}
	return l.withGame(a, l.store.Games, func(a game.Answers) (session.Activity, error) {
		kind, err := l.definition(a)
		if err != nil {
			return nil, err
		}
		a.Language = o.Language.For(kind)
		setup := kind.Setup()
		p := preparing{lobby: l, kind: kind, past: l.pastGames(), served: o.Served, start: start}
		who := picker{
			language: a.Language, title: kind.Title(), fewest: setup.FewestPlayers, most: setup.MostPlayers,
			teams: hasTeams(kind),
		}
		who.then = func(names []string) (session.Activity, error) { return p.ready(withPlayers(a, names)) }
		return l.askPeople(who, p.past), nil
	})
}

// hasTeams reports whether a game's reports credit the members of a team.
func hasTeams(kind game.Definition) bool { return game.Reports(kind.Abilities()) }

// withPlayers gives the players made-up names if there are none.
func withPlayers(a game.Answers, names []string) game.Answers {
	if names == nil {
		return a.WithPlayers(game.Placeholders(a.Language)...)
	}
	return a.WithPlayers(names...)
}

// meaning names the first game that has an ability, unless the answers name one already.
func (l *Lobby) meaning(a game.Answers, has func(game.Abilities) bool) game.Answers {
	able := game.With(l.store.Games, has)
	if a.Game(l.store.Games) != "" || able == nil {
		return a
	}
	return a.With(notation.KeyGame, string(able[0].Name()))
}

// belongsElsewhere refuses a flag that needs an ability which the game lacks.
func (l *Lobby) belongsElsewhere(flag string, has func(game.Abilities) bool) error {
	return fmt.Errorf("%s belongs to %s: leave it out", flag, game.Titles(game.With(l.store.Games, has)))
}

// newGame is a game that is about to begin.
type newGame struct {
	notation.Header
	// opening is a first move that nobody has to enter, if there is one.
	opening *notation.Draft
	// asBefore means that it is set out just as the game before it was.
	asBefore bool
	// rematchOf names the saved game before it, if it is a rematch.
	rematchOf string
	// notices is what the table should be told first.
	notices scene.Script
}

// begin makes the referee for a new game. Nothing is saved until that starts.
func (l *Lobby) begin(next newGame, a game.Answers, o Options) (session.Activity, error) {
	refereeing := l.refereeing(a, o)
	refereeing.Rematch = next.asBefore && a.Pictures == nil
	refereeing.RematchOf = next.rematchOf
	refereeing.Notices = next.notices
	if a.Pictures != nil && !o.NoSave && game.HasPictures(game.Of(next.Game).Abilities()) {
		err := a.Pictures.Remember(l.store.Dir, next.Header)
		if err != nil {
			refereeing.Notices.Alert(scene.Warning, text.Sentence(err.Error())+" Give --pictures again when you resume.")
		}
	}
	m, journal, err := l.store.Start(next.Header, !o.NoSave)
	if err != nil {
		return nil, err
	}
	refereeing.Journal = journal
	notices, err := l.GivePictures(m, a.Pictures)
	if err != nil {
		return nil, err
	}
	refereeing.Notices.Add(notices...)
	r := referee.New(m, refereeing)
	switch {
	case a.Pictures != nil && !m.Header.Practice():
		err = r.LayOut(a.Pictures, o.Language)
	case next.opening != nil:
		err = r.Open(*next.opening)
	}
	if err != nil {
		return nil, fmt.Errorf("the pictures can't be laid out: %s", m.Explain(err))
	}
	return r, nil
}

func (l *Lobby) refereeing(a game.Answers, o Options) referee.Options {
	withChanges := func(finished *match.Match, a game.Answers) (session.Activity, error) {
		return l.changeRematch(finished, a, o)
	}
	return referee.Options{
		Store: l.store, Coach: a.Coach, Share: a.Share, SetOut: a.SetOut, Seed: o.Seed, WithChanges: withChanges,
		Scripted: !o.Ask && !o.Served && !a.Share,
	}
}

// GivePictures gives a match the set named or, for nil, the one that it remembers. The
// notices say so if that has gone.
func (l *Lobby) GivePictures(m *match.Match, named game.PictureSet) (notices scene.Script, err error) {
	pictures := game.Of(m.Rules).Abilities().Pictures
	switch {
	case named != nil && pictures == nil:
		return nil, l.belongsElsewhere("--pictures", game.HasPictures)
	case named != nil:
		named.Use(m)
	case pictures != nil:
		missing := pictures.Recall(l.store.Dir, m)
		if missing != nil {
			notices.Alert(scene.Warning, "This game's own set is not here, so I go by the catalogue unless you give --pictures: "+missing.Error())
		}
	}
	return notices, nil
}
