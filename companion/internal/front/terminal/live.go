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

// The buttons that are the screen's own, and no choice of the scene's.
const (
	moreButton scene.ChoiceID = "terminal-more" // opens whatever did not fit
	helpButton scene.ChoiceID = "terminal-help"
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
	// typingAt is the scene in sight when the line being typed was begun.
	typingAt scene.Scene

	// revealed is how many of the moment's steps are in sight, and nextStep when one more will be.
	revealed  int
	nextStep  time.Time
	dismissed bool

	// cursor picks squares to mark, once the arrows have been used.
	cursor   grid.Cell
	steering bool

	targets []target // of the frame last drawn
}

// target is a part of the screen, and the choice that a click on it makes.
type target struct {
	image.Rectangle
	id scene.ChoiceID
}

// runLive shows a session until it is over, is left, or comes to a scene that is shown another way.
// What it returns has yet to be printed.
func (t *Terminal) runLive(s scene.Session, first scene.Outcome) scene.Outcome {
	if first.Share { // for a script, and to be there in the scrollback
		said, _ := t.share()
		t.Print(said)
	}
	t.Print(first.Notices) // likewise
	first.Notices = append(t.notices, first.Notices...)
	first.Viewer.WantsChoices = true
	t.notices = nil

	l := &live{Terminal: t, session: s, wake: make(chan struct{}, 1)}
	done := make(chan struct{})
	defer close(done)
	go l.watch(s.Changed(), done)
	var err error
	if l.take(first) != prompts.Done {
		err = t.Show(prompts.Screen{Draw: l.draw, Handle: l.handle, Complete: s.Complete, Wake: l.wake})
	}
	t.Viewer.WantsChoices = false
	last := l.last
	if last.Revision < l.now.Revision { // another screen had the last word
		last = scene.Outcome{Said: l.now.News, Over: l.now.Over, Revision: l.now.Revision}
	}
	if err != nil {
		last = t.inputEnded()
	}
	last.Viewer = t.Viewer
	last.Redraw = last.Redraw || last.Quit // the screen has gone, so the position is left in its place
	return last
}

// watch rouses the screen at each change, until it is done.
func (l *live) watch(changed, done <-chan struct{}) {
	for {
		select {
		case <-changed:
			changed = l.session.Changed()
			l.rouse()
		case <-done:
			return
		}
	}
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
	if e.Line == "" {
		l.typingAt = l.now
	}
	response := l.interrupt(e)
	if response != prompts.Ignored {
		return response
	}
	switch e.Kind {
	case prompts.Entered:
		return l.enter(e)
	case prompts.Clicked:
		return l.click(image.Pt(e.X, e.Y))
	}
	return l.press(e)
}

// enter sends a typed line. It answers the question that was in sight when it was begun.
func (l *live) enter(e prompts.Event) prompts.Response {
	seen := l.now.Revision
	if l.typingAt.Step != l.now.Step {
		seen = l.typingAt.Revision
	}
	l.Viewer.MoreLinesWait = e.Ahead
	l.Viewer.TypedTooSoon = time.Since(l.shownAt) < readingTime
	var outcome scene.Outcome
	choice, found := choiceTyped(l.buttons(), e.Line)
	if found {
		outcome = l.session.Choose(l.Viewer, seen, choice.ID)
	} else {
		outcome = l.session.Submit(l.Viewer, seen, e.Line)
	}
	response := l.take(outcome)
	l.typingAt = l.now
	return response
}

// choiceTyped finds the button whose key a line is.
func choiceTyped(buttons []scene.Choice, line string) (scene.Choice, bool) {
	line = strings.TrimSpace(line)
	for _, choice := range buttons {
		typesNothing := choice.Key == "" || choice.Key == scene.EnterKey || choice.Key == scene.TabKey
		if !typesNothing && strings.EqualFold(line, string(choice.Key)) {
			return choice, true
		}
	}
	return scene.Choice{}, false
}

// buttons is the choices that this screen shows. A keyboard has quicker ways to the others.
func (l *live) buttons() []scene.Choice {
	return slices.DeleteFunc(slices.Clone(l.now.Choices), func(c scene.Choice) bool {
		needsTyping := c.Fill != nil || c.Kind == scene.Question && c.Key == ""
		return c.Kind == scene.Place || c.Rare || needsTyping
	})
}

func (l *live) click(at image.Point) prompts.Response {
	for _, t := range l.targets {
		if at.In(t.Rectangle) {
			return l.choose(t.id)
		}
	}
	return prompts.Ignored
}

// interrupt deals with an event while a page or a moment has the screen. Whatever is
// typed goes on to the line all the same, so nothing typed ahead is lost.
func (l *live) interrupt(e prompts.Event) prompts.Response {
	moment := l.now.Moment
	switch {
	case l.page != nil && l.page.scroll(e.Key, e.Line == ""):
		return prompts.Handled
	case l.page != nil && e.Kind == prompts.Pressed && e.Key != "esc":
		return prompts.Ignored // it stays in sight while a move is typed from it
	case l.page != nil:
		l.page = nil
	case moment != nil && l.revealed < len(moment.Steps):
		l.revealed = len(moment.Steps)
	case l.blocked():
		l.dismissed = true
	default:
		return prompts.Ignored
	}
	midLine := e.Line != "" && e.Kind != prompts.Clicked
	if midLine || utf8.RuneCountInString(string(e.Key)) == 1 {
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
	hasMore := slices.ContainsFunc(l.targets, func(t target) bool { return t.id == moreButton })
	_, canUndo := l.now.Choice(scene.Undo)
	switch {
	case hasMore && (e.Key == "pgdown" || e.Key == "wheeldown"):
		return l.choose(moreButton)
	case e.Key == "esc" && l.now.UnderWay() && canUndo:
		return l.choose(scene.Undo)
	case l.now.Marks.Active() && e.Line == "":
		return l.pressWhileMarking(e.Key)
	}
	return prompts.Ignored
}

func (l *live) pressWhileMarking(key prompts.Key) prompts.Response {
	onTab := slices.IndexFunc(l.now.Choices, func(c scene.Choice) bool { return c.Key == scene.TabKey })
	underCursor, markable := l.now.ChoiceAt(l.cursor)
	switch {
	case key == "tab" && onTab >= 0:
		return l.choose(l.now.Choices[onTab].ID)
	case key == "space" && markable:
		l.steering = true
		return l.choose(underCursor.ID)
	}
	response := l.board(l.now.Grid).Steer(&l.cursor, key)
	l.steering = l.steering || response == prompts.Handled
	return response
}

func (l *live) choose(id scene.ChoiceID) prompts.Response {
	l.Viewer.MoreLinesWait = false
	switch id {
	case moreButton:
		l.page = &page{said: l.said()}
		return prompts.Handled
	case helpButton:
		return l.take(l.session.Submit(l.Viewer, scene.Latest, "help"))
	}
	return l.take(l.session.Choose(l.Viewer, l.now.Revision, id))
}

// take shows what came of an action.
func (l *live) take(o scene.Outcome) prompts.Response {
	l.last = o
	l.Viewer = o.Viewer
	response := l.refresh()
	toRead := o.Said.Only(func(m scene.Message) bool { return !m.Restates })
	l.reply = nil
	switch {
	case o.Over:
		return prompts.Done
	case o.Share:
		l.page = &page{}
		l.page.said, l.page.code = l.share()
	case o.ToRead && toRead != nil:
		l.page = &page{said: toRead}
	case o.Notices != nil:
		l.reply = slices.Concat(o.Notices, o.Said).Brief()
	case !o.Changed || o.Refusal != nil:
		l.reply = o.Said.Brief()
	}
	return response
}

// refresh fetches the scene, and moves its moment on if that is due.
func (l *live) refresh() prompts.Response {
	was := l.now
	l.now = l.session.Scene(l.Viewer)
	if l.now.Over || l.mannerFor(l.now.Kind) != onLiveScreen {
		return prompts.Done
	}
	if l.now.Revision != was.Revision {
		l.shownAt = time.Now()
		l.reply = nil
		l.revealed = 0
		l.nextStep = time.Time{}
		l.dismissed = false
	}
	if l.now.Marks.Active() && l.now.Marks.Open != was.Marks.Open {
		l.cursor = l.now.Marks.Open.Cells()[0]
		l.steering = false
	}
	moment := l.now.Moment
	switch {
	case moment == nil:
	case !moment.Staged():
		l.revealed = len(moment.Steps)
	case l.revealed < len(moment.Steps) && !time.Now().Before(l.nextStep):
		l.revealed++
		l.nextStep = time.Now().Add(revealPause)
		time.AfterFunc(revealPause, l.rouse)
	}
	return prompts.Handled
}
