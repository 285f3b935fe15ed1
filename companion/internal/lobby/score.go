package lobby

import (
	"errors"
	"fmt"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/engine"
)

// Score asks for the end of a game that nobody tracked, and works out its result.
func (l *Lobby) Score(a game.Answers, o Options) (session.Activity, error) {
	a, scoring, err := l.scoring(a)
	if err != nil {
		return nil, err
	}
	a = scoring.Implied(a)
	start := func(a game.Answers) (session.Activity, error) {
		if o.Served {
			return l.beginScoring(a, scoring, o)
		}
		m, err := l.Untracked(a)
		if err != nil {
			return nil, err
		}
		refereeing := referee.Options{ScoreOnly: true}
		if !o.NoSave {
			refereeing.Store = l.store // for the running tally
		}
		sheet := &scoreSheet{Referee: referee.New(m, refereeing), lobby: l, match: m, options: o}
		return sheet, sheet.Open(scoring.Opening())
	}
	if !o.Ask || a.Players() != nil {
		return start(a)
	}
	kind, err := l.definition(a)
	if err != nil {
		return nil, err
	}
	who := picker{title: kind.Title(), fewest: kind.Setup().FewestPlayers, most: kind.Setup().MostPlayers}
	who.then = func(names []string) (session.Activity, error) {
		return ask(kind, withPlayers(a, names), scoring.Setup(), start)
	}
	return l.askPeople(who, l.pastGames()), nil
}

// beginScoring saves each answer as it comes, since nobody leaves a table that is served.
func (l *Lobby) beginScoring(a game.Answers, scoring game.Scoring, o Options) (session.Activity, error) {
	header, err := a.Header(l.store.Games)
	if err != nil {
		return nil, err
	}
	return l.begin(newGame{Header: header, opening: new(scoring.Opening())}, a, o)
}

// scoring names the game that can be scored, and gives its way of doing that.
func (l *Lobby) scoring(a game.Answers) (game.Answers, game.Scoring, error) {
	able := game.With(l.store.Games, game.Scores)
	if able == nil {
		return a, nil, errors.New("no game can be scored without being tracked")
	}
	return a.With(notation.KeyGame, string(able[0].Name())), game.Of(able[0]).Abilities().Scoring, nil
}

// Untracked is a new match with no move made, and nothing saved.
func (l *Lobby) Untracked(a game.Answers) (*match.Match, error) {
	header, err := a.Header(l.store.Games)
	if err != nil {
		return nil, err
	}
	return match.New(header)
}

// scoreSheet is a referee whose game is saved only once it has its result, so that one
// left half scored leaves nothing to resume.
type scoreSheet struct {
	*referee.Referee
	lobby   *Lobby
	match   *match.Match
	options Options
}

// Leave implements session.Activity.
func (s *scoreSheet) Leave() error {
	finished := s.match.Game().Status() == engine.Finished
	if !finished && !s.options.Ask && !s.Reply.Quit {
		return errors.New("the input ended before the score was complete: answer each question, or give --secret and --pile for each player")
	}
	if !finished || s.options.NoSave {
		return nil
	}
	path, err := s.lobby.KeepScored(s.match)
	if err != nil {
		return err
	}
	s.Reply.Said.Add(s.lobby.KeptNotice(path)...)
	return nil
}

// KeptNotice says that a scored game was saved, and how to take it out again.
func (l *Lobby) KeptNotice(path string) (said scene.Script) {
	said.Command("Saved, and counted in stats. To take it out:", "tableside delete "+l.store.Argument(path))
	return said
}

// KeepScored saves a scored game whole.
func (l *Lobby) KeepScored(scored *match.Match) (path string, err error) {
	header, steps := game.Of(scored.Rules).Abilities().Scoring.ToKeep(scored)
	header.Saved = now()
	m, err := match.New(header)
	if err != nil {
		return "", err
	}
	lines := header.String()
	for _, step := range steps {
		change, err := m.Enter(notation.DraftOf(step.Signed()), match.Source{ToSave: true})
		if err != nil {
			return "", err
		}
		lines += change.Line + "\n"
	}
	journal := l.store.Begin(header.Game.Name(), header.Saved, lines)
	defer journal.Close()
	err = journal.Sync().Err
	if err != nil {
		return "", fmt.Errorf("the result is NOT SAVED: %w: %s", err, journal.Path())
	}
	return journal.Path(), nil
}
