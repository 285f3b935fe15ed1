package lessons

import (
	"errors"
	"fmt"
	"slices"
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
		body := strings.TrimSpace(line)
		switch {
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
	positions map[string]*Step
	lesson    *Lesson
	step      *Step // or the position being described
}

// Parse reads the course from its source.
func (c *Course) Parse() error {
	p := courseParser{course: c, positions: map[string]*Step{}}
	for _, f := range fields(c.Source) {
		err := p.take(f)
		if err != nil {
			return fmt.Errorf("the %s course can't be read: line %d: %w", c.Name, f.line, err)
		}
	}
	return nil
}

func (p *courseParser) take(f field) error {
	switch {
	case f.key == "course":
		p.course.Title = f.prose()
	case f.key == "next":
		p.course.Next = f.prose()
	case f.key == "position":
		p.step = &Step{}
		p.positions[f.prose()] = p.step
	case f.key == "lesson":
		name, title, _ := strings.Cut(f.prose(), " ")
		p.lesson, p.step = &Lesson{Name: Name(name), Title: title}, nil
		p.course.Lessons = append(p.course.Lessons, p.lesson)
	case f.key == "quiz" && p.lesson != nil:
		p.lesson.quiz = append(p.lesson.quiz, Topic(f.prose()))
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
	p.lesson.steps = append(p.lesson.steps, Step{})
	p.step = &p.lesson.steps[len(p.lesson.steps)-1]
	for id := range strings.FieldsSeq(f.value) {
		rule, known := engine.Lookup(engine.RuleID(id))
		if !known {
			return fmt.Errorf("there is no rule %q", id)
		}
		p.step.Rules = append(p.step.Rules, rule.ID)
	}
	if p.step.Rules == nil {
		return errors.New("a step names the rules that it teaches")
	}
	return nil
}

func (p *courseParser) describe(f field) error {
	s := p.step
	switch f.key {
	case "from":
		base, known := p.positions[f.prose()]
		if !known {
			return fmt.Errorf("there is no position %q above", f.prose())
		}
		s.Record += base.Record
	case "play":
		s.Record += strings.TrimSpace(f.value) + "\n"
	case "then":
		s.Then = strings.TrimSpace(f.value)
	case "view":
		s.View = View(f.prose())
		if !slices.Contains([]View{GridView, RefereeView, CardsView}, s.View) {
			return fmt.Errorf("there is no view %q", s.View)
		}
	case "goal":
		kind, of, _ := strings.Cut(f.prose(), " ")
		s.Goal = Goal{GoalKind(kind), of}
	case "say":
		s.Say = strings.TrimSpace(s.Say + " " + f.prose())
	case "ruling":
		if !slices.ContainsFunc(s.Rules, hasRulings) {
			return errors.New("none of this step's rules has a ruling")
		}
		s.Ruling = f.prose()
	case "given":
		s.Given = f.prose()
	case "task":
		s.Task = f.prose()
	case "hint":
		s.Hint = f.prose()
	case "miss":
		s.Miss = f.prose()
	default:
		return fmt.Errorf("a step has no %q", f.key)
	}
	return nil
}

func hasRulings(id engine.RuleID) bool {
	rule, _ := engine.Lookup(id)
	return rule.Rulings != nil
}
