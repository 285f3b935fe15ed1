package lessons

import (
	"slices"

	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

// passed reports whether the learner has shown all that the quiz asked: each question
// answered without being shown, or else the whole of its lesson answered in the review.
func (c *Class) passed() bool {
	for _, asked := range c.quiz {
		unsolved := func(s *screen) bool { return s.lesson == asked.lesson && !s.unaided }
		if !asked.unaided && slices.ContainsFunc(c.screens, unsolved) {
			return false
		}
	}
	return true
}

// finish says how the course has gone. A person is offered the ways on, so only a script
// at the computer itself ends the session.
func (c *Class) finish() {
	if len(c.screens) > 0 {
		c.say("")
	}
	if c.passed() {
		c.Reply.Said.Tell(scene.Good, c.course.Language.T("That is the whole course. You are ready to play!"))
		if c.course.Next != "" {
			c.Reply.Said.Typing(c.course.Next)
		}
	} else {
		c.say(c.course.Language.T("That is the end of the course, but some of the quiz is still unanswered. Take it again to be sure."))
	}
	v := c.Reply.Viewer
	c.Reply.Redraw = false
	c.Reply.Over = !v.IsPerson && !v.Remote
	if !c.Reply.Over {
		c.ways = c.waysOn()
		c.ways.Attach(c.Reply)
	}
}

// waysOn asks what to do after the course.
func (c *Class) waysOn() *session.Question {
	q := &session.Question{Title: c.title(), Text: c.course.Language.T("What next?")}
	quiz := session.Option{
		Label:      c.course.Language.T("Take the quiz again"),
		Icon:       scene.AgainIcon,
		StartsAnew: true,
		Then:       c.quizAgain,
	}
	if c.passed() {
		q.Options = append(slices.Clone(c.Onward), quiz)
	} else {
		q.Options = append([]session.Option{quiz}, c.Onward...)
	}
	q.Options = append(q.Options, session.Option{
		Label: c.course.Language.T("Stop here"), NeedsComputer: true, Then: session.Stop,
	})
	return q
}

func (c *Class) quizAgain() (session.Activity, error) {
	again, err := NewClass(c.learner, c.course, Quiz, c.seed+1, false)
	if err != nil {
		return nil, err
	}
	again.Onward = c.Onward
	return again, nil
}

// ending is the scene after the course's last step.
func (c *Class) ending(v scene.Viewer) scene.Scene {
	s := scene.Scene{Kind: scene.Lesson, Title: c.title()}
	if c.ways != nil {
		s = c.ways.Scene(v)
	}
	s.News = c.news
	s.Heading = c.course.Language.T("The end of the course")
	if c.passed() {
		s.Heading = c.course.Language.T("Well done!")
		result := c.course.Language.T("%d of %d right first time.", c.progress.Right, c.progress.Asked)
		s.Moment = &scene.Moment{
			Kind: scene.Passed, Title: c.course.Language.T("Well done!"),
			Steps: []string{result, c.course.Language.T("You are ready to play!")},
		}
	}
	return s
}
