package shelf_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/shelf"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/record/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(names ...string) *pictures.Set { return must(pictures.Catalogue().Only(names)) }

func first(s shelf.Shelf, name string) string { return must(s.Kept(name)).All()[0].Name }

// farm is a set with a trait, an answer and a photo of its own, in a folder of its own.
func farm(t *testing.T) (set *pictures.Set, dir string) {
	t.Helper()
	dir = t.TempDir()
	photo := must(os.Create(filepath.Join(dir, "gran.png")))
	if png.Encode(photo, image.NewGray(image.Rect(0, 0, 2, 2))) != nil || photo.Close() != nil {
		t.Fatal("can't write the photo")
	}
	path := filepath.Join(dir, "farm.csv")
	err := os.WriteFile(path, []byte("name,synonyms,pet,gives milk,image\ncow,Daisy,yes,yes,\nGran,,,no,gran.png\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return must(pictures.Read(path, pictures.Options{})).Set, dir
}

func TestAKeptSetOutlivesItsSourceAndMovesWithTheDataFolder(t *testing.T) {
	home, moved := t.TempDir(), filepath.Join(t.TempDir(), "moved")
	set, source := farm(t)
	must(shelf.In(home).Keep("Farm", set))
	if os.RemoveAll(source) != nil || os.Rename(home, moved) != nil {
		t.Fatal("can't move the folders")
	}
	kept := must(shelf.In(moved).Kept("FARM"))
	got := kept.All()
	_, err := kit.LoadPhoto(got[1].Image)
	if err != nil {
		t.Error(err)
	}
	got[1].Image = set.All()[1].Image
	diff := cmp.Diff(set.All(), got) + cmp.Diff(set.OwnTraits(), kept.OwnTraits())
	if diff != "" {
		t.Error(diff)
	}
	games := must(store.Store{Dir: moved}.Files())
	if len(games) > 0 {
		t.Errorf("taken for games: %v", games)
	}
}

func TestAnyNameIsSafeOrRefused(t *testing.T) {
	s, names := shelf.In(t.TempDir()), []string{"a b", "a:b*?", "ab", "CON", "猫", "犬"}
	for _, name := range names {
		must(s.Keep(name, named(name)))
	}
	got := s.Names()
	if !slices.Equal(got, []string{"a b", "a:b*?", "ab", "CON", "犬", "猫"}) {
		t.Errorf("listed %q", got)
	}
	for _, name := range []string{"", " ", "..", "../up", `a\b`, "-x", "Catalogue", strings.Repeat("x", 41)} {
		_, err := s.Keep(name, named("owl"))
		if err == nil {
			t.Errorf("kept a set as %q", name)
		}
	}
}

func TestEverySetThatHadANameCanBeRestored(t *testing.T) {
	s := shelf.In(t.TempDir())
	for i, picture := range []string{"owl", "cat", "dog"} {
		notes := must(s.Keep("box", named(picture)))
		if len(notes) != min(i, 1) {
			t.Errorf("%s: %q", picture, notes)
		}
	}
	restores := func(want ...string) {
		t.Helper()
		for _, picture := range want {
			err := s.Restore("box")
			if err != nil || first(s, "box") != picture {
				t.Fatalf("restored %s, want %s: %v", first(s, "box"), picture, err)
			}
		}
	}
	restores("cat", "owl", "dog", "cat")
	err := s.Remove("box")
	if err != nil || s.Has("box") {
		t.Fatalf("still there: %v", err)
	}
	restores("cat", "dog", "owl")
}

func TestASnapshotIsFoundByItsContent(t *testing.T) {
	s := shelf.In(t.TempDir())
	set, _ := farm(t)
	id := must(s.Snapshot(set))
	again, other := must(s.Snapshot(must(s.Recall(id)))), must(s.Snapshot(named("owl")))
	if again != id || other == id {
		t.Errorf("the ids are %s, %s and %s", id, again, other)
	}
	diff := cmp.Diff(set.All(), must(s.Recall(id)).All())
	if diff != "" {
		t.Error(diff)
	}
	for _, id := range []string{"000000000000", "../snapshots/" + id} {
		set, err := s.Recall(id)
		if set != nil || err == nil {
			t.Errorf("recalled %s", id)
		}
	}
}

// The files in testdata are a promise: add to them, and never change them.
func TestWhatEarlierReleasesStoredStillOpens(t *testing.T) {
	s := shelf.In(filepath.Join("testdata", "format1"))
	names, removed := s.Names(), s.Removed()
	if !slices.Equal(names, []string{"Week 3"}) || !slices.Equal(removed, names) {
		t.Errorf("kept %q and removed %q", names, removed)
	}
	for _, set := range []*pictures.Set{must(s.Kept("week 3")), must(s.Recall("716f34d3bb5a"))} {
		cow, _ := set.Find("Daisy")
		if cow.Second != "vaca" || cow.Traits["gives milk"] != pictures.Yes || cow.Traits["noisy"] != pictures.Depends || cow.Traits["animal"] != pictures.Yes {
			t.Errorf("got %+v", cow)
		}
	}
	_, err := kit.LoadPhoto(must(s.Kept("week 3")).All()[1].Image)
	if err != nil {
		t.Error(err)
	}
	_, err = pictures.ParseStored([]byte(`{"format": 2, "pictures": {}}`))
	if err == nil || !strings.Contains(err.Error(), "later tableside") {
		t.Errorf("a later format gave %v", err)
	}
}
