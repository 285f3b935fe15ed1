// Package companion is everything that tableside does, one method for each
// command. Options hold values as they are typed, and are checked here.
package companion

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/tableside.git/companion/internal/front/terminal"
	"example.com/tableside.git/companion/internal/game"
	square "example.com/tableside.git/companion/internal/games/secretsquare"
	plot "example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/prompts"
)

// games is the only list of games.
var games = game.List(square.Definition{}, plot.Definition{})

// Companion is one run of the program. End it with Finish.
type Companion struct {
	in    io.Reader
	out   *terminal.Terminal
	store *store.Store // a pointer keeps Companion comparable, which is part of its API
	// reported is true once a command has put its own failure in its JSON.
	reported bool
}

// New makes a companion on the given streams, with the user's own saved games.
func New(in io.Reader, out, errs io.Writer, look prompts.Options) *Companion {
	c := &Companion{in: in, out: terminal.New(prompts.New(in, out, errs, look)), store: new(store.Default())}
	c.store.Games = games
	return c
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
	if closeErr := c.out.Close(); closeErr != nil && err == nil && !c.out.Attended() {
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
	return rand.Uint64N(1_000_000_000) // short enough to type back
}

func now() time.Time { return time.Now().Truncate(time.Second) }
