package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// Play referees a game at a real table. Naming the players skips the set-up.
func (l *Lobby) Play(a game.Answers, o Options) (session.Activity, error) {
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
		past := l.pastGames()
		first := []game.Step{l.askRegulars(past)}
		last := []game.Step{l.askPictures(kind), askReady(past, kind)}
		return l.ask(a, slices.Concat(first, kind.Setup(), last), start)
	})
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

// Practise starts a whole game on screen against the program.
func (l *Lobby) Practise(a game.Answers, o Options) (session.Activity, error) {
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
		practice := kind.Abilities().Practice
		switch {
		case practice == nil:
			return nil, fmt.Errorf("the program can't play %s", kind.Title())
		case a.Seekers != "" && !practice.TakesSeekers():
			return nil, l.belongsElsewhere("--seekers", game.HidesForSeekers)
		}
		start := func(a game.Answers) (session.Activity, error) {
			header, err := practice.Header(a.With(notation.KeyPlayers, people), o.Seed)
			if err != nil {
				return nil, err
			}
			return l.begin(newGame{Header: header}, a, o)
		}
		if !o.Ask || people != "" {
			return start(a)
		}
		return l.ask(a, practice.Setup(), start)
	}
	if !o.Ask {
		return withPractice(a)
	}
	return l.withGame(a, game.With(l.store.Games, game.Practises), withPractice)
}

// Again starts the rematch of the latest real game, of the kind that the answers name if they name one.
func (l *Lobby) Again(a game.Answers, o Options) (session.Activity, error) {
	var kind notation.Syntax
	if a.Value(notation.KeyGame) != "" {
		var err error
		kind, err = l.store.Games.Find(a.Value(notation.KeyGame))
		if err != nil {
			return nil, err
		}
	}
	summary, latest, err := l.latestReal(kind)
	if err != nil {
		return nil, err
	}
	next := newGame{rematchOf: summary.ID}
	next.Header, next.opening = game.Of(latest.Rules).Rematch(latest, o.Seed)
	return l.begin(next, a, o)
}

// latestReal is the game played last that is not practice, finished or not. kind may be nil.
func (l *Lobby) latestReal(kind notation.Syntax) (store.Summary, *match.Match, error) {
	files, err := l.store.Files()
	for _, file := range files {
		summary, m := l.store.Load(file)
		wanted := kind == nil || summary.Game == kind.Name()
		if wanted && summary.Error == nil && !summary.Practice {
			return summary, m, nil
		}
	}
	none := fmt.Errorf(`there is no saved game to play again: "tableside play" starts one`)
	if kind != nil {
		none = fmt.Errorf(`there is no saved game of %s to play again: "tableside play" starts one`, kind.Title())
	}
	return store.Summary{}, nil, cmp.Or(err, none)
}

// newGame is a game that is about to begin.
type newGame struct {
	notation.Header
	// opening is a first move that nobody has to enter, if there is one.
	opening *notation.Draft
	// rematchOf names the saved game before it, if it is a rematch.
	rematchOf string
}

// begin makes the referee for a new game. Nothing is saved until that starts.
func (l *Lobby) begin(next newGame, a game.Answers, o Options) (session.Activity, error) {
	refereeing := l.refereeing(a, o)
	refereeing.RematchOf = next.rematchOf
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
	if a.Pictures != nil && !m.Header.Practice() {
		next.opening = new(a.Pictures.Opening(m, o.Seed))
	}
	r := referee.New(m, refereeing)
	if next.opening == nil {
		return r, nil
	}
	err = r.Open(*next.opening)
	if err != nil {
		return nil, fmt.Errorf("the pictures can't be laid out: %s", m.Explain(err))
	}
	return r, nil
}

func (l *Lobby) refereeing(a game.Answers, o Options) referee.Options {
	return referee.Options{Store: l.store, Coach: a.Coach, Share: a.Share, Seed: o.Seed}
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
