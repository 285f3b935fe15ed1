package pictures

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// join gives a set a folder of empty files. Those that end in .jpeg fail the check.
func join(t *testing.T, set *Set, files ...string) Joining {
	t.Helper()
	dir := t.TempDir()
	for _, file := range files {
		err := os.WriteFile(filepath.Join(dir, file), nil, 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	joining, err := set.WithPhotos(dir, func(path string) error {
		if filepath.Ext(path) == ".jpeg" {
			return errors.New("it is cut short")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return joining
}

// photosOf is the file of each picture's photo, or "-", with spaces between.
func photosOf(set *Set) string {
	var files []string
	for _, p := range set.All() {
		_, file := filepath.Split(p.Image)
		if file == "" {
			file = "-"
		}
		files = append(files, file)
	}
	return strings.Join(files, " ")
}

func TestAPhotoIsJoinedToTheWordThatItIsNamedAfter(t *testing.T) {
	for name, c := range map[string]struct{ words, files, want, note string }{
		"case, number, article and plural": {words: "hay bale\ncow", files: "03_The_Cows.JPG hay-bale.png",
			want: "hay-bale.png 03_The_Cows.JPG"},
		"a number that is part of the word": {words: "bear\nthe 3 bears", files: "3_bears.jpg", want: "- 3_bears.jpg"},
		"singular and plural both listed":   {words: "glass\nglasses", files: "glasses.jpg", want: "- glasses.jpg"},
		"second names and synonyms": {words: "name,Spanish,synonyms\ncow,la vaca,\nsty,la pocilga,pigpen",
			files: "vacas.jpg pigpen.jpg", want: "vacas.jpg pigpen.jpg"},
		"a decomposed accent": {words: "l'éclair\nle lait", files: "e\u0301clair.jpg", want: "e\u0301clair.jpg -"},
		"the catalogue's synonym": {words: "rabbit\ncow", files: "bunny.jpg", want: "bunny.jpg -",
			note: `no photo for "cow"`},
		"its own name before the catalogue's": {words: "hen\ncow", files: "hen.jpg rooster.jpg", want: "hen.jpg -",
			note: `no word matches: "rooster.jpg"`},
		"two photos": {words: "cow\npig", files: "1_cow.jpg 2_cow.png pig.jpg", want: "- pig.jpg",
			note: `"1_cow.jpg" and "2_cow.png" are each named after "cow"`},
		"two words": {words: "Spanish,English\nser,to be\nestar,to be\ntener,to have", files: "to_be.jpg",
			want: "- - -", note: `could be "ser" or "estar"`},
		"kinds that can't be printed": {words: "cow\npig", files: "cow.heic cow.jpg pig.heic", want: "cow.jpg -",
			note: `"pig.heic" can't be used`},
		"a photo that fails the check": {words: "cow\npig", files: "cow.jpeg", want: "- -", note: "cut short"},
	} {
		t.Run(name, func(t *testing.T) {
			got := join(t, mustParse(t, c.words), strings.Fields(c.files)...)
			if photosOf(got.Set) != c.want || got.Joined != strings.Count(c.want, ".") {
				t.Errorf("joined %d: %s, want %s", got.Joined, photosOf(got.Set), c.want)
			}
			if !strings.Contains(strings.Join(got.Notes, "\n"), c.note) {
				t.Errorf("the notes are %q, want %q", got.Notes, c.note)
			}
		})
	}
}

func TestJoiningKeepsWhatTheUserSaidButNotTheColoursOfTheArt(t *testing.T) {
	words := mustParse(t, "name,Spanish,muddy,pink\npig,cerdo,yes,yes\nbanana,plátano,no,\ncow,vaca,no,")
	kept, err := Store(words).Set(".")
	if err != nil {
		t.Fatal(err)
	}
	first := join(t, kept, "pig.jpg", "cow.jpg").Set
	set := join(t, first, "banana.jpg", "vaca.jpg").Set
	if photosOf(set) != "pig.jpg banana.jpg vaca.jpg" || photosOf(kept) != "- - -" {
		t.Errorf("the photos are %s, and were %s", photosOf(set), photosOf(kept))
	}
	pig := set.All()[0]
	banana := set.All()[1]
	got := []Truth{pig.Traits["muddy"], pig.Traits["pink"], pig.Traits["animal"], banana.Traits["yellow"]}
	if !slices.Equal(got, []Truth{Yes, Yes, Yes, Unknown}) || pig.Second != "cerdo" {
		t.Errorf("the answers are %v, and the pig is also %q", got, pig.Second)
	}
}
