package main

import (
	"strconv"
	"strings"
	"testing"
)

// courseCommands is each course, with the real game that it leads to.
func courseCommands() map[string]string {
	return map[string]string{
		"secret-square": "tableside play secret-square --coach",
		"small-plot":    "tableside play small-plot --coach",
		"strategy":      "tableside play small-plot --coach",
		"first-day":     "tableside play small-plot --rules first-day --coach",
		"family":        "tableside play small-plot --rules family --coach",
	}
}

func runLearn(t *testing.T, home, input string, args ...string) outcome {
	t.Helper()
	got := runPiped(t, home, input, append([]string{"learn"}, args...)...)
	if got.code != 0 {
		t.Fatalf("learn %v exits %d: %s", args, got.code, got.errs)
	}
	return got
}

func lessonSays(t *testing.T, printed string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(printed, phrase) {
			t.Errorf("%q is missing from:\n%s", phrase, printed)
		}
	}
}

// shownAnswers types show at every step: the lessons' and the quiz's answers,
// and then those of the lessons that a wholly missed quiz goes back to.
func shownAnswers(t *testing.T, course string) (through, review []string) {
	t.Helper()
	answers := &through
	for line := range strings.Lines(runLearn(t, t.TempDir(), strings.Repeat("show\n\n", 100), course, "--seed", "7").out) {
		if strings.HasPrefix(line, "Quiz result") {
			answers = &review
		}
		answer, ok := strings.CutPrefix(line, "Answer: ")
		if ok {
			*answers = append(*answers, strings.TrimSpace(answer))
		}
	}
	if len(through) < 8 || len(review) == 0 {
		t.Fatalf("%s showed only %v and %v", course, through, review)
	}
	return through, review
}

// wrongAnswer is a reply of the same sort as a right one.
func wrongAnswer(right string) string {
	first, _, _ := strings.Cut(right, " ")
	n, err := strconv.Atoi(right)
	if err == nil {
		return strconv.Itoa(n + 1)
	}
	switch first {
	case "yes":
		return "no"
	case "no":
		return "yes"
	case "spades", "none":
		return "clubs"
	case "Ana":
		return "Ben"
	case "Ben", "Cleo", "Dev", "nobody":
		return "Ana"
	}
	return "z9"
}

func TestEveryCourseCanBeCompletedByRightAnswers(t *testing.T) {
	for course, play := range courseCommands() {
		t.Run(course, func(t *testing.T) {
			home := t.TempDir()
			answers, _ := shownAnswers(t, course)
			got := runLearn(t, home, strings.Join(answers, "\n"), course, "--seed", "7")
			lessonSays(t, got.out, "You are ready to play!", "\n  "+play+"\n")
			rights := strings.Count(got.out, "\nRight.")
			if rights != len(answers) || got.errs != "" || strings.Contains(got.out, "what you missed") {
				t.Errorf("%d of %d answers were right:\n%s%s", rights, len(answers), got.out, got.errs)
			}
			list := runLearn(t, home, "", course, "--list").out
			lessons := strings.Count(list, "\n  ") - 2
			if strings.Count(list, "(done)") != lessons {
				t.Errorf("not all %d lessons are done:\n%s", lessons, list)
			}
			game := runPiped(t, home, "", strings.Fields(play)[1:]...)
			if game.code != 0 || !strings.Contains(game.out, "Coach:") {
				t.Errorf("%s starts no coached game: %+v", play, game)
			}
		})
	}
}

func TestEveryCourseCanBeCompletedByWrongThenRightAnswers(t *testing.T) {
	for course, play := range courseCommands() {
		t.Run(course, func(t *testing.T) {
			through, review := shownAnswers(t, course)
			var lines []string
			for _, answer := range append(through, review...) {
				lines = append(lines, wrongAnswer(answer), answer)
			}
			got := runLearn(t, t.TempDir(), strings.Join(lines, "\n"), course, "--seed", "7")
			lessonSays(t, got.out, "Quiz result: 0 of", "Back to what you missed", "You are ready to play!", play)
			lessonSays(t, got.errs, "[off-board]")
			retried := strings.Count(got.out, "\nTry again.\nRight.")
			if retried != len(lines)/2 {
				t.Errorf("%d of %d steps went wrong and then right:\n%s", retried, len(lines)/2, got.out)
			}
		})
	}
}

func TestLearnGoesOnWhereItLeftOffUntilRestarted(t *testing.T) {
	home := t.TempDir()
	runLearn(t, home, "owl\n2\ncan it fly\nquit\n", "secret-square")
	runLearn(t, home, "c3\n", "family")
	lessonSays(t, runLearn(t, home, "", "secret-square").out, "\n4/", "tableside learn secret-square --restart")
	lessonSays(t, runLearn(t, home, "").out, "Hide the chip (done)", "Ask a question (1 of 4 steps)", "A smaller grid (1 of 2 steps)")
	lessonSays(t, runLearn(t, home, "", "secret-square", "--restart").out, "\n1/")
	list := runLearn(t, home, "", "--list").out
	if strings.Contains(list, "(done)") || !strings.Contains(list, "(1 of 2 steps)") {
		t.Errorf("--restart should clear one course only:\n%s", list)
	}
}

func TestLearnFindsCoursesAndLessonsByName(t *testing.T) {
	for args, want := range map[string]string{
		"standard":                  "What the game is about",
		"Small Plot":                "What the game is about",
		"small-plot --rules family": "A smaller grid",
		"--rules first-day":         "Red and black",
		"small-plot family":         "A smaller grid",
		"blocked":                   "Being blocked",
		"secret square last chip":   "Running out of chips",
		"family quiz":               "Quiz, question 1",
	} {
		lessonSays(t, runLearn(t, t.TempDir(), "", strings.Fields(args)...).out, want)
	}
}

func TestLearnRefusesWhatItCannotFind(t *testing.T) {
	for args, want := range map[string]string{
		"blokced":                      `Did you mean "blocked"?`,
		"secret-sqare":                 `Did you mean "secret-square"?`,
		"small-plot tokns":             `Did you mean "tokens"?`,
		"family blocked":               "has no lesson",
		"quiz":                         "each course has a quiz",
		"secret-square --rules family": "leave --rules out",
		"family --rules first-day":     "different courses",
		"--rules famly":                "family",
	} {
		got := runPiped(t, t.TempDir(), "", strings.Fields("learn "+args)...)
		if got.code != 2 || got.out != "" || !strings.Contains(got.errs, want) {
			t.Errorf("learn %s: got %+v, want exit 2 and %s", args, got, want)
		}
	}
}

func TestTheSeedDecidesTheQuiz(t *testing.T) {
	quiz := func(seed string) string {
		return runLearn(t, t.TempDir(), "skip\nskip\n", "small-plot", "quiz", "--seed", seed).out
	}
	first := quiz("1")
	if first != quiz("1") || first == quiz("2") {
		t.Error("one seed should give one quiz, and another seed another")
	}
}

func TestShellCompletionKnowsCoursesAndLessons(t *testing.T) {
	lessonSays(t, runPiped(t, t.TempDir(), "", "__complete", "learn", "").out, "first-day\n", "standard\n", "blocked\n")
	got := runPiped(t, t.TempDir(), "", "__complete", "learn", "family", "t").out
	if got != "trapped\n:4\n" {
		t.Errorf("after a course, got %q", got)
	}
}
