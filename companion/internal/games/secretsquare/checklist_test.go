package secretsquare

import (
	"slices"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

func emptyBox() *checklist {
	return newChecklist(interpreter{}, pictures.Names(pictures.Catalogue().All()), nil)
}

func TestWhatIsSaidOfArtIsTrueOfTheSetThatIsKept(t *testing.T) {
	for _, lines := range [][]string{
		{"pastel"}, {"pastel, perro, gato"}, {"pastel", "perro, gato"}, {"perro", "cow, pig, hen"}, {"calcetín"},
	} {
		box := emptyBox()
		saidBare := map[string]bool{}
		for _, line := range lines {
			for _, remark := range box.readAnyNames(line) {
				saidBare[strings.Split(remark, `"`)[1]] = strings.Contains(remark, "no art")
			}
		}
		set, err := box.words.set.Only(box.ticked)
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

func TestANameIsTickedOnceAndClearedWithAMinus(t *testing.T) {
	box := emptyBox()
	box.readAnyNames("owl, cow; pig")
	remarks := strings.Join(box.readAnyNames("OWL, -cow, -pog"), " ")
	if !slices.Equal(box.ticked, []string{"owl", "pig"}) || !strings.Contains(remarks, "already") || !strings.Contains(remarks, `"pig"`) {
		t.Errorf("%q are ticked, and the remarks are: %s", box.ticked, remarks)
	}
}
