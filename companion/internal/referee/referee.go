// Package referee is a game in progress: it takes an action, applies it and saves it,
// and gives the scene to any screen that asks. It knows no game, and reads and
// prints nothing.
package referee

import (
	"slices"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/scene/narrate"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/coach"
	"example.com/tableside.git/engine"
)

// Options is how a game is to be refereed.
type Options struct {
	// Store is where a rematch is kept, and where earlier results are counted.
	Store store.Store
	// Journal is nil for a game that is not saved.
	Journal *store.Journal
	// Resumed is true for a game that was begun earlier.
	Resumed bool
	// Rematch is true where the table has just played this game, and knows how to set it out.
	Rematch bool
	// RematchOf names the saved game whose shared address a rematch takes over, if there is one.
	RematchOf string
	// ScoreOnly is true where there is no table to follow: it ends at the result.
	ScoreOnly bool
	Coach     bool
	// SetOut, if not empty, stands for the game's own steps for laying it out.
	SetOut string
	// Share asks for the game to be shared as it begins.
	Share bool
	// Scripted is as in game.Referee.
	Scripted bool
	Seed     uint64
	// Notices is for whoever opens the game, such as a warning about its file.
	Notices scene.Script
	// WithChanges opens the set-up of a finished game's rematch. It may be nil.
	WithChanges func(finished *match.Match, a game.Answers) (session.Activity, error)
}

// Referee sits with one game, from starting or resuming it until the table leaves.
// It is a session.Activity.
type Referee struct {
	session.Base
	Options
	// lent is the part of the referee that the host and the opponent work with.
	lent     *game.Referee
	host     game.Host
	opponent game.Opponent // nil outside practice
	coach    *coach.Coach  // nil until it is first turned on

	openingLine string // saved once the game begins
	unsaved     bool   // the table has been told that saving fails
	tally       history.Tally
	tallyLine   string // the running tally, once there is a result

	// refusals is each screen's latest, and automatic what last happened by itself. Both are for why.
	refusals  map[scene.ScreenID]refusal
	automatic []reason

	// news and moment are of the latest change.
	news   scene.Script
	moment *scene.Moment
	// moved is true if the action under way has changed the game.
	moved bool
}

// New makes a referee for a match.
func New(m *match.Match, o Options) *Referee {
	r := &Referee{Options: o, refusals: map[scene.ScreenID]refusal{}}
	r.lent = &game.Referee{Narrator: &narrate.Narrator{}, Home: o.Store.Dir, Scripted: o.Scripted, Enter: r.enter}
	r.lent.Perform = func(draft notation.Draft) error { return r.perform(draft, true) }
	r.sitWith(m)
	return r
}

func (r *Referee) sitWith(m *match.Match) {
	r.lent.Narrator = narrate.New(m, r.lent.View)
	r.lent.Seed = r.Seed
	definition := game.Of(m.Rules)
	r.host = definition.Host(r.lent)
	if m.Header.Practice() {
		r.opponent = definition.Abilities().Practice.Opponent(r.lent)
	}
}

func (r *Referee) match() *match.Match { return r.lent.Match }

func (r *Referee) finished() bool { return r.match().Game().Status() == engine.Finished }

// Open makes a first move that nobody typed: the pictures of a user's set, or the step
// straight to scoring. Nothing is saved until the game begins.
func (r *Referee) Open(first notation.Draft) error {
	change, err := r.match().Enter(first, match.Source{ToSave: true})
	if err != nil {
		return err
	}
	r.lent.Opening = change.Step
	r.openingLine = change.Line
	return nil
}

// LayOut opens the game with a set's pictures.
func (r *Referee) LayOut(set game.PictureSet, in language.Language) error {
	r.lent.View.Language = in.For(r.match().Rules)
	return r.Open(set.Opening(r.lent))
}

// About implements session.Activity.
func (r *Referee) About() session.About {
	about := session.About{Match: r.match(), Continues: r.RematchOf}
	if r.Journal != nil {
		about.Name = store.ID(r.Journal.Path())
	}
	if r.Resumed {
		about.Continues = about.Name
	}
	return about
}

// Begin implements session.Activity.
func (r *Referee) Begin() error {
	r.Reply.Notices.Add(r.Notices...)
	r.Reply.Share = r.Share && !r.Reply.Viewer.Remote
	r.welcome()
	v := r.lent.View
	if v.Spoken && v.IsPerson && !v.Words && !r.ScoreOnly {
		r.lent.Typing(r.lent.T("To have the grid in words, type view words."))
	}
	return nil
}

// welcome saves the game's start, and says what the table needs to begin or to go on.
func (r *Referee) welcome() {
	r.lent.Redraw = true
	r.moved = true
	if r.openingLine != "" {
		r.save(r.openingLine)
		r.openingLine = ""
	}
	r.sync()
	switch {
	case r.ScoreOnly:
	case r.Resumed:
		r.welcomeBack()
	case r.match().Game().Status() == engine.Scoring: // it was played untracked, so there is nothing to set out
	case r.opponent != nil:
		r.welcomeToPractice()
	default:
		r.lent.Restate(scene.Message{Tone: scene.Strong, Text: r.lent.Title()})
		r.setOut()
	}
}

func (r *Referee) setOut() {
	switch {
	case r.Rematch:
		r.lent.Say(r.lent.Voice.SetOutAgain())
	case r.SetOut != "":
		r.lent.Item(r.SetOut)
	default:
		r.lent.Add(r.lent.Voice.SetOut()...)
	}
}

// welcomeBack shows the last moves, so that the table can compare.
func (r *Referee) welcomeBack() {
	const lastMoves = 5
	steps := r.match().Steps()
	steps = steps[max(0, len(steps)-lastMoves):]
	resumed := scene.Message{Tone: scene.Strong, Text: r.lent.T("Resumed. Is the table as shown?")}
	resumed.Detailed = r.lent.T("Resumed. %s", r.lent.Title())
	if r.opponent != nil {
		resumed.Text = r.lent.T("Resumed.")
	}
	r.lent.Add(resumed)
	r.lent.Restate(r.lent.Log(steps)...)
	r.host.Resumed()
}

func (r *Referee) welcomeToPractice() {
	program := r.lent.Name(r.opponent.Seat())
	people := slices.DeleteFunc(r.match().Seated(), func(name string) bool { return name == program })
	partner := r.match().Header.Options.Value(notation.KeyPartner)
	r.lent.Restate(scene.Message{Tone: scene.Strong, Text: r.lent.T("Practice. %s", r.lent.Title())})
	r.lent.Add(scene.Message{
		Text: r.lent.T("You are %s, and I am %s.", r.lent.And(people), program),
		Detailed: r.lent.T("You are %s, and I am %s (%s). Seed %d. Type help or advice at any time.",
			r.lent.And(people), program, partner, r.Seed),
	})
}

// mayLeaveForRematch refuses while there is no result, or while the game would be lost.
func (r *Referee) mayLeaveForRematch() error {
	r.sync()
	if !r.finished() || r.ScoreOnly {
		return r.lent.Errorf("again starts the rematch once this game has its result")
	}
	if r.unsaved {
		return r.lent.Errorf("this game is NOT SAVED, and would be lost. First: save FOLDER")
	}
	return nil
}

// againWithChanges leaves a finished game for the set-up of its rematch.
func (r *Referee) againWithChanges(string) error {
	err := r.mayLeaveForRematch()
	if err != nil {
		return err
	}
	if r.WithChanges == nil || r.opponent != nil || !r.lent.View.IsPerson {
		return r.lent.Errorf("change asks a person about a real game's rematch. Otherwise: again, or flags with play --again")
	}
	r.Reply.Next, err = r.WithChanges(r.match(), game.Answers{Coach: r.Coach})
	return err
}

// again leaves a finished game for its rematch.
func (r *Referee) again(string) error {
	err := r.mayLeaveForRematch()
	if err != nil {
		return err
	}
	r.Seed++
	header, opening := game.Of(r.match().Rules).Rematch(r.match(), r.Seed)
	m, journal, err := r.Store.Start(header, r.Journal != nil)
	if err != nil {
		return err
	}
	if r.Journal != nil {
		r.Journal.Close()
	}
	r.Journal = journal
	r.Resumed = false
	r.Rematch = true
	r.automatic = nil
	r.forgetRefusals()
	r.sitWith(m)
	if r.coach != nil {
		r.coach.Follow(r.lent.Narrator)
	}
	if opening != nil {
		err = r.Open(*opening)
	}
	r.welcome()
	return err
}

// Act implements session.Activity. After any action come its refusal, the program's
// moves, the coach's advice and the news for other screens.
func (r *Referee) Act(action func() error) {
	lent := r.lent
	lent.View = r.Reply.Viewer
	lent.Refused = r.refusals[lent.View.Screen].move
	if r.Coach && r.coach == nil {
		r.coach = coach.Joining(lent.Narrator)
	}
	pendingBefore := r.host.Pending()
	momentBefore := r.moment
	r.moment = nil

	err := action()
	if err != nil {
		r.Reply.Refusal = err
		r.Reply.ToRead = false
		r.refuse(err)
	}
	r.keepRefused()
	if r.unsaved && !lent.Redraw {
		r.sync()
	}
	r.opponentMoves()
	r.recount()

	pending := r.host.Pending()
	if pending.Marks.Active() && !r.Reply.ToRead {
		lent.Redraw = false // the question about the marks says it all
	}
	if lent.Redraw && r.Coach {
		lent.Add(r.coach.Advice(r.match().Game())...)
	}
	r.Reply.Changed = r.moved || pending != pendingBefore
	// What was read into a question stays in sight while its squares are marked.
	stillMarking := !r.moved && pending.Marks.Active() && pendingBefore.Marks.Active()
	if r.Reply.Changed && !stillMarking {
		r.news = lent.Only(func(m scene.Message) bool { return m.Tone != scene.Refused })
	}
	if !r.Reply.Changed {
		r.moment = momentBefore
	}
	r.Reply.Over = r.Reply.Over || r.ScoreOnly && r.finished()
	r.handOver()
}

// handOver puts what was said in the reply, and makes ready for the next action.
func (r *Referee) handOver() {
	r.Reply.Said.Add(r.lent.Script...)
	r.Reply.Redraw = r.lent.Redraw
	r.Reply.SameStep = r.lent.SameStep
	r.Reply.Viewer = r.lent.View
	r.Reply.Unsaved = r.unsaved
	r.lent.Script = nil
	r.lent.Redraw = false
	r.lent.SameStep = false
	r.moved = false
}

// recount brings the running tally up to date, so that a scene only has to show it.
func (r *Referee) recount() {
	if r.Store.Games == nil {
		return // there are no saved games to count with
	}
	file := ""
	if r.Journal != nil {
		file = r.Journal.Path()
	}
	r.tallyLine = r.tally.Line(r.Store, r.match(), file, r.lent.View.Language)
}
