package lessons

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

func TestEveryRuleIsTaughtByACourseWhereItIsInForce(t *testing.T) {
	taught := map[engine.RuleID]bool{}
	for _, course := range allCourses(t) {
		for _, s := range screensOf(course.Lessons) {
			scope := prepared(t, s.step).position.Game().Scope()
			for _, id := range s.rules {
				if rule, _ := engine.Lookup(id); rule.Scope&scope == 0 {
					t.Errorf("%s teaches %s, which is not in force there", s.lesson.Name, id)
				}
				taught[id] = true
			}
		}
	}
	for _, rule := range engine.Rules(engine.InEveryGame) {
		if !taught[rule.ID] {
			t.Errorf("no lesson teaches %s", rule.ID)
		}
	}
}

func TestEveryStepIsShortAndHasSomethingToDo(t *testing.T) {
	for _, course := range allCourses(t) {
		if first := course.Lessons[0].steps[0]; !first.goal.wantsMove() || !strings.Contains(first.say, "win") {
			t.Errorf("%s does not open with how to win and a move to make", course.Name)
		}
		for _, s := range append(screensOf(course.Lessons), quizOf(t, course, 1)...) {
			if words := len(strings.Fields(s.say + " " + s.task)); words > 50 {
				t.Errorf("%s, step %d has %d words", s.part(), s.index+1, words)
			}
			if s.task == "" || s.hint == "" {
				t.Errorf("%s, step %d lacks a task or a hint", s.part(), s.index+1)
			}
			if e := prepared(t, s.step); e.judge(e.answer).outcome != right {
				t.Errorf("%s, step %d rejects its own answer %q", s.part(), s.index+1, e.answer)
			}
		}
	}
}

func TestSecretSquareUsesShortSentencesAndKnownPictures(t *testing.T) {
	for _, s := range screensOf(allCourses(t)[0].Lessons) {
		for _, sentence := range strings.FieldsFunc(s.say+" "+s.task, func(r rune) bool { return strings.ContainsRune(".?!", r) }) {
			if len(strings.Fields(sentence)) > 16 {
				t.Errorf("too long to read to a child: %q", sentence)
			}
		}
		for _, name := range prepared(t, s.step).position.Game().(*secretsquare.Game).Pictures() {
			if _, known := pictures.Catalogue().Find(name); !known {
				t.Errorf("%q is not in the catalogue", name)
			}
		}
	}
}

func TestEveryScreenFitsWithTheFeedbackBeforeIt(t *testing.T) {
	for _, width := range []int{80, 40} {
		t.Setenv("COLUMNS", strconv.Itoa(width))
		for _, course := range allCourses(t) {
			var printed bytes.Buffer
			out := prompts.New(nil, &printed, &printed, prompts.Options{})
			lines := func() int {
				_ = out.Close()
				defer printed.Reset()
				for line := range strings.Lines(printed.String()) {
					if uniseg.StringWidth(strings.TrimSuffix(line, "\n")) > width {
						t.Errorf("wider than %d: %s", width, line)
					}
				}
				return strings.Count(printed.String(), "\n")
			}
			above := 4 // the title and how to go on
			for _, s := range append(screensOf(course.Lessons), quizOf(t, course, 1)...) {
				v := visit{Class: &Class{Out: out}, screen: s, exercise: prepared(t, s.step)}
				v.present()
				height := lines() + 1 // with the prompt
				if height > 24 || width == 80 && above+height > 24 {
					t.Errorf("%s, step %d takes %d+%d lines at %d columns", s.part(), s.index+1, above, height, width)
				}
				result := v.exercise.judge(v.exercise.answer)
				out.Say(prompts.Right, "Right. "+result.note)
				paused := v.exercise.tell(out, result.played)
				if above = lines(); paused {
					above = 0
				}
			}
		}
	}
}

func TestEveryRowOfTheSwitchTableHasAnExercise(t *testing.T) {
	var seen []string
	for _, s := range screensOf(allCourses(t)[1].Lessons) {
		if s.goal.kind != whoSwitches {
			continue
		}
		g := prepared(t, s.step).sequel.Game().(*smallplot.Game)
		a, b := g.Shown(0), g.Shown(1)
		row := min(a.Suit, b.Suit).Symbol() + max(a.Suit, b.Suit).Symbol()
		switch settled, _ := g.Switch(); {
		case settled.Seat == engine.Anyone:
			row = "nobody"
		case settled.Tied:
			row += " equal"
		case a.Rank == cards.Ace || b.Rank == cards.Ace:
			seen = append(seen, "ace")
		}
		seen = append(seen, row)
	}
	for _, row := range []string{"♣♣", "♦♦", "♥♥", "♠♠", "♣♦", "♣♦ equal", "♥♠", "♥♠ equal", "nobody", "ace"} {
		if !slices.Contains(seen, row) {
			t.Errorf("no exercise for %s", row)
		}
	}
}

func TestEveryNameStartsItsOwnLesson(t *testing.T) {
	courses := allCourses(t)
	for _, course := range courses {
		for _, lesson := range course.Lessons {
			if found, name, err := Find(courses, []string{string(lesson.Name)}, ""); found != course || name != lesson.Name {
				t.Errorf("%s finds %q of another course, or fails: %v", lesson.Name, name, err)
			}
		}
	}
}

func TestAMistakeInACourseFileNamesItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"step: turn":                            `line 1: "step" does not belong`,
		"lesson: a A\nstep: no-such":            `line 2: there is no rule "no-such"`,
		"lesson: a A\nstep:":                    "line 2: a step names the rules",
		"lesson: a A\nstep: turn\nfrom: afar":   `line 3: there is no position "afar"`,
		"lesson: a A\nstep: turn\n\nview: side": `line 4: there is no view "side"`,
		"lesson: a A\nstep: turn\nanswer: 3":    `line 3: a step has no "answer"`,
	} {
		if err := new(Course).parse(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}
