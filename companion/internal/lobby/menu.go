package lobby

import (
	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/text"
)

// Errands is what the menu offers that is no session, and that its caller does once the menu is over.
type Errands struct {
	Print func(notation.GameName)
	Stats func()
	Share func()
}

// Menu asks what to do. With no saved game it has five things, and More. Each starts with
// its command's name, which is all that need be typed for it.
func (l *Lobby) Menu(o Options, errands Errands) session.Activity {
	q := &session.Question{
		Text: "What would you like to do?", Help: `"tableside help" has the commands that go straight there.`,
	}
	nothing := game.Answers{}
	resume := func() (session.Activity, error) { return l.ResumeLatest(Resuming{Options: o}) }
	play := func() (session.Activity, error) { return l.Play(nothing, o) }
	const playLabel = "Play: referee a game at the table"

	// The rematch is always second, so that the same two keys start it.
	unfinished, _, _ := l.store.Unfinished(1)
	if len(unfinished) > 0 {
		q.Offer("Resume a game", resume)
	} else {
		q.Offer(playLabel, play)
	}
	_, latest, err := l.latestReal(nil)
	if err == nil {
		next, _ := game.Of(latest.Rules).Rematch(latest, 0)
		label := "Again: " + latest.Rules.Title() + " with " + text.And(next.Players)
		q.Offer(label, func() (session.Activity, error) { return l.Again(nothing, o) })
	}
	if len(unfinished) > 0 {
		q.Offer(playLabel, play)
	}

	scored := game.Titles(game.With(l.store.Games, game.Scores))
	q.Offer("Score a game of "+scored, func() (session.Activity, error) { return l.Score(nothing, o) })
	q.Offer("Learn a game", func() (session.Activity, error) { return l.Learn(Learning{Options: o}) })
	q.Offer("Practice: play with "+game.Program, func() (session.Activity, error) { return l.Practise(nothing, o) })
	q.Offer("Share: do all of this from phones", lastly(errands.Share))

	more := l.moreMenu(o, errands)
	moreLabel := "More: print, puzzles, stats"
	if len(unfinished) == 0 {
		more.Offer("Resume a game (none is unfinished)", resume)
		moreLabel += ", resume"
	}
	q.Offer(moreLabel, func() (session.Activity, error) { return more, nil })
	return q
}

// moreMenu is what is rarely wanted.
func (l *Lobby) moreMenu(o Options, errands Errands) *session.Question {
	q := &session.Question{Text: "What else?", Help: `"tableside help more" has every command.`}
	printKit := func(a game.Answers) (session.Activity, error) {
		errands.Print(notation.GameName(a.Value(notation.KeyGame)))
		return session.Stop()
	}
	q.Offer("Print a kit to play with", func() (session.Activity, error) {
		return l.withGame(game.Answers{}, game.With(l.store.Games, game.Prints), printKit)
	})
	q.Offer("Solve puzzles", func() (session.Activity, error) { return l.Puzzles("", PuzzleNumber(o.Seed)) })
	q.Offer("Stats: wins and scores", lastly(errands.Stats))
	return q
}

// lastly is an option that ends the menu with an errand.
func lastly(errand func()) func() (session.Activity, error) {
	return func() (session.Activity, error) {
		errand()
		return session.Stop()
	}
}
