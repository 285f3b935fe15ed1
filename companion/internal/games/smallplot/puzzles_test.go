package smallplot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
)

var (
	solver   = scene.Viewer{WantsChoices: true, IsPerson: true}
	lineMove = regexp.MustCompile(`(?:(you|Ben) )?(end|pass|(?:\w\w\w? )?[a-e][1-5])`)
)

func strategy(t *testing.T) *lessons.Course {
	t.Helper()
	course := smallplot.Definition{}.Courses()[1]
	err := course.Parse()
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// crossCheck tries every move of the position on screen, and returns those that were right.
func crossCheck(t *testing.T, class *session.Session) (right []string) {
	t.Helper()
	shown := class.Scene(solver)
	start, w := readPlot(shown)
	for _, move := range start.moves() {
		said := class.Submit(solver, scene.Latest, move).Said[0]
		accepted := said.Tone == scene.Right
		if accepted {
			right = append(right, move)
			class.Submit(solver, scene.Latest, "back")
		}
		if accepted != w.wins(start.after(move)) {
			t.Errorf("%s: brute force disagrees about %s: %s", shown.Heading, move, said.Text)
		}
		p := start
		for i, told := range lineMove.FindAllStringSubmatch(said.Text, -1) {
			if i == 0 && told[2] != move || told[1] != "" && (told[1] == "you") != (p.turn == 0) || !slices.Contains(p.moves(), told[2]) {
				t.Fatalf("%s: %q can't be played in: %s", shown.Heading, told[0], said.Text)
			}
			p = p.after(told[2])
		}
		if !p.over || w.met(&p) != accepted {
			t.Errorf("%s: this line does not bear the verdict out: %s", shown.Heading, said.Text)
		}
	}
	w.target++
	if right == nil || w.wins(start) {
		t.Errorf("%s: the target is not the most that can be had: %s", shown.Heading, shown.Task)
	}
	return right
}

func TestPuzzlesAgreeWithBruteForce(t *testing.T) {
	course := strategy(t)
	for _, kind := range course.Puzzles {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			count := 8
			if kind == "lay" {
				count = 2 // brute force takes far longer on these
			}
			class := session.New(language.English, lessons.NewPuzzles(course, kind, 1))
			class.Start(solver)
			answers := map[string]bool{}
			for range count {
				p, _ := readPlot(class.Scene(solver))
				right := crossCheck(t, class)
				answers[strings.Join(right, ", ")] = true
				if 3*len(right) > len(p.moves()) {
					t.Errorf("%v is too many of %v", right, p.moves())
				}
				class.Submit(solver, scene.Latest, "skip")
			}
			if len(answers) < 2 || kind == "end" && !answers["end"] {
				t.Errorf("the answers are only %v", answers)
			}
		})
	}
}

func TestTheStrategyCourseAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	taught, err := lessons.NewClass(lessons.Learner{Store: store.Store{Dir: t.TempDir()}}, strategy(t), "", 1, true)
	if err != nil {
		t.Fatal(err)
	}
	class := session.New(language.English, taught)
	checked := 0
	for class.Start(solver); !strings.HasPrefix(class.Scene(solver).Heading, "Quiz"); class.Submit(solver, scene.Latest, "skip") {
		if taskTarget.MatchString(class.Scene(solver).Task) {
			crossCheck(t, class)
			checked++
		}
	}
	if checked < 10 {
		t.Errorf("only %d steps have a target", checked)
	}
}
