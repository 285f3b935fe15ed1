package review_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	square "example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/match"
	"example.com/tableside.git/companion/internal/record/notation"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/story"
	"example.com/tableside.git/engine/secretsquare"
)

const pictured = "board: 3\nsquares owl, cake, bus, bee, hat, dog, duck, apple, car"

func matchOf(t testing.TB, lines ...string) *match.Match {
	t.Helper()
	r := record.Read([]byte("game: secret-square\nplayers: Ana, Ben\n"+strings.Join(lines, "\n")+"\n"), notation.Games{square.Definition{}})
	if r.Problem != nil {
		t.Fatal(r.Problem)
	}
	return r.Match
}

func storyOf(t testing.TB, lines ...string) *story.Story {
	t.Helper()
	return story.Of(matchOf(t, lines...), scene.Viewer{})
}

func chapter(s *story.Story, id string) story.Chapter {
	i := slices.IndexFunc(s.Chapters, func(c story.Chapter) bool { return c.ID == id })
	if i >= 0 {
		return s.Chapters[i]
	}
	return story.Chapter{}
}

// wantClaims compares a chapter's claims, each as "kind player round move value".
func wantClaims(t *testing.T, s *story.Story, id string, want ...string) {
	t.Helper()
	var got []string
	for _, c := range chapter(s, id).Claims {
		facts := fmt.Sprint(c.Kind, " ", c.Player, " ", c.Round, " ", c.Move)
		if c.Value != nil {
			facts += fmt.Sprint(" ", *c.Value)
		}
		got = append(got, facts)
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", id, got, want)
	}
}

func wantRows(t *testing.T, s *story.Story, id, want string) {
	t.Helper()
	table := chapter(s, id).Table
	if table == nil || fmt.Sprint(table.Rows) != want {
		t.Errorf("%s: got %v, want %s", id, table, want)
	}
}

func TestChipsAreFollowedFromQuestionToQuestion(t *testing.T) {
	s := storyOf(t, "rounds: 2\ntrack: counts", "no", "yes", "found", "found")
	wantRows(t, s, "chips", "[[start 2 7] [1 5 4] [2 5 5]]")
	got, _ := json.Marshal(chapter(s, "chips").Chart.Series[1].Values)
	if string(got) != "[7,6,5,4,5]" {
		t.Errorf("Ben held %s", got)
	}
	wantClaims(t, s, "chips", "most-chips Ben 1 0 7")
	wantClaims(t, s, "rounds", "quickest Ana 2 0 1")
	wantRows(t, storyOf(t, "no"), "chips", "[[start 2 7] [now 3 6]]")
	wantRows(t, storyOf(t, "no", "score 9, 1"), "chips", "[[start 2 7] [end 9 1]]")
	c := chapter(storyOf(t, "chips: off", "found"), "chips")
	if c.Table != nil {
		t.Errorf("a game without chips has %v", c.Table)
	}
}

func TestSomeoneWhoIsNotAtTheTableHasNoChipsToChart(t *testing.T) {
	s := storyOf(t, "found", "join Cleo", "leave Ana", "found", "no", "join Dev", "leave Cleo")
	wantRows(t, s, "chips", "[[start 2 7 away away] [1 3 6 away away] [2 away 7 6 away] [now away 6 away 6]]")
	wantRows(t, s, "rounds", "[[1 Ana 1 Ben] [2 Ben 1 Cleo]]")
	_, err := s.HTML()
	if err != nil || len(s.Players) != 2 || s.Players[0].Name != "Ben" {
		t.Errorf("%+v: %v", s.Players, err)
	}
}

func TestNoQuestionOfPlaceIsOfferedWherePicturesHaveNone(t *testing.T) {
	s := storyOf(t, "track: names", "squares xa, xb, xc, xd, xe, xf", "guess xa no")
	better := chapter(s, "better-questions")
	if len(better.Claims) != 1 || better.Claims[0].Instead[0] != "Is it the xa or the xb or the xc?" || !better.Pictures[0].Placeless {
		t.Errorf("%+v", better.Claims)
	}
}

func TestRunningOutOfChipsIsToldOnlyIfItEndedTheGame(t *testing.T) {
	wantClaims(t, storyOf(t, "chips: 3, 1", "no"), "chips", "most-chips Ana 1 0 4", "out-of-chips Ben 1 1")
	wantClaims(t, storyOf(t, "chips: 3, 1\nrounds: 1", "found"), "chips", "most-chips Ana 1 0 3")
}

func TestTheBestQuestionIsTheEvenestAndNotTheLuckiest(t *testing.T) {
	s := storyOf(t, "no remove a1", "no remove row 2, row 3", "yes keep a5", "found")
	wantClaims(t, s, "best-questions", "best-question Ben 1 2 10")
}

func TestQuestionsBeforeARestartDoNotCount(t *testing.T) {
	s := storyOf(t, "no remove row 1, row 2", "restart", "no remove row 1", "found")
	wantClaims(t, s, "best-questions", "best-question Ben 1 3 5")
	wantRows(t, s, "rounds", "[[1 Ana 2 Ben]]")
}

func TestQuestionsAreNotJudgedWithoutTheirSquares(t *testing.T) {
	for _, s := range []*story.Story{storyOf(t, "track: counts", "no remove row 1", "guess a2 no", "found"), storyOf(t, `ask "Is it nice?" no`, "found")} {
		wantClaims(t, s, "best-questions", "unknown  0 0")
		wantClaims(t, s, "better-questions")
	}
}

func TestABetterQuestionSplitsTheSquaresAsClaimed(t *testing.T) {
	s := storyOf(t, pictured, "guess hat no", "found")
	wantClaims(t, s, "better-questions", "better-question Ben 1 2 4")
	better := chapter(s, "better-questions")
	marked := 0
	for _, cell := range better.Pictures[0].Grid.Cells {
		if cell.Last {
			marked++
		}
	}
	m := matchOf(t, pictured)
	draft := notation.Draft{By: 1, Move: secretsquare.Ask{Text: better.Claims[0].Instead[0], Yes: true}}
	_, err := m.Enter(draft, match.Source{})
	if err != nil || marked != 4 && marked != 5 {
		t.Errorf("%v marks %d squares: %v", draft, marked, err)
	}
	wantClaims(t, storyOf(t, pictured, "no remove owl, cake, bus, bee", "found"), "better-questions")
}

func TestTheHidingPlaceOfAnOpenRoundIsNotGivenAway(t *testing.T) {
	told := func(cell string) string {
		s := storyOf(t, "partner: hider\ndeck: 1", pictured, "hide "+cell, "guess hat no")
		page, _ := s.HTML()
		data, _ := json.Marshal([]any{s, s.Script()})
		return string(page) + string(data)
	}
	if told("a1") != told("c3") {
		t.Error("the story depends on where the chip is")
	}
}

func BenchmarkReview(b *testing.B) {
	for _, c := range [][2]int{{5, 6}, {9, 6}, {9, 99}} {
		var names []string
		for _, picture := range pictures.Catalogue().All()[:c[0]*c[0]] {
			names = append(names, picture.Name)
		}
		m := matchOf(b, fmt.Sprintf("board: %d\nrounds: %d\nchips: 20, 20", c[0], c[1]), "squares "+strings.Join(names, ", "),
			strings.Repeat("guess a1 no\nno remove row 2\nno remove row 3\nfound\n", c[1]))
		b.Run(fmt.Sprintf("%dx%[1]d %d rounds", c[0], c[1]), func(b *testing.B) {
			for b.Loop() {
				_, err := story.Of(m, scene.Viewer{}).HTML()
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAQuestionIsJudgedIfTheHiderSaidThatNoneGo(t *testing.T) {
	s := storyOf(t, `ask "Is it nice?" no remove none`, "no remove row 1", "found")
	wantClaims(t, s, "best-questions", "best-question Ben 1 2 5")
	wantClaims(t, s, "better-questions", "better-question Ben 1 1 10")
	wantClaims(t, storyOf(t, `ask "Is it nice?" no`, "no remove row 1", "found"), "best-questions", "unknown  0 0")
}
