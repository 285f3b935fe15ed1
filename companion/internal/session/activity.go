package session

import (
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// Activity is what a session is about just now: a question, a game, a course or a replay.
// The session calls one method at a time, so an activity needs no lock.
type Activity interface {
	// Attach lends it the reply that it is to fill in at every action.
	Attach(*Reply)
	// Act runs an action, explains any refusal, and does whatever follows every action.
	// Begin, Read and each choice's own action are all run through it.
	Act(action func() error)
	// Begin is its first action.
	Begin() error
	// Read works out what a clean typed line asks, and does that.
	Read(line string) error
	// Scene is how things stand for a viewer.
	Scene(scene.Viewer) scene.Scene
	// Commands is the words that it takes besides its own answers.
	Commands() Commands
	// Complete lists the ways to finish a line.
	Complete(typed string) []string
	// About is what others need to know of it.
	About() About
	// Rescue offers a way to keep whatever leaving now would lose.
	Rescue()
	// Leave says what there is to say on the way out, and lets go of any file.
	Leave() error
}

// Reply is the outcome of the action under way, as it is being put together.
type Reply struct {
	scene.Outcome
	// Next, if set, is what the session goes on with.
	Next Activity
	// SameStep is set by an action that only adds to an answer, and asks nothing new.
	SameStep bool
}

// About describes an activity to those who share it or list it.
type About struct {
	// Name is what it is saved under, or "" if it is not saved.
	Name string
	// Continues names what it goes on with, whose shared address it takes over: itself if
	// it is resumed, or the game before a rematch. It is "" for something new.
	Continues string
	// Match is the game that it shows, if it shows one.
	Match *match.Match
}

// Base is the parts of an Activity that most can do without. An activity embeds it.
type Base struct{ Reply *Reply }

// Attach implements Activity.
func (b *Base) Attach(reply *Reply) { b.Reply = reply }

// Act implements Activity.
func (b *Base) Act(action func() error) {
	err := action()
	if err == nil {
		return
	}
	b.Reply.Refusal = err
	b.Reply.ToRead = false
	if !b.Reply.Over {
		b.Reply.Said.Alert(scene.Refused, text.Sentence(b.Reply.Viewer.Language.Text(err.Error())))
	}
}

// Begin implements Activity.
func (b *Base) Begin() error {
	b.Reply.Redraw = true
	return nil
}

// Commands implements Activity.
func (*Base) Commands() Commands { return nil }

// Complete implements Activity.
func (*Base) Complete(string) []string { return nil }

// About implements Activity.
func (*Base) About() About { return About{} }

// Rescue implements Activity.
func (*Base) Rescue() {}

// Leave implements Activity.
func (*Base) Leave() error { return nil }
