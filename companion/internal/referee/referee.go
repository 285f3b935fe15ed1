// Package referee is a game in progress: it takes a line, applies it and saves it,
// and gives the scene to any screen that asks. It knows no game, and reads and
// prints nothing.
package referee

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
)

// Sitting is what a referee is given to sit with.
type Sitting struct {
	// Journal is nil for a game that is not saved.
	Journal *store.Journal
	// Resumed is true for a game that was begun earlier.
	Resumed bool
	// ScoreOnly is true where there is no table to follow: it ends at the result.
	ScoreOnly bool
	Coach     bool
	Seed      uint64
}

// Referee sits with one game, from starting or resuming it until the table leaves.
// It implements scene.Session.
type Referee struct {
	scene.Hub
	Sitting
	table    *game.Table
	host     game.Host
	opponent game.Opponent // nil outside practice
	coach    *coach.Coach  // nil until it is first turned on
	reasons  []reason      // for why
	unsaved  bool          // the table has been told that saving fails
	moved    bool          // the line being dealt with has changed the game
}

// New makes a referee for a match.
func New(m *match.Match, s Sitting) *Referee {
	r := &Referee{Sitting: s}
	r.table = &game.Table{Narrator: narrate.New(m, scene.Viewer{}), Seed: s.Seed, Enter: r.enter}
	if r.host = game.Of(m.Rules).Host(r.table); m.Header.Practice() {
		r.opponent = game.Of(m.Rules).Opponent(r.table)
	}
	return r
}

// Open makes, before Start, a first move that nobody typed: the pictures of a user's
// set, or the step straight to scoring.
func (r *Referee) Open(first notation.Draft) error {
	change, err := r.table.Match.Enter(first, match.Source{ToSave: true})
	if err == nil {
		r.table.Opening = change.Step
		r.save(change.Line)
	}
	return err
}

// Start implements scene.Session. A game that is resumed shows its last moves, so
// that the table can compare.
func (r *Referee) Start(v scene.Viewer) scene.Outcome {
	const lastMoves = 5
	return r.deal(v, func(t *game.Table) error {
		switch r.sync(); {
		case r.ScoreOnly:
		case r.Resumed:
			t.Tell(scene.Strong, "Resumed. "+t.Title())
			t.Add(t.Log(lastMoves)...)
			r.host.Resumed()
		case r.opponent != nil:
			t.Tell(scene.Strong, "Practice. "+t.Title())
			t.Say(fmt.Sprintf("You are %s, and I am %s (%s). Seed %d. Type help or advice at any time.",
				t.Name(1-r.opponent.Seat()), t.Name(r.opponent.Seat()), t.Match.Header.Options.Value(notation.KeyPartner), r.Seed))
		default:
			t.Tell(scene.Strong, t.Title())
			t.Say("- " + strings.Join(t.Voice.SetOut(), "\n- "))
		}
		if t.Redraw = true; v.Spoken && v.Asks && !v.Words && !r.ScoreOnly {
			t.Say("To have the grid in words, type view words.")
		}
		return nil
	})
}

// Submit implements scene.Session.
func (r *Referee) Submit(from scene.Viewer, seen scene.Revision, line string) scene.Outcome {
	return r.deal(from, func(*game.Table) error {
		line, err := r.Admit(seen, line)
		if err == nil {
			err = r.handle(line)
		}
		return err
	})
}

// deal does something for a viewer, and then all that follows any line: the refusal,
// the program's moves, the coach's advice, and telling the other screens.
func (r *Referee) deal(v scene.Viewer, do func(*game.Table) error) scene.Outcome {
	r.Lock()
	defer r.Unlock()
	t := r.table
	if t.View = v; r.Coach && r.coach == nil {
		r.coach = coach.Joining(t.Narrator)
	}
	pending, err := r.host.Pending(), do(t)
	if errors.Is(err, errQuit) {
		return r.outcome(scene.Outcome{Over: true, Quit: true})
	}
	if err != nil {
		r.refuse(err)
	}
	if r.unsaved && !t.Redraw {
		r.sync()
	}
	r.opponentMoves()
	if t.Redraw = t.Redraw && r.host.Pending().Marks.Open.Empty(); t.Redraw && r.Coach {
		for _, advice := range r.coach.Advice(t.Match.Game()) {
			t.Tell(scene.Coaching, advice)
		}
	}
	if r.moved || pending != r.host.Pending() {
		r.Announce()
	}
	return r.outcome(scene.Outcome{Refusal: err, Over: r.ScoreOnly && t.Match.Game().Status() == engine.Finished})
}

// outcome hands over what has been said, and clears the table for the next line.
func (r *Referee) outcome(o scene.Outcome) scene.Outcome {
	o.Said, o.Redraw, o.Viewer = r.table.Script, r.table.Redraw, r.table.View
	r.table.Script, r.table.Redraw, r.moved = nil, false, false
	return o
}

// Scene implements scene.Session.
func (r *Referee) Scene(v scene.Viewer) scene.Scene {
	r.Lock()
	defer r.Unlock()
	r.table.View = v
	s, state := r.table.Now(), r.table.Match.Game()
	if s.Revision, s.Pending = r.Revision(), r.host.Pending(); r.opponent != nil {
		s.Private = r.opponent.Private()
	} else if s.Prompt == "" && state.Turn() != engine.Anyone {
		s.Prompt = text.Clip(r.table.Name(state.Turn()), 16)
	}
	if v.Asks && !r.ScoreOnly && state.Status() == engine.Finished {
		s.Private.Say("Type quit to leave, or undo to go back.")
	}
	return s
}

// handle does what one clean line asks.
func (r *Referee) handle(line string) error {
	command, rest := r.command(line)
	if taken, err := r.host.Answer(line, command); taken || err != nil || line == "" {
		return err
	}
	if command != nil {
		return command.Run(rest)
	}
	statements, err := r.host.Parse(line)
	for ; len(statements) > 0; statements = statements[1:] {
		statements = notation.Unfold(statements, r.table.Match.Game())
		if err := r.perform(statements[0], len(statements) == 1); err != nil {
			return cutShort{err, len(statements) - 1}
		}
	}
	if unknown, ok := errors.AsType[*notation.UnknownError](err); ok {
		switch status := r.table.Match.Game().Status(); {
		case status == engine.Finished:
			unknown.Verbs, unknown.Hint = []string{"undo", "redo", "fix", "rename"}, "The game is over: type undo to go back, log to see the moves, or quit"
		case status == engine.Scoring:
			unknown.Hint = r.table.Legal()
		case r.opponent != nil:
			unknown.Hint = "Type advice for a move, or help"
		}
		unknown.Verbs = append(unknown.Verbs, r.commandNames()...)
	}
	return err
}
