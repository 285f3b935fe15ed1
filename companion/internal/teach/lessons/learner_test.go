package lessons_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/teach/lessons"
)

// keptHome is a copy of progress as it was saved: learning.json by a release that knew
// no names, and a file in learners. Every later release must read both, so never edit them.
func keptHome(t *testing.T) store.Store {
	home := store.Store{Dir: t.TempDir()}
	err := os.CopyFS(home.Dir, os.DirFS("testdata/home"))
	if err != nil {
		t.Fatal(err)
	}
	return home
}

func TestEachLearnerKeepsTheirOwnPlace(t *testing.T) {
	home, course := keptHome(t), allCourses(t)[0]
	says(t, sit(t, sitting{course, home, "../Ben Lee"}, "", "skip", "skip", "skip"), "1/", "4/", "--learner ")
	for learner, step := range map[string]string{"": "2/", "Zoë": "3/", "../Ben Lee": "4/"} {
		says(t, sit(t, sitting{course, home, learner}, ""), "where you left off", step)
	}
	names := lessons.Learners(home)
	if !slices.Equal(names, []string{"../Ben Lee", "Zoë"}) {
		t.Errorf("the learners are %q", names)
	}
}

func TestALearnerCanTakeOverTheProgressWithNoName(t *testing.T) {
	home := keptHome(t)
	err := (lessons.Learner{Store: home, Name: "Ana"}).Inherit()
	if err != nil {
		t.Fatal(err)
	}
	says(t, sit(t, sitting{allCourses(t)[0], home, "Ana"}, ""), "where you left off", "2/")
}

func TestALearnersNameIsCaselessAndHasALimit(t *testing.T) {
	l, err := lessons.NewLearner(keptHome(t), " ZOË ")
	if err != nil || l.Name != "Zoë" {
		t.Error(l.Name, err)
	}
	_, err = lessons.NewLearner(store.Store{}, strings.Repeat("a", 41))
	if err == nil {
		t.Error("a name of 41 characters was taken")
	}
}
