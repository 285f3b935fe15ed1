package companion

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/referee"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// PlayOptions is how to start a refereed game.
type PlayOptions struct {
	Setup
	Sitting
	NoSave bool
	Again  bool // the rematch of the latest real game
}

// Play referees a game at a real table.
func (c *Companion) Play(o PlayOptions) error {
	ready, err := c.prepare(o.Sitting)
	if err != nil {
		return err
	}
	if o.Again {
		return c.again(o, ready)
	}
	answers := o.answers()
	if o.Pictures != "" && answers.Game(c.store.Games) == "" {
		answers[notation.KeyGame] = string(square.Definition{}.Name())
	}
	if o.Players == "" && c.out.Attended() {
		if answers, err = c.setUp(answers, &ready); err != nil {
			return err
		}
		c.say("")
	}
	header, err := answers.Header(c.store.Games)
	if err != nil {
		return err
	}
	return c.begin(header, ready, o)
}

// begin plays a new game.
func (c *Companion) begin(header notation.Header, ready sitting, o PlayOptions) error {
	if _, pictured := header.Game.(square.Definition); pictured && ready.pictures != nil && !o.NoSave {
		if err := square.RememberPictures(header, ready.pictures, c.shelf()); err != nil {
			c.out.Notice(scene.Message{Tone: scene.Warning, Alert: true, Text: text.Sentence(err.Error()) + " Give --pictures again when you resume."})
		}
	}
	m, journal, err := c.store.Start(header, !o.NoSave)
	if err != nil {
		return err
	}
	ready.Journal = journal
	return c.sit(m, ready, o.Pictures)
}

// sit referees a match until the table leaves. A new real game starts with the
// pictures of the set in a file, if one is named.
func (c *Companion) sit(m *match.Match, ready sitting, file string) error {
	r := referee.New(m, ready.Sitting)
	if _, pictured := m.Rules.(square.Definition); ready.pictures != nil && !pictured {
		return fmt.Errorf("--pictures belongs to %s: leave it out", square.Definition{}.Title())
	}
	// A script may count on the cells that its file's pictures get in whole rows.
	_, notFile := os.Stat(file)
	given := ready.pictures != nil
	if ready.pictures = c.usePictures(m, ready.pictures, notFile == nil && !c.out.Attended()); given && !ready.Resumed && !m.Header.Practice() {
		ready.opening = new(square.Opening(m, ready.Seed))
	}
	stop, err := c.shareGame(r, ready)
	if err != nil {
		return err
	}
	defer stop()
	if ready.opening != nil {
		if err := r.Open(*ready.opening); err != nil {
			return fmt.Errorf("%s: %s", cmp.Or(file, "the pictures"), m.Explain(err))
		}
	}
	c.out.Run(r)
	return nil
}

// usePictures gives a game of Secret Square the set named, or else the one that it remembers.
func (c *Companion) usePictures(m *match.Match, set *pictures.Set, asListed bool) *pictures.Set {
	if _, pictured := m.Rules.(square.Definition); !pictured {
		return nil
	}
	set, err := square.UsePictures(m, set, c.shelf(), asListed)
	if err != nil {
		c.out.Notice(scene.Message{Tone: scene.Warning, Alert: true,
			Text: "This game's own set is not here, so I go by the catalogue unless you give --pictures: " + err.Error()})
	}
	return set
}

// PracticeOptions is how to start a game against the program. Players may give
// one name, or two: the person's, then the program's.
type PracticeOptions struct {
	PlayOptions
	// Partner is a level or a style for The Small Plot. For Secret Square it
	// is hider or seeker: what the program does in the first round.
	Partner string
	// Seekers names the people or teams who seek in Secret Square, while the program hides in every round.
	Seekers string
}

// steps is what a practice game asks. As in play, naming the players skips it.
func (o *PracticeOptions) steps() func(game.Definition) []game.Step {
	asks := o.Players == "" && o.Partner == ""
	return func(d game.Definition) []game.Step {
		if _, levelled := d.(plot.Definition); levelled && asks {
			return []game.Step{plot.AskLevel(&o.Partner)}
		}
		return nil
	}
}

// Practice plays a whole game on screen against the program.
func (c *Companion) Practice(o PracticeOptions) error {
	ready, err := c.prepare(o.Sitting)
	if err != nil {
		return err
	}
	answers := o.answers().With(notation.KeyPlayers, "")
	if o.Seekers != "" {
		return c.host(answers, ready, o)
	}
	if c.out.Attended() {
		if answers, err = c.out.SetUp(c.store.Games, answers, o.steps()); err != nil {
			return err
		}
	}
	names := notation.SplitNames(o.Players)
	if len(names) > 2 {
		return fmt.Errorf("a practice game has you and the program, not %d players: give one name", len(names))
	}
	answers[notation.KeyPlayers] = notation.Names(append(names, []string{"Player", "Robot"}[len(names):]...))
	header, err := answers.Header(c.store.Games)
	if err == nil {
		err = game.Of(header.Game).Practice(&header, o.Partner, ready.Seed)
	}
	if err != nil {
		return err
	}
	return c.begin(header, ready, o.PlayOptions)
}

// host starts a practice game in which the program hides for several Seekers.
func (c *Companion) host(answers game.Answers, ready sitting, o PracticeOptions) error {
	const mostSeekers = 7
	seekers, program := notation.SplitNames(o.Seekers), "Robot"
	for n := 2; notation.CheckName(program, seekers) != nil; n++ {
		program = fmt.Sprint("Robot ", n)
	}
	answers[notation.KeyGame] = cmp.Or(answers.Game(c.store.Games), string(square.Definition{}.Name()))
	kind, err := c.store.Games.Find(answers[notation.KeyGame])
	switch _, pictured := kind.(square.Definition); {
	case err != nil:
		return err
	case !pictured:
		return fmt.Errorf("--seekers belongs to %s: leave it out", square.Definition{}.Title())
	case o.Players != "" || o.Partner != "" && text.Fold(o.Partner) != "hider":
		return errors.New("with --seekers I hide in every round, and those named seek: leave out --players and --partner")
	case len(seekers) == 0 || len(seekers) > mostSeekers:
		return fmt.Errorf("--seekers takes 1 to %d names, not %d. More children can play in teams", mostSeekers, len(seekers))
	}
	header, err := answers.With(notation.KeyPlayers, notation.Names(append([]string{program}, seekers...))).Header(c.store.Games)
	if err != nil {
		return err
	}
	square.HostPractice(header, ready.Seed)
	return c.begin(header, ready, o.PlayOptions)
}
