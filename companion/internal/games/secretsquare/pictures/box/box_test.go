package box

import (
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/prompts"
)

func TestTypedNamesChangeTheSetThatThereIs(t *testing.T) {
	reading, err := pictures.ReadFrom(strings.NewReader("name,spanish,gives milk\ncow,vaca,yes\npig,cerdo,no"), pictures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	console := prompts.New(strings.NewReader("owl, elephent, OWL\n-elephent, -pig, Gran\n\n"), &out, &out, prompts.Options{})
	set, err := Ask(console, "farm", reading.Set)
	if err != nil || console.Close() != nil {
		t.Fatal(err)
	}
	all := set.All()
	if len(all) != 3 || all[0].Second != "vaca" || all[0].Traits["gives milk"] != pictures.Yes || all[1].Emoji != "🦉" || all[2].Name != "Gran" {
		t.Errorf("got %+v", all)
	}
	if said := strings.Join(strings.Fields(out.String()), " "); !strings.Contains(said, `Did you mean "elephant"?`) || !strings.Contains(said, `"OWL" is in the set already`) {
		t.Errorf("said %s", said)
	}
}

func TestPicturesAreTickedByKeyAndByClick(t *testing.T) {
	l := &checklist{contents: &contents{offered: []string{"ant", "bee", "fire engine", "owl", "ox"}}, console: prompts.New(nil, io.Discard, io.Discard, prompts.Options{})}
	if got := l.complete("ant, fi"); !slices.Equal(got, []string{"ant, fire engine"}) {
		t.Errorf("completed to %q", got)
	}
	for _, e := range []prompts.Event{
		{Kind: prompts.Pressed, Key: "right"}, {Kind: prompts.Pressed, Key: "space"},
		{Kind: prompts.Pressed, Key: "down", Line: "eng"}, {Kind: prompts.Entered, Line: "eng"},
		{Kind: prompts.Clicked, X: columnWidth, Y: 2}, {Kind: prompts.Entered, Ahead: true},
	} {
		l.draw(2*columnWidth, 9, e.Line)
		if l.handle(e) != prompts.Handled {
			t.Fatalf("%+v was not handled", e)
		}
	}
	if !slices.Equal(l.ticked, []string{"bee", "fire engine", "owl"}) || l.handle(prompts.Event{Kind: prompts.Entered}) != prompts.Done {
		t.Errorf("ticked %q", l.ticked)
	}
}

func TestWhatIsSaidOfArtIsTrueOfTheSetThatIsKept(t *testing.T) {
	for _, lines := range [][]string{
		{"pastel"}, {"pastel, perro, gato"}, {"pastel", "perro, gato"}, {"perro", "cow, pig, hen"}, {"calcetín"},
	} {
		b := newContents(nil)
		saidBare := map[string]bool{}
		for _, line := range lines {
			b.take(line)
			for _, remark := range b.remarks {
				saidBare[strings.Split(remark, `"`)[1]] = strings.Contains(remark, "no art")
			}
		}
		set, err := b.from.Only(b.ticked)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range set.All() {
			if saidBare[p.Name] != (p.Emoji == "") {
				t.Errorf("after %q, %s has the art %q", lines, p.Name, p.Emoji)
			}
		}
	}
}
