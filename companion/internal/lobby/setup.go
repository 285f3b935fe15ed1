package lobby

import (
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// opener is what follows once a set-up has its answers.
type opener func(game.Answers) (session.Activity, error)

// withGame goes on with the game that the answers name, or else asks which of some it is.
func (l *Lobby) withGame(a game.Answers, among notation.Games, then opener) (session.Activity, error) {
	if a.Game(l.store.Games) != "" {
		return then(a)
	}
	q := &session.Question{Text: "Which game?"}
	for _, listed := range among {
		chosen := a.With(notation.KeyGame, string(listed.Name()))
		q.Offer(listed.Title()+": "+game.Of(listed).Blurb(), func() (session.Activity, error) { return then(chosen) })
	}
	return q, nil
}

// definition is the game that some answers name. No question could mend a bad flag, so that is refused here.
func (l *Lobby) definition(a game.Answers) (game.Definition, error) {
	header, err := a.Header(l.store.Games)
	if err != nil {
		return nil, err
	}
	return game.Of(header.Game), nil
}

// ask puts the first of some steps that applies. An answer that makes the game unplayable is refused.
func (l *Lobby) ask(a game.Answers, steps []game.Step, then opener) (session.Activity, error) {
	kind, err := l.definition(a)
	if err != nil {
		return nil, err
	}
	for i, step := range steps {
		asked := step(a)
		if asked == nil {
			continue
		}
		goOn := func(answered game.Answers) (session.Activity, error) { return l.ask(answered, steps[i+1:], then) }
		q := &session.Question{Title: kind.Title(), Text: asked.Text, Help: asked.Help}
		for _, option := range asked.Options {
			q.Offer(option.Label, func() (session.Activity, error) { return goOn(option.Answers) })
		}
		if asked.Read != nil {
			q.TypedLabel = "write it"
			q.Typed = func(line string) (session.Activity, error) { return goOn(asked.Read(line)) }
		}
		return q, nil
	}
	return then(a)
}

// pastGames is the latest real games. Set-up can do without any that can't be read.
func (l *Lobby) pastGames() []store.Summary {
	const mostRead = 200
	var past []store.Summary
	files, _ := l.store.Files()
	for _, file := range files[:min(len(files), mostRead)] {
		summary := l.store.Summarize(file)
		if summary.Error == nil && !summary.Practice {
			past = append(past, summary)
		}
	}
	return past
}

// askRegulars offers the people who have played together before, the latest first.
func (l *Lobby) askRegulars(past []store.Summary) game.Step {
	const mostOffered = 5
	return func(a game.Answers) *game.Question {
		q := &game.Question{Text: "Who is playing?", Read: a.WithTypedPlayers}
		offered := map[string]bool{}
		for _, summary := range past {
			company := companyOf(summary.Players)
			if offered[company] || len(offered) == mostOffered || game.Unnamed(summary.Players) {
				continue
			}
			withThem := a.WithPlayers(summary.Players...)
			_, err := withThem.Header(l.store.Games)
			if err == nil {
				offered[company] = true
				q.Offer(text.And(summary.Players), withThem)
			}
		}
		if q.Options == nil {
			return nil
		}
		q.Offer("Others: type their names", a)
		return q
	}
}

// companyOf is the same for the same people, however they sit.
func companyOf(players []string) string {
	var names []string
	for _, name := range players {
		names = append(names, text.Caseless(name))
	}
	slices.Sort(names)
	return strings.Join(names, "\n")
}

// askPictures offers the kept sets, if there are any and the game has a use for one.
func (l *Lobby) askPictures(kind game.Definition) game.Step {
	return func(a game.Answers) *game.Question {
		pictures := kind.Abilities().Pictures
		if pictures == nil || a.Pictures != nil || !pictures.Used(a) {
			return nil
		}
		q := &game.Question{Text: "Which pictures?", Help: `"tableside pictures add" keeps a set, and so does "keep as" in a game.`}
		for _, kept := range pictures.Kept(l.store.Dir) {
			withSet := a
			withSet.Pictures = kept.PictureSet
			q.Offer(kept.Name+": "+text.Count(kept.Count, "picture"), withSet)
		}
		if q.Options == nil {
			return nil
		}
		q.Offer("Others: name or deal them in the game", a)
		return q
	}
}

// askReady is the last question, so that any answer can still be taken back. It offers
// the coach if anyone is new to the game, and to share it.
func askReady(past []store.Summary, kind game.Definition) game.Step {
	return func(a game.Answers) *game.Question {
		newcomers := slices.DeleteFunc(a.Players(), func(name string) bool { return hasPlayed(past, kind, name) })
		q := &game.Question{Text: "Ready?", Help: "The coach explains each rule when it first matters. Sharing lets each player tap their own moves on a phone."}
		q.Offer("Start", a)
		if len(newcomers) > 0 && !a.Coach {
			coached := a
			coached.Coach = true
			q.Offer("Start with the coach, for "+text.And(newcomers), coached)
		}
		if !a.Share {
			shared := a
			shared.Share = true
			q.Offer("Start, and share it with phones", shared)
		}
		return q
	}
}

func hasPlayed(past []store.Summary, kind game.Definition, name string) bool {
	isThem := func(player string) bool { return text.Caseless(player) == text.Caseless(name) }
	return slices.ContainsFunc(past, func(summary store.Summary) bool {
		return summary.Game == kind.Name() && slices.ContainsFunc(summary.Players, isThem)
	})
}
