package lessons_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
	"example.com/tableside.git/companion/internal/teach/lessons"
)

func TestCommandsWorkAtEveryScreen(t *testing.T) {
	for _, course := range allCourses(t) {
		var lines, want []string
		for _, s := range screensOf(t, course, 0) {
			lines = append(lines, "Hint.", "why", "help", "board", "SHOW", "skip")
			want = append(want, s.Task, "Hint: "+s.Hint, "["+string(s.Rules[0])+"]", "a nudge", s.Task, s.Task, "Answer: ")
		}
		says(t, sit(t, sitting{Course: course}, "", lines...), append(want, "Quiz result: 0 of")...)
	}
}

func TestBackAndUndoReturnToTheStepBefore(t *testing.T) {
	class := sitting{Course: allCourses(t)[1]}
	says(t, sit(t, class, "", "back", "c3", "undo", "skip", "skip", "back", "quit", "hint"),
		"1/", "This is the first step.", "2/", "1/", "2/", "3/", "2/", "Your place is saved.")
	says(t, sit(t, class, lessons.Quiz, "skip", "undo", "back"), "question 1", "question 2", "question 1", "different suits")
}

func TestEnterGoesOnOnlyAfterShow(t *testing.T) {
	says(t, sit(t, sitting{Course: allCourses(t)[1]}, "", "", "show", ""), "1/", "Answer: token b2", "2/")
}

func TestWhyQuotesTheRuleThatWasBroken(t *testing.T) {
	says(t, sit(t, sitting{Course: allCourses(t)[1]}, "tokens", "a1", "why", "rules is ace high"),
		"a1 is empty", "Try again.", "Tokens go on cards [sp-token-card]", "Switching suit")
}

func TestOddLinesLeaveTheStepWhereItIs(t *testing.T) {
	says(t, sit(t, sitting{Course: allCourses(t)[1]}, "", "hnit", strings.Repeat("c", 5000), "\x1b[2J\xff", "# note", "c3"),
		`Did you mean "hint"?`, "4 KiB", "Right.", "2/")
}

func TestTheQuizSendsTheLearnerBackToWhatWasMissed(t *testing.T) {
	course := allCourses(t)[1]
	var lines []string
	for _, s := range quizOf(t, course, 0) {
		if s.Lesson == "piles" {
			lines = append(lines, "99")
		}
		lines = append(lines, "hint", "hmm", prepared(t, s).Answer)
	}
	says(t, sit(t, sitting{Course: course}, lessons.Quiz, append(lines, "3", "Ana")...),
		"5 of 6", `Back to what you missed: "Adding up a pile".`, "1/2 Adding up a pile", "2/2", "ready to play")
}

func TestProgressIsPrivateAndIsNoSavedGame(t *testing.T) {
	home := store.Store{Dir: t.TempDir()}
	sit(t, sitting{Course: allCourses(t)[0], Store: home}, "", "owl")
	info, err := os.Stat(filepath.Join(home.Dir, lessons.ProgressFile))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the progress file is %v, %v", info, err)
	}
	games, _ := home.Files()
	if len(games) > 0 {
		t.Errorf("listed as saved games: %v", games)
	}
}

func TestDamagedProgressStartsAfresh(t *testing.T) {
	for _, damage := range []string{"", "\x00\xff", "null", "[1]", `{"secret-square":{"lesson":"gone"`,
		`{"secret-square":{"lesson":"asking","step":-4,"solved":{"hiding":[99]}}}`} {
		class := sitting{Course: allCourses(t)[0], Store: store.Store{Dir: t.TempDir()}}
		err := os.WriteFile(filepath.Join(class.Store.Dir, lessons.ProgressFile), []byte(damage), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		says(t, sit(t, class, "", "owl"), "1/", "Right.", "2/")
		says(t, sit(t, class, ""), "where you left off", "2/")
	}
}

func TestProgressFromLongerLessonsOpensAtTheNearestStep(t *testing.T) {
	class := sitting{Course: allCourses(t)[1], Store: store.Store{Dir: t.TempDir()}}
	saved := `{"small-plot":{"lesson":"same-suit","step":3,"solved":{"cards":[0,1,2,3,4,5],"tokens":[0],"same-suit":[0,1,2]},"right":4,"asked":6}}`
	err := os.WriteFile(filepath.Join(class.Store.Dir, lessons.ProgressFile), []byte(saved), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	says(t, sit(t, class, ""), "where you left off", "Switching: the same suit", "Aces are high")
	says(t, fmt.Sprint(lessons.List(lessons.Learner{Store: class.Store}, allCourses(t))), "Playing cards (done)", "(1 of 2 steps)", "the same suit (done)", "4 of 6")
}

func TestACardAndAHintWaitForTheirCell(t *testing.T) {
	says(t, sit(t, sitting{Course: allCourses(t)[2]}, "hints", "skip", "skip", "Kh", "hint hearts", "a3", "4♠", "a3"),
		"On which cell?", "On which cell?", "Not quite.", "On which cell?", "Right.", "card a3 with 4s hint hearts")
}

func TestPuzzlesAreNumberedAndCounted(t *testing.T) {
	course, learner := allCourses(t)[2], scene.Viewer{}
	set := lessons.NewPuzzles(course, "", 10)
	puzzles := session.New(language.English, set)
	puzzles.Start(learner)
	for _, miss := range []bool{false, true} {
		if miss {
			puzzles.Submit(learner, scene.Latest, "show")
		}
		screens := set.Screens()
		puzzles.Submit(learner, scene.Latest, prepared(t, screens[len(screens)-1]).Answer)
	}
	says(t, fmt.Sprint(puzzles.Leave(learner).Said), "1 of 2 right first time", "tableside puzzle --seed 12")
	again := lessons.NewPuzzles(course, "end", 12)
	session.New(language.English, again).Start(learner)
	was, now := set.Screens()[2].Record, again.Screens()[0].Record
	if was != now {
		t.Errorf("puzzle 12 was\n%s\nand is now\n%s", was, now)
	}
}

func TestUnwritableProgressWarnsOnceAndGoesOn(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	err := os.WriteFile(file, nil, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	printed := sit(t, sitting{Course: allCourses(t)[0], Store: store.Store{Dir: file}}, "", "owl", "2")
	says(t, printed, "can't be saved", "1/", "2/", "3/")
	if strings.Count(printed, "saved") != 1 {
		t.Errorf("saving should be mentioned once:\n%s", printed)
	}
}
