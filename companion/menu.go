package companion

import (
	"errors"
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// ErrNoTerminal is Menu's answer when nobody is there to choose.
var ErrNoTerminal = errors.New("the menu needs a terminal")

// Menu asks what to do, and does it.
func (c *Companion) Menu() error {
	if !c.out.Attended() {
		return ErrNoTerminal
	}
	q := prompts.Question{Text: "What would you like to do?", Help: `Run "tableside --help" for every command.`}
	var actions []func() error
	offer := func(option string, action func() error) {
		q.Options, actions = append(q.Options, option), append(actions, action)
	}
	resume := func() error { return c.Resume(ResumeOptions{}) }
	open, _, _ := c.store.Unfinished(1)
	if len(open) > 0 {
		offer("Resume a game", resume)
	}
	offer("Play: referee a game at the table", func() error { return c.Play(PlayOptions{}) })
	if latest, err := c.latestReal(nil); err == nil {
		// It is always second, so that the same two keys start it.
		next, _ := game.Of(latest.Rules).Rematch(latest, 0)
		q.Options = slices.Insert(q.Options, 1, "Again: "+latest.Rules.Title()+" with "+text.And(next.Players))
		actions = slices.Insert(actions, 1, func() error { return c.Play(PlayOptions{Again: true}) })
	}
	offer("Score The Small Plot", func() error { return c.Score(ScoreOptions{}) })
	offer("Learn a game", func() error { return c.Learn(LearnOptions{}) })
	offer("Practise against the program", func() error { return c.Practice(PracticeOptions{}) })
	offer("Print a kit to play with", c.printAsked)
	offer("Solve puzzles of The Small Plot", func() error { return c.Puzzle(PuzzleOptions{}) })
	offer("Stats: wins and scores", func() error { return c.Stats(false) })
	if len(open) == 0 {
		offer("Resume a game (none is unfinished)", resume)
	}
	i, err := c.choose(q)
	if err != nil {
		return err
	}
	return actions[i]()
}

func (c *Companion) printAsked() error {
	answers, err := c.out.SetUp(c.store.Games, game.Answers{}, nil)
	if err != nil {
		return err
	}
	return c.Print(PrintOptions{Setup: Setup{Game: answers[notation.KeyGame]}})
}
