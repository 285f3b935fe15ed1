package report_test

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/game"
	"example.com/tableside.git/companion/internal/games/secretsquare"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/games/secretsquare/question"
	"example.com/tableside.git/companion/internal/games/secretsquare/report"
	"example.com/tableside.git/companion/internal/games/smallplot"
	"example.com/tableside.git/companion/internal/history"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
)

const nine = "game: secret-square\nplayers: Teacher, Mia, Ben\nboard: 3\nchips: 20, 20\n\nsquares owl, bee, bus, cow, cake, boat, cat, kite, drum\n"

const box = "game: secret-square\nplayers: Teacher, Mia\ntrack: names\n\nsquares p1, p2, p3, p4, p5, p6, p7, p8, p9, " +
	"p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22, p23, p24, p25, p26\n"

// saved keeps records as the program would have, a day apart from 1 March.
func saved(t *testing.T, records ...string) store.Store {
	s := store.Store{Dir: t.TempDir(), Games: game.List(secretsquare.Definition{}, smallplot.Definition{})}
	for i, typed := range records {
		r := record.Read([]byte(typed), s.Games)
		if r.Problem != nil {
			t.Fatal(r.Problem)
		}
		kept, err := r.Copy(time.Date(2026, 3, 1+i, 12, 0, 0, 0, time.Local))
		if err == nil {
			err = os.WriteFile(filepath.Join(s.Dir, fmt.Sprint(i, ".txt")), []byte(kept), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func reportOn(t *testing.T, name string, records ...string) *report.Report {
	r, err := report.Make(saved(t, records...), name, time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestAQuestionIsDescribedOnlyAsFarAsItWasRecorded(t *testing.T) {
	for name, c := range map[string]struct{ record, want string }{
		"each kind": {nine + `ask "Is it alive?" yes keep a1 b1 a2 a3` + "\n" + `ask "Is it in column a?" yes` + "\n" +
			`ask "Does it start with c?" yes` + "\n" + `ask "Would Gran like it?" yes remove a3` + "\nfound",
			"trait 5/9, place 1/4, spelling 1/3, unknown 1/2, guess -/1 in 5 of 5"},
		"a guess among five is early":         {nine + "yes keep a1 b1 c1 a2 b2\nguess owl no", "untyped 4/9, guess 1/5 early"},
		"a guess among four is not":           {nine + "yes keep a1 b1 c1 a2\nguess owl no", "untyped 5/9, guess 1/4"},
		"luck does not make a guess timely":   {nine + "guess owl yes", "guess -/9 early in 1 of 1"},
		"another's questions are not hers":    {nine + "no remove a1\nno remove b1 c1 a2 b2 c2\nfound c3", "untyped 1/9, guess -/3 in 2 of 3"},
		"nothing marked tells nothing":        {nine + "yes\nguess owl no", "untyped -/9, guess -/-"},
		"nor with the question typed":         {nine + `ask "Is it alive?" yes` + "\nfound", "trait -/9, guess -/- in 2 of 2"},
		"but a question may rule out nothing": {nine + `ask "Does it start with z?" no` + "\nno remove none\nguess owl no", "spelling 0/9, guess 1/9 early"},
		"the Hider may say that none go":      {nine + `ask "Is it nice?" yes remove none` + "\nguess owl no", "unknown 0/9, guess 1/9 early"},
		"a box is larger than the table":      {box + "yes remove p1\nguess p2 yes", "untyped -/-, guess -/- in 2 of 2"},
		"unless the board holds it":           {"board: 6\n" + box + "yes remove p1", "untyped 1/26"},
		"a square that had gone is back":      {nine + "yes remove a1\nallow yes keep a1 b1\nfound", "untyped 1/9, untyped -/-, guess -/- in 3 of 3"},
		"a restart is known afresh":           {nine + "yes\nrestart\nfound", "untyped -/9, guess -/9 early in 1 of 1"},
		"what was undone was not asked":       {nine + "guess owl no\nundo\nyes keep a1", "untyped 8/9"},
		"a refused question costs no find":    {nine + `# refused: Mia: ask "What is it?"` + "\nfound", "open -/-, guess -/9 early in 1 of 1"},
		"she goes on after a newcomer":        {nine + "join Dev after Mia\nskip\nno remove a1\nskip\nyes keep b1 c1\nleave Mia", "untyped 6/8"},
		"counts only":                         {"track: counts\n" + nine + `ask "Is it in row 1?" yes` + "\nfound", "place -/-, guess -/- in 2 of 2"},
	} {
		var got []string
		for _, q := range reportOn(t, "mia", c.record).History[0].Asked {
			line := fmt.Sprintf("%s %s/%s", q.Kind, history.Whole(q.RuledOut), history.Whole(q.Left))
			if q.Early != nil && *q.Early {
				line += " early"
			}
			if q.Needed > 0 {
				line += fmt.Sprintf(" in %d of %d", q.Needed, q.NeededByTable)
			}
			got = append(got, line)
		}
		diff := cmp.Diff(c.want, strings.Join(got, ", "))
		if diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestATeamsMemberHasOnlyTheQuestionsCreditedToThem(t *testing.T) {
	typed := strings.Replace(nine, "Mia", "Reds", 1) + "by Zoe: is it alive? yes keep a1 b1 a2\nyes remove a2\nby Sam: is it the bee? n\nskip\nby zoe: is it the owl? y\nscore\n"
	zoe := reportOn(t, "ZOE", typed)
	g := zoe.History[0]
	if zoe.Name != "Zoe" || g.Team != "Reds" || len(g.Asked) != 2 || g.Asked[1].Text != "is it the owl?" || g.Asked[1].Needed != 2 || zoe.Played != 0 {
		t.Errorf("%+v: %+v", zoe, g)
	}
	team := reportOn(t, "Reds", typed)
	if team.Asking.Questions != 4 || team.History[0].Asked[2].Member != "Sam" || team.Played != 1 {
		t.Errorf("%+v", team)
	}
}

func TestQuestionsAreReadAgainstTheGamesOwnPictures(t *testing.T) {
	s := saved(t, nine+`ask "Is it snorkly?" yes keep a2`+"\n")
	file := filepath.Join(t.TempDir(), "farm.csv")
	err := os.WriteFile(file, []byte("name,snorkly\ncow,yes\nowl,no\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	reading, err := pictures.Read(file, pictures.Options{})
	set := reading.Set
	if err != nil {
		t.Fatal(err)
	}
	id, _ := shelf.In(s.Dir).Snapshot(set)
	path := filepath.Join(s.Dir, "0.txt")
	kept, _ := os.ReadFile(path)
	for id, want := range map[string]question.Sort{id: question.OfTrait, "000000000000": question.NotKnown} {
		err := os.WriteFile(path, append([]byte("set: "+id+"\n"), kept...), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		r, err := report.Make(s, "Mia", time.Time{})
		if err != nil || r.Asking.Kinds[want] != 1 || strings.Contains(strings.Join(r.Unknown, ""), "is missing") != (want == question.NotKnown) {
			t.Errorf("set %s: %+v, %v", id, r, err)
		}
	}
}

func TestACountsOnlyGameSaysWhatItCannotKnow(t *testing.T) {
	r := reportOn(t, "Mia", "track: counts\n"+nine+"y\nf")
	if r.Asking.RuledOut != nil || r.Asking.Early != nil || *r.Asking.PerFind != 2 {
		t.Errorf("%+v", r.Asking)
	}
	notes := strings.Join(r.Unknown, " ")
	if !strings.Contains(notes, "only counts were kept") || !strings.Contains(notes, "were not typed") {
		t.Error(notes)
	}
}

const plot = "game: small-plot\nplayers: Mia, Ben\n\nscore\nMia: secret 7c\nBen: secret 2h\nMia: pile 3 clubs\nBen: pile 1 spade\n"

func TestSinceLeavesOutEarlierGamesButNotThePlayer(t *testing.T) {
	s := saved(t, nine+"found", plot)
	for day, want := range map[int]int{1: 2, 2: 1, 3: 0} {
		r, err := report.Make(s, "Mia", time.Date(2026, 3, day, 0, 0, 0, 0, time.Local))
		if err != nil || len(r.History) != want || r.Won != min(want, 1) {
			t.Fatalf("since day %d: %+v, %v", day, r, err)
		}
		_, _, err = report.Pages([]*report.Report{r}, kit.A4)
		if err != nil {
			t.Error(err)
		}
	}
	_, err := report.Make(s, "Mai", time.Time{})
	if err == nil || !strings.Contains(err.Error(), `Did you mean "Mia"?`) {
		t.Error(err)
	}
}

// printed reports whether a PDF's page writes some text.
func printed(pdf []byte, words string) bool {
	var want []byte
	for _, unit := range utf16.Encode([]rune(words)) {
		want = append(want, byte(unit>>8), byte(unit))
	}
	want = []byte(strings.NewReplacer(`\`, `\\`, "(", `\(`, ")", `\)`).Replace(string(want)))
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	inflated, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return false
	}
	page, _ := io.ReadAll(inflated)
	return bytes.Contains(page, want)
}

func TestThePageKeepsAnyWordsAsTextAndNamesNobodyElse(t *testing.T) {
	const name, odd = "Zoë (2) {nb}", `is it ) Tj %s \ {nb}?`
	typed := strings.Replace(nine, "Mia", name+" 🦉", 1) + `ask "is it ) Tj %s \\ {nb}?" yes keep a1 b1 c1` + "\n" + `ask "它会飞吗?" yes keep a1` + "\n"
	pdf, notes, err := report.Pages([]*report.Report{reportOn(t, name+" 🦉", typed)}, kit.Letter)
	if err != nil || len(notes) != 1 || !strings.Contains(notes[0], "leaves out 1 question") {
		t.Fatal(notes, err)
	}
	for words, want := range map[string]bool{name: true, odd: true, "ruled out 6 of 9": true, "Ben": false} {
		if printed(pdf, words) != want {
			t.Errorf("%q is printed: %v", words, !want)
		}
	}
	_, notes, err = report.Pages([]*report.Report{reportOn(t, "美雅", strings.ReplaceAll(plot, "Mia", "美雅"))}, kit.A4)
	if err != nil || len(notes) != 1 {
		t.Error("a name that can't be printed:", notes, err)
	}
}

func TestAnEmptyListThatAnEarlierReleaseSavedTellsNothing(t *testing.T) {
	s := saved(t, nine)
	path := filepath.Join(s.Dir, "0.txt")
	kept, _ := os.ReadFile(path)
	err := os.WriteFile(path, append(kept, "ask \"Is it nice?\" yes remove none # Mia\n"...), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	r, err := report.Make(s, "Mia", time.Time{})
	if err != nil || r.Asking.Questions != 1 || r.Asking.Measured != 0 {
		t.Errorf("%+v: %v", r, err)
	}
}

func TestACardIsNotInTheChildsOwnWords(t *testing.T) {
	typed := nine + `ask "Can it fly?" yes keep a1 b1 b3 # card
ask "Does it hoot?" yes remove b3
ask "Is it nice?" yes remove none
ask "Is it the bee?" no # card
fix 3 ask "Does it twit?" yes remove b3; fix 4 ask "Is it alive?" yes remove none # card 2
`
	for _, name := range []string{"Mia", "card"} {
		renamed := strings.Replace(typed, "Mia", name, 1)
		exported := record.Export(record.Read([]byte(renamed), saved(t).Games).Match)
		for _, text := range []string{renamed, exported} {
			r := reportOn(t, name, text)
			var cards []bool
			for _, q := range r.History[0].Asked {
				cards = append(cards, q.Card)
			}
			if fmt.Sprint(cards) != "[true false true true]" || r.Asking.Measured != 4 {
				t.Errorf("%s: the cards are %v, and %d are measured in\n%s", name, cards, r.Asking.Measured, text)
			}
			pdf, _, err := report.Pages([]*report.Report{r}, kit.A4)
			if err != nil || printed(pdf, "Can it fly?") || !printed(pdf, "Does it twit?") {
				t.Errorf("%s: the page quotes the wrong questions: %v", name, err)
			}
		}
	}
}
