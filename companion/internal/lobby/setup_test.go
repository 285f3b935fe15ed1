package lobby_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/groups"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/session"
)

func settingUp(name string) opener {
	return func(l *lobby.Lobby, o lobby.Options) (session.Activity, error) {
		return l.Play(answers("game: "+name), o)
	}
}

func (f *finger) players() (names []string) {
	for _, p := range f.report().Players {
		names = append(names, p.Name)
	}
	return names
}

func TestPeopleAndTeamsArePickedByTheirNames(t *testing.T) {
	l, saved := newLobby(t)
	_, err := groups.In(saved.Dir).Keep("Owls", []string{"Mia", "Leo"})
	if err != nil {
		t.Fatal(err)
	}
	sitDown(t, l, lobby.Options{}, playing("game: small-plot"))
	f := sitDown(t, l, lobby.Options{Ask: true}, settingUp("secret-square"))
	f.taps("Ana", "Ben", "Ana", "From Owls…", "Leo", "All of Owls, as a team")
	f.writes("other names", "Mary Ann")
	f.taps("That is everyone", "Change something first", "Ben hides first", "Mary Ann", "On the screen: I deal the pictures")
	want := []string{"Mary Ann", "Ben", "Leo", "Owls"}
	if !slices.Equal(f.players(), want) || f.now().Grid.Cells[0].Name == "" {
		t.Errorf("the players are %q, and the first picture %q", f.players(), f.now().Grid.Cells[0].Name)
	}
}

func TestARematchCanChangeTheRules(t *testing.T) {
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, playing("game: small-plot; rules: first-day"))
	f.types("score", "Ana: pile 4 hearts", "Ben: pile 2 clubs")
	f.taps("again, with changes", "Rules: first-day", "family: the draft on a smaller grid")
	f.tap(f.choices()[0])
	r := f.report()
	if r.Rules != "family" || !slices.Equal(f.players(), []string{"Ben", "Ana"}) {
		t.Errorf("the rematch is %s, with %q", r.Rules, f.players())
	}
}

func TestARematchIsNotSetOutAgainAndEachKeepsTheirTokens(t *testing.T) {
	l, _ := newLobby(t)
	f := sitDown(t, l, lobby.Options{}, playing("game: small-plot; rules: first-day"))
	before := f.now().Players
	f.types("score", "Ana: pile 4 hearts", "Ben: pile 2 clubs", "again")
	after := f.now().Players
	if after[0].Name != "Ben" || after[0].Token != before[1].Token || after[1].Token != before[0].Token {
		t.Errorf("%+v, and then %+v", before, after)
	}
	news := f.now().News.Brief()
	if len(news) != 1 || !strings.HasSuffix(news[0].Text, "Ben starts.") {
		t.Errorf("the table is told %+v", news)
	}
}

func TestFlagsChangeARematchAndWhatNoLongerFitsIsNamed(t *testing.T) {
	l, _ := newLobby(t)
	sitDown(t, l, lobby.Options{}, playing("game: small-plot; ace: low; hand: 3")).table.Leave(phone)
	next, err := l.Again(answers("rules: family"), lobby.Options{})
	if err != nil {
		t.Fatal(err)
	}
	table := session.New(language.English, next)
	defer table.Leave(phone)
	notices := table.Start(phone).Notices
	header := next.About().Match.Header.String()
	if len(notices) != 1 || !strings.Contains(notices[0].Text, "ace: low") || !strings.Contains(header, "hand: 3") {
		t.Errorf("%v, and the header is:\n%s", notices, header)
	}
}

func TestATapCreditsAMemberAndAMisspeltOneIsQueried(t *testing.T) {
	l, saved := newLobby(t)
	_, err := groups.In(saved.Dir).Keep("Ben", []string{"Mia", "Leo"})
	if err != nil {
		t.Fatal(err)
	}
	f := sitDown(t, l, lobby.Options{}, playing("game: secret-square; track: counts; chips: off"))
	f.taps("Leo", "no", "yes")
	for _, c := range []struct{ line, question, answer string }{
		{"by Mai: is it red? n", "Did you mean Mia?", "yes"},
		{"by Zed: n", "Zed is not in Ben", "no"},
		{"by Lea: n", "Did you mean Leo?", "no"},
	} {
		f.types(c.line)
		asked := f.now().Question
		if !strings.Contains(asked, c.question) {
			t.Errorf("%q is met with %q", c.line, asked)
		}
		f.taps(c.answer)
	}
	f.types("by leo is it big? n", "Mia: y")
	var credited []string
	for _, move := range f.steps() {
		credited = append(credited, move.Member)
	}
	want := []string{"Leo", "", "Mia", "Lea", "Leo", "Mia"}
	if !slices.Equal(credited, want) {
		t.Errorf("credited: %q, want %q", credited, want)
	}
}
