// Package companion is everything that tableside does, one method for each
// command. Options hold values as they are typed, and are checked here.
package companion

import (
	"errors"
	"io"
	"strings"

	"example.com/tableside.git/companion/internal/front/terminal"
	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// games is the only list of games.
var games = game.List(square.Definition{}, plot.Definition{})

// able is the first game that has an ability. The list has one for each ability that a command rests on.
func able(has func(game.Abilities) bool) game.Definition { return game.Of(game.With(games, has)[0]) }

// Companion is one run of the program. End it with Finish.
type Companion struct {
	in    io.Reader
	out   *terminal.Terminal
	store *store.Store // a pointer keeps Companion comparable, which is part of its API
	lobby *lobby.Lobby
	// reported is true once a command has put its own failure in its JSON.
	reported bool
	// language is that of Secret Square and of the pages. languageGiven is false if nobody chose it.
	language      language.Language
	languageGiven bool
}

// New makes a companion on the given streams, with the user's own saved games.
func New(in io.Reader, out, errs io.Writer, look prompts.Options) *Companion {
	saved := store.Default()
	saved.Games = games
	return &Companion{in: in, out: terminal.New(prompts.New(in, out, errs, look)), store: &saved, lobby: lobby.New(saved)}
}

// The exit codes.
const (
	exitFine       = 0
	exitRuleBroken = 1
	exitUnreadable = 2 // also bad usage
)

// Finish reports a command's error, as JSON if that was asked for, puts the
// terminal back and returns the exit code.
func (c *Companion) Finish(err error, asJSON bool) int {
	if errors.Is(err, prompts.ErrQuit) {
		err = nil
	}
	switch {
	case err == nil || c.reported:
	case asJSON:
		_ = record.Encoder(c.out).Encode(record.Report{Error: record.ProblemOf(err, 0, nil)})
	default:
		c.out.Alert(prompts.Normal, "tableside: "+err.Error())
	}
	closeErr := c.out.Close()
	if closeErr != nil && err == nil && !c.out.Attended() {
		c.out.Alert(prompts.Normal, "tableside: can't write the output: "+text.Clean(store.Cause(closeErr).Error()))
		return exitUnreadable
	}
	if problem, ok := errors.AsType[*record.Problem](err); ok && problem.Rule != "" {
		return exitRuleBroken
	}
	if err != nil {
		return exitUnreadable
	}
	return exitFine
}

// Page prints a page of help, fitted to the terminal.
func (c *Companion) Page(page string) {
	page = strings.TrimSuffix(page, "\n")
	if c.out.Width() < 80 {
		// Too narrow for columns, so each line keeps only a small indent.
		lines := strings.Split(page, "\n")
		for i, line := range lines {
			if strings.HasPrefix(line, " ") {
				lines[i] = "  " + text.Squeeze(line)
			}
		}
		page = strings.Join(lines, "\n")
	}
	c.say(page)
}

func (c *Companion) say(words string) { c.out.Say(prompts.Normal, words) }

// Seed makes chance repeatable. A nil Seed is a new one each time.
type Seed *uint64

func seedOr(seed Seed) uint64 {
	if seed != nil {
		return *seed
	}
	return lobby.NewSeed()
}

// narrator tells of a match to someone who is only looking at it.
func (c *Companion) narrator(m *match.Match) *narrate.Narrator {
	view := c.out.Viewer
	view.IsPerson = false
	return narrate.New(m, view)
}
