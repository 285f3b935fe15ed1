package lobby_test

import (
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/lobby"
	"example.com/tableside.git/companion/internal/record"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/scene"
	"example.com/tableside.git/companion/internal/session"
)

func FuzzWhateverIsTypedInAnyLanguageLeavesASoundRecord(f *testing.F) {
	for i, lines := range []string{
		"can it fly? y\nmark owl\nswap\n-a1\n\nundo\nreader Ana",
		"Ist es ein Tier? ja\nja keep Eule, Hund\ndie Eule j",
		"choose\nfind búh\nbúho, perro\n-perro\npage 2\nuvas\n\n¿Son las uvas? sí",
		"by Mia: Est-ce le hibou ? non\noui remove\nguess chien oui\nhelp more",
	} {
		f.Add(uint8(i), lines)
	}
	f.Fuzz(func(t *testing.T, which uint8, lines string) {
		all := language.All()
		in := all[int(which)%len(all)]
		l, saved := newLobby(t)
		first, err := playing("game: secret-square; track: names")(l, lobby.Options{Language: in})
		if err != nil {
			t.Fatal(err)
		}
		table := session.New(in, first)
		table.Start(phone)
		for line := range strings.Lines("squares dog, owl, grapes, bus\n" + lines) {
			outcome := table.Submit(phone, scene.Latest, line)
			if outcome.Refusal != nil && len(outcome.Said) == 0 {
				t.Errorf("%q is refused without a word", line)
			}
			table.Scene(phone)
		}
		table.Leave(phone)
		mustBeSavedAsPlayed(t, saved, first.About())
	})
}

func FuzzAHeaderStartsAGameThatIsSavedOrIsRefused(f *testing.F) {
	f.Add("game: small-plot\nplayers: Ana, Ben\ntrack: rounds\nhouse: penalty 2")
	f.Add("\ufeffGAME: Secret-Square\r\nplayers: \"A, B\", C\r\nchips: off")
	f.Add("game: secret-square\nplayers: Robot, Ana\npartner: hider\ndeck: 7\nset: ../x")
	f.Add("game: small-plot\nplayers: Ana, Ben\nsaved: 2026-12-25T18:30:00Z\nc3")
	f.Fuzz(func(t *testing.T, header string) {
		l, saved := newLobby(t)
		first, err := l.FromHeader(header, lobby.Options{})
		if err != nil {
			return
		}
		table := session.New(language.English, first)
		table.Start(phone)
		table.Leave(phone)
		mustBeSavedAsPlayed(t, saved, first.About())
	})
}

func mustBeSavedAsPlayed(t *testing.T, saved store.Store, played session.About) {
	t.Helper()
	path, err := saved.Own(played.Name)
	if err != nil {
		t.Fatal(err)
	}
	summary, m := saved.Load(store.File{Path: path})
	if summary.Error != nil {
		t.Fatal(summary.Error)
	}
	if record.Export(m) != record.Export(played.Match) {
		t.Errorf("played:\n%s\nsaved:\n%s", record.Export(played.Match), record.Export(m))
	}
}
