package pictures

import "testing"

func TestArtFollowsWhatAPictureIsAndNotOneOfItsNames(t *testing.T) {
	set := mustParse(t, "French;English\nle rabot;plane\nle marteau;hammer\nla brouette;wheelbarrow\nla lampe;lamp")
	for i, want := range []bool{false, true, true, false} {
		_, drawn := set.All()[i].Art()
		if drawn != want {
			t.Errorf("%s has art: %v", set.All()[i].Name, drawn)
		}
	}
}
