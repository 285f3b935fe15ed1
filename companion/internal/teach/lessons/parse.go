package lessons

import (
	"errors"
	"fmt"
	"strings"

	"example.com/tableside.git/engine"
)

// field is a "key: value" line of a course file, with the indented lines under it.
type field struct {
	line       int
	key, value string
}

// prose is the value as one paragraph.
func (f field) prose() string { return strings.Join(strings.Fields(f.value), " ") }

func fields(source string) []field {
	var all []field
	for i, line := range strings.Split(source, "\n") {
		switch body := strings.TrimSpace(line); {
		case body == "" || body[0] == '#':
		case line[0] == ' ' && all != nil:
			all[len(all)-1].value += "\n" + body
		default:
			key, value, _ := strings.Cut(body, ":")
			all = append(all, field{i + 1, key, value})
		}
	}
	return all
}

// courseParser is a course file partly read.
type courseParser struct {
	course    *Course
	positions map[string]*step
	lesson    *Lesson
	step      *step // or the position being described
}

func (c *Course) parse(source string) error {
	p := courseParser{course: c, positions: map[string]*step{}}
	for _, f := range fields(source) {
		if err := p.take(f); err != nil {
			return fmt.Errorf("line %d: %w", f.line, err)
		}
	}
	return nil
}

func (p *courseParser) take(f field) error {
	switch {
	case f.key == "course":
		p.course.Title = f.prose()
	case f.key == "position":
		p.step = &step{}
		p.positions[f.prose()] = p.step
	case f.key == "lesson":
		name, title, _ := strings.Cut(f.prose(), " ")
		p.lesson, p.step = &Lesson{Name: Name(name), Title: title}, nil
		p.course.Lessons = append(p.course.Lessons, p.lesson)
	case f.key == "quiz" && p.lesson != nil:
		p.lesson.quiz = append(p.lesson.quiz, topic(f.prose()))
	case f.key == "step" && p.lesson != nil:
		return p.beginStep(f)
	case p.step != nil:
		return p.describe(f)
	default:
		return fmt.Errorf("%q does not belong here", f.key)
	}
	return nil
}

func (p *courseParser) beginStep(f field) error {
	p.lesson.steps = append(p.lesson.steps, step{})
	p.step = &p.lesson.steps[len(p.lesson.steps)-1]
	for id := range strings.FieldsSeq(f.value) {
		rule, known := engine.Lookup(engine.RuleID(id))
		if !known {
			return fmt.Errorf("there is no rule %q", id)
		}
		p.step.rules = append(p.step.rules, rule.ID)
	}
	if p.step.rules == nil {
		return errors.New("a step names the rules that it teaches")
	}
	return nil
}

func (p *courseParser) describe(f field) error {
	switch s := p.step; f.key {
	case "from":
		base, known := p.positions[f.prose()]
		if !known {
			return fmt.Errorf("there is no position %q above", f.prose())
		}
		s.record += base.record
	case "play":
		s.record += strings.TrimSpace(f.value) + "\n"
	case "then":
		s.then = strings.TrimSpace(f.value)
	case "view":
		s.view = view(f.prose())
		if !s.view.known() {
			return fmt.Errorf("there is no view %q", s.view)
		}
	case "goal":
		kind, of, _ := strings.Cut(f.prose(), " ")
		s.goal = goal{goalKind(kind), of}
	case "say":
		s.say = f.prose()
	case "task":
		s.task = f.prose()
	case "hint":
		s.hint = f.prose()
	case "miss":
		s.miss = f.prose()
	default:
		return fmt.Errorf("a step has no %q", f.key)
	}
	return nil
}
