package terminal

import (
	"image"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/engine/grid"
	"example.com/tableside.git/prompts"
)

const (
	// revealPause is the time between two steps of a moment that is revealed.
	revealPause = 900 * time.Millisecond
	// readingTime is less than anyone needs to see a screen and answer it.
	readingTime = 250 * time.Millisecond
)

// live is a session on a screen that stays in place.
type live struct {
	*Terminal
	session scene.Session
	wake    chan struct{}

	now     scene.Scene
	shownAt time.Time
	last    scene.Outcome
	// reply is what was said to this screen alone, in place of the news.
	reply scene.Script
	page  *page

	// revealed is how many of the moment's steps are in sight, and nextStep when one more will be.
	revealed  int
	nextStep  time.Time
	dismissed bool

	// cursor picks squares to mark, once the arrows have been used.
	cursor   grid.Cell
	steering bool

	targets []target // of the frame last drawn
}

// target is a part of the screen, and the line that a click on it submits.
type target struct {
	image.Rectangle
	line string
}

// moreLine is the target that opens whatever did not fit. It can't be typed.
const moreLine = "\x00"

// runLive shows a session that has started until it is over or the input ends.
func (t *Terminal) runLive(s scene.Session, start scene.Outcome) scene.Outcome {
	l := &live{Terminal: t, session: s, wake: make(chan struct{}, 1)}
	done := make(chan struct{})
	defer close(done)
	go func(changed <-chan struct{}) {
		for {
			select {
			case <-changed:
				changed = s.Changed()
				l.rouse()
			case <-done:
				return
			}
		}
	}(s.Changed())
	if l.take(start) != prompts.Done {
		if t.notices != nil {
			l.reply = append(t.notices, l.now.News...)
		}
		_ = t.Show(prompts.Screen{Draw: l.draw, Handle: l.handle, Complete: s.Complete, Wake: l.wake})
	}
	if t.Viewer.Drawn = false; l.now.Over {
		t.Print(l.now.News)
		l.last.Over = true
	} else {
		t.Print(s.Scene(t.Viewer).Lines())
	}
	return l.last
}

func (l *live) rouse() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

func (l *live) handle(e prompts.Event) prompts.Response {
	if e.Kind == prompts.Woken {
		return l.refresh()
	}
	if response := l.interrupt(e); response != prompts.Ignored {
		return response
	}
	switch e.Kind {
	case prompts.Entered:
		// A choice's key stands for its line.
		for _, choice := range l.now.Choices {
			if len(choice.Key) < len(choice.Line) && choice.Key != "" && choice.Key != "Tab" && strings.EqualFold(strings.TrimSpace(e.Line), choice.Key) {
				return l.submit(choice.Line, e.Ahead)
			}
		}
		return l.submit(e.Line, e.Ahead)
	case prompts.Clicked:
		for _, t := range l.targets {
			if image.Pt(e.X, e.Y).In(t.Rectangle) {
				return l.submit(t.line, false)
			}
		}
		return prompts.Ignored
	}
	return l.press(e)
}

// interrupt deals with an event while a page or a moment has the screen. Whatever is
// typed goes on to the line all the same, so nothing typed ahead is lost.
func (l *live) interrupt(e prompts.Event) prompts.Response {
	typing := e.Line != "" && e.Kind != prompts.Clicked || utf8.RuneCountInString(string(e.Key)) == 1
	switch m := l.now.Moment; {
	case l.page != nil && l.page.scroll(e.Key, e.Line == ""):
		return prompts.Handled
	case l.page != nil && e.Kind == prompts.Pressed && e.Key != "esc":
		return prompts.Ignored // it stays in sight while a move is typed from it
	case l.page != nil:
		l.page = nil
	case m != nil && l.revealed < len(m.Steps):
		l.revealed = len(m.Steps)
	case l.blocked():
		l.dismissed = true
	default:
		return prompts.Ignored
	}
	if typing {
		return prompts.Ignored
	}
	return prompts.Handled
}

// blocked reports whether a moment is being shown in place of the grid.
func (l *live) blocked() bool {
	m := l.now.Moment
	return m != nil && !m.Staged() && (l.now.Grid != nil || m.Grid != nil) && !l.dismissed
}

func (l *live) press(e prompts.Event) prompts.Response {
	marks := l.now.Marks
	switch {
	case e.Key == "pgdown" || e.Key == "wheeldown":
		if slices.ContainsFunc(l.targets, func(t target) bool { return t.line == moreLine }) {
			return l.submit(moreLine, false)
		}
	case e.Key == "esc" && (!marks.Open.Empty() && l.now.Round > 0 || l.now.SoFar != ""):
		return l.submit("undo", false)
	case marks.Open.Empty() || e.Line != "":
	case e.Key == "tab":
		return l.submit(scene.MarkVerb+" swap", false)
	case e.Key == "space" && marks.Open.Has(l.cursor):
		l.steering = true
		return l.submit(l.now.Grid.At(l.cursor).Line, false)
	case l.board(l.now.Grid).Steer(&l.cursor, e.Key) == prompts.Handled:
		l.steering = true
		return prompts.Handled
	}
	return prompts.Ignored
}

func (l *live) submit(line string, ahead bool) prompts.Response {
	if line == moreLine {
		l.page = &page{said: l.said()}
		return prompts.Handled
	}
	l.Viewer.Ahead, l.Viewer.Hurried = ahead, time.Since(l.shownAt) < readingTime
	return l.take(l.session.Submit(l.Viewer, l.now.Revision, line))
}

// take shows what came of a line.
func (l *live) take(o scene.Outcome) prompts.Response {
	l.last, l.Viewer = o, o.Viewer
	response := l.refresh()
	switch l.reply = nil; {
	case o.Over:
		return prompts.Done
	case o.Share || l.Sharing:
		l.page = &page{}
		l.page.said, l.page.code = l.share(l.session)
	case o.Page:
		l.page = &page{said: o.Said}
	case !o.Changed || o.Refusal != nil:
		l.reply = o.Said
	}
	return response
}

// refresh fetches the scene, and moves its moment on if that is due.
func (l *live) refresh() prompts.Response {
	was := l.now
	if l.now = l.session.Scene(l.Viewer); l.now.Over {
		return prompts.Done
	}
	m := l.now.Moment
	if l.now.Revision != was.Revision {
		l.shownAt, l.reply, l.revealed, l.nextStep, l.dismissed = time.Now(), nil, 0, time.Time{}, false
		if open := l.now.Marks.Open; !open.Empty() && was.Marks.Open != open {
			l.cursor, l.steering = open.Cells()[0], false
		}
	}
	if m != nil && !m.Staged() {
		l.revealed = len(m.Steps)
	} else if m != nil && l.revealed < len(m.Steps) && !time.Now().Before(l.nextStep) {
		l.revealed, l.nextStep = l.revealed+1, time.Now().Add(revealPause)
		time.AfterFunc(revealPause, l.rouse)
	}
	return prompts.Handled
}
