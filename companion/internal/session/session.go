// Package session lets any number of screens share an activity, and whatever that leads
// on to. It has the lock, counts the changes, and finds the action behind each choice.
package session

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/text"
)

// mostPrivate bounds the choices that refusals can pile up while nothing changes.
const mostPrivate = 1000

// Session implements scene.Session.
type Session struct {
	mu       sync.Mutex
	activity Activity
	language language.Language
	reply    Reply
	over     bool
	quit     bool // the latest action asked to leave
	left     bool

	revision, step scene.Revision
	changed        chan struct{}
	// private is the choices that came with outcomes since the last change. Each has an id
	// of its own, so that two screens' refusals are never mixed up.
	private     []scene.Choice
	privateMade int
}

// New makes a session in a language, which will start with an activity.
func New(l language.Language, first Activity) *Session {
	s := &Session{language: l, activity: first, revision: 1, changed: make(chan struct{})}
	first.Attach(&s.reply)
	return s
}

// Start implements scene.Session.
func (s *Session) Start(v scene.Viewer) scene.Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.act(v, s.activity.Begin)
}

// Submit implements scene.Session.
func (s *Session) Submit(from scene.Viewer, seen scene.Revision, line string) scene.Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.left {
		return s.closed(from)
	}
	return s.act(from, func() error {
		if len(line) > notation.MaxLine {
			return notation.ErrLongLine
		}
		line = text.Clean(text.DecodeLine(line))
		if s.isStale(seen) && (from.Remote || !s.onlyShows(line)) {
			return scene.ErrStale
		}
		err := s.activity.Read(line)
		if err == nil {
			return nil
		}
		tool, isLabel := s.toolCalled(from, line)
		if !isLabel {
			return err
		}
		s.reply.ToRead = tool.ShowsOnly
		return tool.Do()
	})
}

// toolCalled is the button whose words a person has typed, such as "table differs".
// A single word has been tried as a command already.
func (s *Session) toolCalled(from scene.Viewer, line string) (tool scene.Choice, found bool) {
	if !from.IsPerson || !strings.Contains(line, " ") {
		return tool, false
	}
	from.WantsChoices = true
	for _, choice := range s.activity.Scene(s.atTable(from)).Choices {
		if choice.Kind == scene.Tool && choice.Do != nil && text.Fold(choice.Label) == text.Fold(line) {
			return choice, true
		}
	}
	return tool, false
}

// onlyShows reports whether a line is a command that changes nothing, such as help or quit.
func (s *Session) onlyShows(line string) bool {
	command, _ := s.activity.Commands().Find(line)
	return command != nil && command.ShowsOnly
}

// Choose implements scene.Session.
func (s *Session) Choose(from scene.Viewer, seen scene.Revision, id scene.ChoiceID) scene.Outcome {
	return s.withChoice(from, seen, id, func(choice scene.Choice) error {
		if choice.Do == nil {
			return scene.ErrNoSuchChoice
		}
		s.reply.ToRead = choice.ShowsOnly
		return choice.Do()
	})
}

// Fill implements scene.Session.
func (s *Session) Fill(from scene.Viewer, seen scene.Revision, id scene.ChoiceID, typed string) scene.Outcome {
	return s.withChoice(from, seen, id, func(choice scene.Choice) error {
		if choice.Fill == nil {
			return scene.ErrNoSuchChoice
		}
		if len(typed) > notation.MaxLine {
			return notation.ErrLongLine
		}
		return choice.Fill(text.Clean(text.DecodeLine(typed)))
	})
}

// withChoice finds a choice and acts on it. Whoever chooses is taken for a person.
func (s *Session) withChoice(from scene.Viewer, seen scene.Revision, id scene.ChoiceID, use func(scene.Choice) error) scene.Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.left {
		return s.closed(from)
	}
	from.IsPerson = true
	return s.act(from, func() error {
		if s.isStale(seen) {
			return scene.ErrStale
		}
		from.WantsChoices = true
		offered := s.activity.Scene(s.atTable(from))
		offered.Offer(s.private...)
		choice, found := offered.Choice(id)
		if !found {
			return scene.ErrNoSuchChoice
		}
		return use(choice)
	})
}

func (s *Session) isStale(seen scene.Revision) bool {
	return seen != scene.Latest && seen != s.revision
}

// closed refuses whatever comes after Leave, when nothing could be saved.
func (s *Session) closed(from scene.Viewer) scene.Outcome {
	outcome := scene.Outcome{Viewer: from, Revision: s.revision, Refusal: scene.ErrStale, Over: true}
	outcome.Said.Alert(scene.Refused, s.language.T("This table has closed, so that did not count."))
	return outcome
}

// act runs one action, goes on to any activity that it leads to, and tells the other screens.
func (s *Session) act(from scene.Viewer, action func() error) scene.Outcome {
	s.reply = Reply{Outcome: scene.Outcome{Viewer: s.atTable(from)}}
	s.activity.Act(action)
	for s.reply.Next != nil {
		s.goOn()
	}
	s.quit = s.reply.Quit
	if s.reply.Over && !s.quit {
		s.over = true
	}
	if s.reply.Changed {
		s.announce()
	}
	return s.outcome()
}

// goOn leaves the present activity for the next. What the old one says on leaving is
// for the sender alone, so it is no part of the new one's news.
func (s *Session) goOn() {
	next := s.reply.Next
	s.reply.Next = nil
	err := s.activity.Leave()
	if err != nil {
		s.reply.Said.Alert(scene.Warning, text.Sentence(err.Error()))
	}
	s.reply.Notices.Add(s.reply.Said...)
	s.reply.Said = nil
	s.activity = next
	s.reply.Viewer = s.atTable(s.reply.Viewer)
	next.Attach(&s.reply)
	next.Act(next.Begin)
	s.reply.Changed = true
	s.reply.SameStep = false
}

func (s *Session) announce() {
	s.revision++
	if !s.reply.SameStep {
		s.step = s.revision
	}
	s.private = nil
	close(s.changed)
	s.changed = make(chan struct{})
}

// outcome finishes the reply, and keeps its choices for whoever gets it.
func (s *Session) outcome() scene.Outcome {
	for i := range s.reply.Choices {
		s.privateMade++
		choice := &s.reply.Choices[i]
		choice.ID = scene.ID(string(choice.ID), strconv.Itoa(s.privateMade))
		s.private = append(s.private, *choice)
	}
	s.private = slices.Delete(s.private, 0, max(0, len(s.private)-mostPrivate))
	s.reply.Revision = s.revision
	return s.reply.Outcome
}

// Scene implements scene.Session.
func (s *Session) Scene(v scene.Viewer) scene.Scene {
	s.mu.Lock()
	defer s.mu.Unlock()
	v = s.atTable(v)
	now := s.activity.Scene(v)
	now.Language = v.Language
	for i, choice := range now.Choices {
		if choice.Keyword {
			now.Choices[i].Label = v.Language.Text(choice.Label)
		}
	}
	now.Revision = s.revision
	now.Step = s.step
	now.Over = now.Over || s.over
	return now
}

// Changed implements scene.Session.
func (s *Session) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.changed
}

// Complete implements scene.Session.
func (s *Session) Complete(typed string) []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.activity.Complete(typed)
}

// Rescue implements scene.Session.
func (s *Session) Rescue(v scene.Viewer) scene.Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.reply = Reply{Outcome: scene.Outcome{Viewer: s.atTable(v)}}
	s.activity.Rescue()
	return s.outcome()
}

// Leave implements scene.Session. Only the first call does anything.
func (s *Session) Leave(v scene.Viewer) scene.Outcome {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.reply = Reply{Outcome: scene.Outcome{Viewer: s.atTable(v), Over: true, Quit: s.quit}}
	if !s.left {
		s.left = true
		s.reply.Refusal = s.activity.Leave()
	}
	return s.outcome()
}

// Names is what the present activity is saved under, and what it continues. See About.
func (s *Session) Names() (name, continues string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	about := s.activity.About()
	return about.Name, about.Continues
}

// Asking reports whether the session is at a question, and has yet to come to a game or a course.
func (s *Session) Asking() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, asking := s.activity.(*Question)
	return asking
}

// Report is where the game in sight stands, as check would say, and the revision at which it does.
func (s *Session) Report() (record.Report, scene.Revision) {
	s.mu.Lock()
	defer s.mu.Unlock()
	shown := s.activity.About().Match
	if shown == nil {
		return record.Report{}, s.revision
	}
	return record.ReportOf(shown), s.revision
}

// Language is that in which the table was opened.
func (s *Session) Language() language.Language { return s.language }

// atTable gives a viewer the table's language, or English while its game has no other.
func (s *Session) atTable(v scene.Viewer) scene.Viewer {
	v.Language = s.language
	if s.language == language.English {
		return v
	}
	shown := s.activity.About().Match
	if shown != nil {
		v.Language = s.language.For(shown.Rules)
	}
	return v
}
