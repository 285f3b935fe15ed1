package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// Again starts the rematch of the latest real game, of the kind that the answers name if they
// name one. Any other answer changes the rematch.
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
	next, err := changed(rematchOf(latest, o), a)
	if err != nil {
		return nil, err
	}
	next.rematchOf = summary.ID
	return l.begin(next, a, o)
}

// AgainAfter starts the rematch of a saved game, or with changes its set-up. A game that can
// still go on keeps its address.
func (l *Lobby) AgainAfter(id string, withChanges bool, o Options) (session.Activity, error) {
	summary, before, err := l.Saved(id)
	if err != nil {
		return nil, err
	}
	if withChanges && !summary.Practice {
		return l.changeRematch(before, game.Answers{}, o)
	}
	next := rematchOf(before, o)
	if summary.Status == engine.Finished {
		next.rematchOf = id
	}
	return l.begin(next, game.Answers{}, o)
}

func rematchOf(before *match.Match, o Options) (next newGame) {
	next.Header, next.opening = game.Of(before.Rules).Rematch(before, o.Seed)
	next.asBefore = true
	return next
}

// changeRematch is a rematch's set-up, which starts from what there is to change.
func (l *Lobby) changeRematch(before *match.Match, sitting game.Answers, o Options) (session.Activity, error) {
	usual := rematchOf(before, o)
	start := func(a game.Answers) (session.Activity, error) {
		header, err := a.Header(l.store.Games)
		if err != nil {
			return nil, err
		}
		return l.begin(usual.with(header), a, o)
	}
	// The way to play is asked anew.
	sitting.Language = o.Language.For(before.Rules)
	sitting.Values = game.AnswersOf(usual.Header).With(notation.KeyTrack, "").Values
	p := preparing{lobby: l, kind: game.Of(before.Rules), past: l.pastGames(), served: o.Served, start: start}
	return p.change(sitting)
}

// changed is a rematch with some values of its header given anew. One of the others that no
// longer fits is left out, and the table is told.
func changed(usual newGame, changes game.Answers) (newGame, error) {
	games := notation.Games{usual.Game}
	before := game.AnswersOf(usual.Header)
	a := game.Answers{Values: changes.Values}.With(notation.KeyGame, before.Value(notation.KeyGame))
	if a.Players() == nil {
		a = a.WithPlayers(usual.Players...)
	}
	// A value may need another that comes from the game before, so all are tried together first.
	all := a
	for _, key := range usual.Game.Keys() {
		all = all.With(key, cmp.Or(a.Value(key), before.Value(key)))
	}
	header, whole := all.Header(games)
	if whole == nil {
		return usual.with(header), nil
	}
	header, err := a.Header(games)
	if err != nil {
		return newGame{}, whole
	}
	var notices scene.Script
	for _, key := range usual.Game.Keys() {
		tried := a.With(key, all.Value(key))
		fuller, misfit := tried.Header(games)
		if misfit != nil {
			notices.Alert(scene.Warning, fmt.Sprintf("The last game's %s: %s does not fit this one, and is left out.",
				key, all.Value(key)))
			continue
		}
		a, header = tried, fuller
	}
	next := usual.with(header)
	next.notices = notices
	return next, nil
}

// with is a rematch under another header. It opens with the same move if that still can be made.
func (g newGame) with(header notation.Header) newGame {
	g.asBefore = maps.Equal(game.AnswersOf(g.Header).Values, game.AnswersOf(header).Values)
	g.Header = header
	if g.opening == nil {
		return g
	}
	trial, err := match.New(header)
	if err != nil || trial.Try(*g.opening) != nil {
		g.opening = nil
	}
	return g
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
	none := errors.New(`there is no saved game to play again: "tableside play" starts one`)
	if kind != nil {
		none = fmt.Errorf(`there is no saved game of %s to play again: "tableside play" starts one`, kind.Title())
	}
	return store.Summary{}, nil, cmp.Or(err, none)
}
