package lessons_test

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"example.com/tableside.git/companion/internal/front/terminal"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
	"example.com/tableside.git/engine"
	"example.com/tableside.git/engine/cards"
	"example.com/tableside.git/engine/secretsquare"
	"example.com/tableside.git/engine/smallplot"
	"example.com/tableside.git/prompts"
)

func TestEveryRuleIsTaughtByACourseWhereItIsInForce(t *testing.T) {
	// These two are the companion's own, and change nothing in how the game is played.
	taught := map[engine.RuleID]bool{engine.SPTook: true, engine.SPReveal: true}
	for _, course := range allCourses(t) {
		for _, s := range stepsOf(t, course) {
			scope := prepared(t, s).Position.Game().Scope()
			for _, id := range s.Rules {
				rule, _ := engine.Lookup(id)
				if rule.Scope&scope == 0 {
					t.Errorf("%s teaches %s, which is not in force there", s.Lesson, id)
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
		first := stepsOf(t, course)[0]
		if !prepared(t, first).WantsMove() || !strings.Contains(first.Say, "win") {
			t.Errorf("%s does not open with how to win and a move to make", course.Name)
		}
		for _, s := range screensOf(t, course, 1) {
			words := len(strings.Fields(s.Say + " " + s.Task))
			if words > 50 {
				t.Errorf("%s, step %d has %d words", s.Part, s.Index+1, words)
			}
			if s.Task == "" || s.Hint == "" {
				t.Errorf("%s, step %d lacks a task or a hint", s.Part, s.Index+1)
			}
			e := prepared(t, s)
			if e.Judge(e.Answer).Result != lessons.Right {
				t.Errorf("%s, step %d rejects its own answer %q", s.Part, s.Index+1, e.Answer)
			}
		}
	}
}

func TestNoStepSpeaksOfOneKindOfScreen(t *testing.T) {
	oneKind := regexp.MustCompile(`(?i)\b(types?|click|tap|press)\b|\[ \]|under the (grid|pictures)`)
	for _, course := range allCourses(t) {
		for _, s := range screensOf(t, course, 1) {
			found := oneKind.FindString(s.Say + " " + s.Task + " " + s.Hint + " " + s.Miss)
			if found != "" {
				t.Errorf("%s, step %d says %q", s.Part, s.Index+1, found)
			}
		}
	}
}

func TestSecretSquareUsesShortSentencesAndKnownPictures(t *testing.T) {
	for _, s := range stepsOf(t, allCourses(t)[0]) {
		for _, sentence := range strings.FieldsFunc(s.Say+" "+s.Task, func(r rune) bool { return strings.ContainsRune(".?!", r) }) {
			if len(strings.Fields(sentence)) > 16 {
				t.Errorf("too long to read to a child: %q", sentence)
			}
		}
		for _, name := range prepared(t, s).Position.Game().(*secretsquare.Game).Pictures() {
			_, known := pictures.Catalogue().Find(name)
			if !known {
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
			out := terminal.New(prompts.New(nil, &printed, &printed, prompts.Options{}))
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
			learner := scene.Viewer{IsPerson: true}
			taught := classOf(t, sitting{Course: course}, "", 1)
			screens := taught.Screens()
			class := session.New(language.English, taught)
			class.Start(learner)
			above := 4 // the title and how to go on
			for _, s := range screens {
				now := class.Scene(learner)
				if now.Task != s.Task {
					t.Fatalf("the class is at %q, not at %q", now.Task, s.Task)
				}
				out.Print(now.Lines())
				height := lines() + 1 // with the prompt
				if height > 24 || width == 80 && above+height > 24 {
					t.Errorf("%s, step %d takes %d+%d lines at %d columns", s.Part, s.Index+1, above, height, width)
				}
				feedback := class.Submit(learner, scene.Latest, prepared(t, s).Answer)
				out.Print(feedback.Said)
				above = lines()
				paused := !feedback.Redraw && !feedback.Over
				if paused {
					class.Submit(learner, scene.Latest, "")
					above = 0
				}
			}
		}
	}
}

func TestEveryRowOfTheSwitchTableComesUpInALessonOrAQuiz(t *testing.T) {
	var seen []string
	var screens []lessons.Screen
	for seed := range uint64(20) {
		screens = append(screens, screensOf(t, allCourses(t)[1], seed)...)
	}
	for _, s := range screens {
		if s.Goal.Kind != "switch" {
			continue
		}
		g := prepared(t, s).Sequel.Game().(*smallplot.Game)
		a, b := g.Shown(0), g.Shown(1)
		row := min(a.Suit, b.Suit).Symbol() + max(a.Suit, b.Suit).Symbol()
		settled, _ := g.Switch()
		switch {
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
			found, name, err := lessons.Find(courses, []string{string(lesson.Name)}, "")
			if found != course || name != lesson.Name {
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
		"lesson: a A\nstep: turn\nruling: no.":  "line 3: none of this step's rules has a ruling",
		"lesson: a A\nstep: turn\nanswer: 3":    `line 3: a step has no "answer"`,
	} {
		err := (&lessons.Course{Source: source}).Parse()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}
