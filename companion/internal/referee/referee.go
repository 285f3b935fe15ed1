// Package referee is a game in progress: it takes a line, applies it and saves it,
// and gives the scene to any screen that asks. It knows no game, and reads and
// prints nothing.
package referee

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/record"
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
	// Store is where a rematch is kept.
	Store store.Store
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
	tally    history.Tally
	tallied  scene.Script // the tally, once there is a result

	// news and moment are of the latest change.
	news   scene.Script
	moment *scene.Moment
	// moved and outcome are of the line being dealt with.
	moved   bool
	outcome scene.Outcome
}

// New makes a referee for a match.
func New(m *match.Match, s Sitting) *Referee {
	r := &Referee{Sitting: s, table: &game.Table{Narrator: &narrate.Narrator{}, Home: s.Store.Dir}}
	r.seat(m)
	return r
}

func (r *Referee) seat(m *match.Match) {
	r.table.Narrator, r.table.Seed, r.table.Enter = narrate.New(m, r.table.View), r.Seed, r.enter
	if r.host = game.Of(m.Rules).Host(r.table); m.Header.Practice() {
		r.opponent = game.Of(m.Rules).Opponent(r.table)
	}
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

// Start implements scene.Session.
func (r *Referee) Start(v scene.Viewer) scene.Outcome {
	return r.deal(v, func(t *game.Table) error {
		if r.welcome(); v.Spoken && v.Asks && !v.Words && !r.ScoreOnly {
			t.Say("To have the grid in words, type view words.")
		}
		return nil
	})
}

// welcome begins a sitting. A game that is resumed shows its last moves, so that
// the table can compare.
func (r *Referee) welcome() {
	const lastMoves = 5
	t := r.table
	t.Redraw, r.moved = true, true
	switch r.sync(); {
	case r.ScoreOnly:
	case r.Resumed:
		steps := t.Match.Steps()
		t.Add(scene.Message{Tone: scene.Strong, Text: "Resumed. " + t.Title(), Brief: "Resumed. Is the table as shown?"})
		t.Spell(t.Log(steps[max(0, len(steps)-lastMoves):])...)
		r.host.Resumed()
	case r.opponent != nil:
		program := t.Name(r.opponent.Seat())
		people := slices.DeleteFunc(t.Match.Seated(), func(name string) bool { return name == program })
		seats := fmt.Sprintf("You are %s, and I am %s", text.And(people), program)
		t.Spell(scene.Message{Tone: scene.Strong, Text: "Practice. " + t.Title()})
		t.Add(scene.Message{Brief: seats + ".",
			Text: fmt.Sprintf("%s (%s). Seed %d. Type help or advice at any time.", seats, t.Match.Header.Options.Value(notation.KeyPartner), r.Seed)})
	default:
		t.Spell(scene.Message{Tone: scene.Strong, Text: t.Title()})
		t.Say("- " + strings.Join(t.Voice.SetOut(), "\n- "))
	}
}

// again leaves a finished game for its rematch.
func (r *Referee) again(string) error {
	old := r.table.Match
	if r.sync(); old.Game().Status() != engine.Finished || r.ScoreOnly {
		return errors.New("again starts the rematch once this game has its result")
	} else if r.unsaved {
		return errors.New("this game is NOT SAVED, and would be lost. First: save FOLDER")
	}
	r.Seed++
	header, opening := game.Of(old.Rules).Rematch(old, r.Seed)
	m, journal, err := r.Store.Start(header, r.Journal != nil)
	if err != nil {
		return err
	}
	if r.Journal != nil {
		r.Journal.Close()
	}
	r.Journal, r.Resumed, r.reasons, r.table.Refused = journal, false, nil, nil
	if r.seat(m); r.coach != nil {
		r.coach.Follow(r.table.Narrator)
	}
	if opening != nil {
		err = r.Open(*opening)
	}
	r.welcome()
	return err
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
	pending, moment := r.host.Pending(), r.moment
	r.moment = nil
	err := do(t)
	if r.outcome.Quit = errors.Is(err, errQuit); err != nil && !r.outcome.Quit {
		r.outcome.Refusal, r.outcome.Page = err, false
		r.refuse(err)
	}
	if r.unsaved && !t.Redraw {
		r.sync()
	}
	r.opponentMoves()
	r.recount()
	if t.Redraw = t.Redraw && (r.host.Pending().Marks.Open.Empty() || r.outcome.Page); t.Redraw && r.Coach {
		t.Add(r.coach.Advice(t.Match.Game())...)
	}
	if now := r.host.Pending(); r.moved || pending != now {
		// What was read into a question stays in sight while its squares are marked.
		if r.moved || now.Marks.Open.Empty() || pending.Marks.Open.Empty() {
			r.news = slices.DeleteFunc(slices.Clone(t.Script), func(m scene.Message) bool { return m.Tone == scene.Refused })
		}
		r.outcome.Changed = true
		r.Announce()
	} else {
		r.moment = moment
	}
	r.outcome.Over = r.outcome.Quit || r.over()
	return r.handOver()
}

func (r *Referee) over() bool { return r.ScoreOnly && r.table.Match.Game().Status() == engine.Finished }

// handOver gives what came of a line, and clears the table for the next.
func (r *Referee) handOver() scene.Outcome {
	o := r.outcome
	o.Said, o.Redraw, o.Viewer, o.Revision = r.table.For(r.table.View), r.table.Redraw, r.table.View, r.Revision()
	r.table.Script, r.table.Redraw, r.moved, r.outcome = nil, false, false, scene.Outcome{}
	return o
}

// Scene implements scene.Session.
func (r *Referee) Scene(v scene.Viewer) scene.Scene {
	r.Lock()
	defer r.Unlock()
	t := r.table
	t.View = v
	s, state := t.Now(), t.Match.Game()
	s.Revision, s.Title, s.Pending, s.News, s.Moment, s.Over = r.Revision(), t.Title(), r.host.Pending(), r.news, r.moment, r.over()
	if r.opponent != nil {
		s.Private = r.opponent.Private()
	}
	if several := len(t.Match.Seats(state)) > 2; (r.opponent == nil || several) && s.Prompt == "" && state.Turn() != engine.Anyone {
		s.Prompt = text.Clip(t.Name(state.Turn()), 16)
	}
	s.Notes.Add(r.tallied...)
	finished := state.Status() == engine.Finished && !r.ScoreOnly
	if v.Asks && finished {
		s.Private.Spell(scene.Message{Text: "Type review for the story, again for a rematch, undo to go back, or quit."})
	}
	if r.unsaved && v.Drawn {
		s.Notes = slices.Insert(s.Notes, 0, scene.Message{Tone: scene.Warning, Text: "This game is NOT SAVED."})
	}
	if v.Drawn {
		s.Recent = t.Recent(t.Match.Last())
		r.host.Offer(&s)
		r.offer(&s, finished)
	}
	return s.For(v)
}

// offer adds the choices that every game has.
func (r *Referee) offer(s *scene.Scene, finished bool) {
	when := func(offered bool, choice scene.Choice) {
		if offered {
			s.Choices = append(s.Choices, choice)
		}
	}
	when(finished, scene.Choice{Kind: scene.Answer, Label: "play again", Line: "again", Key: "a"})
	when(finished, scene.Word(scene.Answer, "review"))
	when(r.opponent != nil && !finished, scene.Word(scene.Tool, "advice"))
	when(r.table.Match.Last().N > 0 || s.Marks != scene.Marks{} || s.SoFar != "", scene.Word(scene.Tool, "undo"))
	when(r.table.Match.CanRedo(), scene.Choice{Kind: scene.Tool, Label: "redo", Line: "redo", Key: "re"})
}

// Report is where the game stands, as check would say, and the revision at which it does.
func (r *Referee) Report() (record.Report, scene.Revision) {
	r.Lock()
	defer r.Unlock()
	return record.ReportOf(r.table.Match), r.Revision()
}

// handle does what one clean line asks.
func (r *Referee) handle(line string) error {
	command, rest := r.command(line)
	if taken, err := r.host.Answer(line, command); taken || err != nil || line == "" {
		return err
	}
	if command != nil && command.Local && r.table.View.Remote {
		return scene.ErrRemote
	}
	if command != nil {
		r.outcome.Page = command.Looks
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
		if alone, _ := r.command(unknown.Word); alone != nil && alone.Alone {
			return fmt.Errorf("%s stands alone, with nothing after it", alone.Name)
		}
		switch status := r.table.Match.Game().Status(); {
		case status == engine.Finished:
			unknown.Verbs, unknown.Hint = []string{"undo", "redo", "fix", "rename"}, "The game is over: type again for a rematch, undo to go back, log to see the moves, or quit"
		case status == engine.Scoring:
			unknown.Hint = r.table.Legal()
		case r.opponent != nil:
			unknown.Hint = "Type advice for a move, or help"
		}
		unknown.Verbs = append(unknown.Verbs, r.commandNames()...)
	}
	return err
}
