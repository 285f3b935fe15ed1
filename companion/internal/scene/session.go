package scene

import "errors"

// Session is what screens show and answer: a menu, a set-up, a game, a course or a replay,
// and whatever that leads on to. It never waits for input, and is safe to call from
// several goroutines.
type Session interface {
	// Start is called once, before anything else.
	Start(Viewer) Outcome
	// Submit reads a typed line and does what it asks, unless the session has changed since seen.
	Submit(from Viewer, seen Revision, line string) Outcome
	// Choose makes one of the choices of the scene that was seen. Nothing is read.
	Choose(from Viewer, seen Revision, id ChoiceID) Outcome
	// Fill is Choose for a choice that takes some text.
	Fill(from Viewer, seen Revision, id ChoiceID, text string) Outcome
	// Scene is how things stand, as far as that viewer may see.
	Scene(Viewer) Scene
	// Changed is closed at the next change.
	Changed() <-chan struct{}
	// Complete lists the ways to finish a line that has been typed so far.
	Complete(typed string) []string
	// Rescue comes before Leave. If leaving would lose something, its outcome has a choice to fill.
	Rescue(Viewer) Outcome
	// Leave says what there is to say on the way out, and lets go of any file.
	Leave(Viewer) Outcome
}

// Outcome is what came of a line or a choice.
type Outcome struct {
	Said Script
	// Notices is for the sender alone, though the session has changed for everyone.
	Notices Script
	// Refusal is why the action, or the rest of it, was not taken. Said explains it, unless
	// the session is Over because of it.
	Refusal error
	// Choices is what the sender can do about what was said, until the next change.
	Choices []Choice
	// ToRead is true if Said is something to read, such as help or the log.
	ToRead bool
	// Share is true if the action asked for the session to be shared.
	Share bool
	// Changed is true if the session has changed for everyone, so that Said is its News.
	Changed bool
	// Unsaved is true if the change stands, but is not on disk.
	Unsaved bool
	// Revision is the session's, after the action.
	Revision Revision
	// Redraw is true if the scene should be shown again.
	Redraw bool
	// Over is true once there is nothing more to submit: the end has come, or, with
	// Quit, the viewer has asked to leave.
	Over, Quit bool
	// Viewer is the one who acted, with any change of view that they asked for.
	Viewer Viewer
}

// Revision counts a session's changes.
type Revision uint64

// Latest stands for whichever revision is current, for a viewer who types ahead.
const Latest Revision = 0

// ErrStale refuses an answer to a scene that is no more.
var ErrStale = errors.New("someone else moved first, so that did not count")

// ErrRemote refuses a line from another device that only the terminal may type.
var ErrRemote = errors.New("that can only be done on the computer that is sharing the game")

// ErrNoSuchChoice refuses an id that the scene does not have.
var ErrNoSuchChoice = errors.New("that is not one of the choices now")
