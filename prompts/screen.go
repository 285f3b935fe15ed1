package prompts

// Screen is something that stays in place, with a line being typed at its foot.
type Screen struct {
	// Draw is called after every event, with the room that there is above that line.
	Draw   func(width, height int, typed string) Frame
	Handle func(Event) Response
	// Complete may be nil.
	Complete Completer
	// Wake, if not nil, makes a Woken event of everything sent on it.
	Wake <-chan struct{}
	// Inline draws under what has been printed, and leaves the last frame there.
	// Otherwise it takes the whole window and the mouse, and leaves nothing.
	Inline bool
}

// Frame is what a screen looks like, in lines from Paint and Render.
type Frame struct {
	Lines  []string
	Prompt string
}

// Event is something that a screen may respond to.
type Event struct {
	Kind EventKind
	// Line is what has been typed so far.
	Line string
	// Ahead means that more has been typed behind a line that is Entered.
	Ahead bool
	Key   Key
	X, Y  int
}

// EventKind is a sort of Event.
type EventKind uint8

// The events. A turn of the wheel is Pressed, as "wheelup" or "wheeldown".
const (
	Entered EventKind = iota
	Pressed
	Clicked
	Woken
)

// Key is a key's name, such as "a", "space", "pgdown" or "alt+b".
type Key string

// Response is what a screen has done about an event.
type Response uint8

// The responses. A key that is Ignored goes to the line being typed.
const (
	Ignored Response = iota
	Handled
	Done
)

// Show runs a screen on a Live console until it is Done, or the input ends, which is ErrQuit.
func (c *Console) Show(s Screen) error {
	m := &model{Screen: s, console: c, editor: newEditor(c.history, s.Complete)}
	for c.listen(); ; {
		m.ending = leaving
		err := m.run()
		if err != nil {
			return err
		}
		switch m.ending {
		case leaving:
			return ErrQuit
		case finished:
			return nil
		case suspended:
			c.suspend()
		case resumed:
			c.takeKeys()
		}
	}
}
