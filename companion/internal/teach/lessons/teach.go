package lessons

import (
	"fmt"
	"strings"

	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/text"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/prompts"
)

// stride is how far through the course a line takes the learner.
type stride int

const (
	backward stride = iota - 1
	stay
	forward
)

// visit is the learner at one screen.
type visit struct {
	*Class
	screen    *screen
	exercise  *exercise
	at, total int
	shown     bool          // the answer has been given away
	broken    engine.RuleID // behind the last refusal, for why
}

// teach shows a screen, and reads lines until one leads away from it.
func (c *Class) teach(s *screen, at, total int) (stride, error) {
	e, err := s.prepare()
	if err != nil {
		return stay, fmt.Errorf("the lesson %s can't be set out: %w", s.lesson.Name, err)
	}
	v := &visit{Class: c, screen: s, exercise: e, at: at, total: total}
	v.present()
	for {
		line, err := c.read("> ")
		if err != nil {
			return stay, err
		}
		if by, err := v.handle(line); by != stay || err != nil {
			return by, err
		}
	}
}

func (c *Class) read(prompt string) (string, error) {
	if len(c.ahead) > 0 {
		line := c.ahead[0]
		c.ahead = c.ahead[1:]
		return line, nil
	}
	for {
		line, err := c.Out.ReadLine(prompt, completeCommand)
		if len(line) <= notation.MaxLine {
			return text.Clean(text.DecodeLine(line)), err
		}
		c.Out.Alert(prompts.Refused, text.Sentence(notation.ErrLongLine.Error()))
	}
}

func (v *visit) present() {
	s := v.screen
	heading := fmt.Sprintf("Quiz, question %d of %d", s.index+1, s.of)
	if !s.inQuiz {
		heading = fmt.Sprintf("%d/%d %s", v.at+1, v.total, s.lesson.Title)
		for _, id := range s.rules {
			heading += " [" + string(id) + "]"
		}
	}
	v.say("")
	v.Out.Say(prompts.Strong, heading)
	if s.say != "" {
		v.say(s.say)
	}
	v.exercise.draw(v.Out)
	v.Out.Say(prompts.Strong, s.task)
}

func (v *visit) handle(line string) (stride, error) {
	if name, rest, ok := commandOf(line); ok {
		return v.run(name, rest)
	}
	switch {
	case line != "":
		return v.reply(line)
	case v.shown:
		return forward, nil
	case v.Out.Attended():
		v.say("Type your answer, or hint, show or skip.")
	}
	return stay, nil
}

func (v *visit) reply(line string) (stride, error) {
	result := v.exercise.judge(line)
	if result.rule != "" {
		v.broken = result.rule
	}
	switch result.outcome {
	case unclear:
		v.say(result.note + text.DidYouMean(line, completeCommand("")))
	case refused:
		v.slip()
		v.Out.Alert(prompts.Refused, result.note)
		v.say("Try again.")
	case missed:
		v.slip()
		v.say(result.note)
		v.say("Try again.")
	case right:
		return v.succeed(result)
	}
	return stay, nil
}

// slip counts against a quiz question, unless that was settled before going back to it.
func (v *visit) slip() { v.screen.slipped = v.screen.slipped || !v.screen.solved }

func (v *visit) succeed(result verdict) (stride, error) {
	if v.screen.solved = true; !v.screen.inQuiz {
		v.progress.solve(v.screen.lesson.Name, v.screen.index)
	}
	v.Out.Say(prompts.Right, strings.TrimSpace("Right. "+result.note))
	if drew := v.exercise.tell(v.Out, result.played); drew && v.Out.Attended() && !v.Out.Waiting() {
		return v.pause()
	}
	return forward, nil
}

// pause keeps a grid in sight that the next screen would push off the top.
func (v *visit) pause() (stride, error) {
	for {
		line, err := v.read("Enter to go on> ")
		name, rest, isCommand := commandOf(line)
		switch {
		case err != nil || line == "":
			return forward, err
		case name == back || name == undo:
			return v.teach(v.screen, v.at, v.total)
		case !isCommand || name == hint || name == show:
			v.ahead = append(v.ahead, line)
			return forward, nil
		}
		if by, err := v.run(name, rest); by != stay || err != nil {
			return by, err
		}
	}
}
