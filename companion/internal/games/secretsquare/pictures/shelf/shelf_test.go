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
	if err := os.WriteFile(path, []byte("name,synonyms,pet,gives milk,image\ncow,Daisy,yes,yes,\nGran,,,no,gran.png\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(pictures.Load(path)), dir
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
	if _, err := kit.LoadPhoto(got[1].Image); err != nil {
		t.Error(err)
	}
	got[1].Image = set.All()[1].Image
	if diff := cmp.Diff(set.All(), got) + cmp.Diff(set.OwnTraits(), kept.OwnTraits()); diff != "" {
		t.Error(diff)
	}
	if games := must(store.Store{Dir: moved}.Files()); len(games) > 0 {
		t.Errorf("taken for games: %v", games)
	}
}

func TestAnyNameIsSafeOrRefused(t *testing.T) {
	s, names := shelf.In(t.TempDir()), []string{"a b", "a:b*?", "ab", "CON", "猫", "犬"}
	for _, name := range names {
		must(s.Keep(name, named(name)))
	}
	if got := s.Names(); !slices.Equal(got, []string{"a b", "a:b*?", "ab", "CON", "犬", "猫"}) {
		t.Errorf("listed %q", got)
	}
	for _, name := range []string{"", " ", "..", "../up", `a\b`, "-x", "Catalogue", strings.Repeat("x", 41)} {
		if _, err := s.Keep(name, named("owl")); err == nil {
			t.Errorf("kept a set as %q", name)
		}
	}
}

func TestEverySetThatHadANameCanBeRestored(t *testing.T) {
	s := shelf.In(t.TempDir())
	for i, picture := range []string{"owl", "cat", "dog"} {
		if notes := must(s.Keep("box", named(picture))); len(notes) != min(i, 1) {
			t.Errorf("%s: %q", picture, notes)
		}
	}
	restores := func(want ...string) {
		t.Helper()
		for _, picture := range want {
			if err := s.Restore("box"); err != nil || first(s, "box") != picture {
				t.Fatalf("restored %s, want %s: %v", first(s, "box"), picture, err)
			}
		}
	}
	restores("cat", "owl", "dog", "cat")
	if err := s.Remove("box"); err != nil || s.Has("box") {
		t.Fatalf("still there: %v", err)
	}
	restores("cat", "dog", "owl")
}

func TestASnapshotIsFoundByItsContent(t *testing.T) {
	s := shelf.In(t.TempDir())
	set, _ := farm(t)
	id := must(s.Snapshot(set))
	if again, other := must(s.Snapshot(must(s.Recall(id)))), must(s.Snapshot(named("owl"))); again != id || other == id {
		t.Errorf("the ids are %s, %s and %s", id, again, other)
	}
	if diff := cmp.Diff(set.All(), must(s.Recall(id)).All()); diff != "" {
		t.Error(diff)
	}
	for _, id := range []string{"000000000000", "../snapshots/" + id} {
		if set, err := s.Recall(id); set != nil || err == nil {
			t.Errorf("recalled %s", id)
		}
	}
}

// The files in testdata are a promise: add to them, and never change them.
func TestWhatEarlierReleasesStoredStillOpens(t *testing.T) {
	s := shelf.In(filepath.Join("testdata", "format1"))
	if names, removed := s.Names(), s.Removed(); !slices.Equal(names, []string{"Week 3"}) || !slices.Equal(removed, names) {
		t.Errorf("kept %q and removed %q", names, removed)
	}
	for _, set := range []*pictures.Set{must(s.Kept("week 3")), must(s.Recall("716f34d3bb5a"))} {
		cow, _ := set.Find("Daisy")
		if cow.Second != "vaca" || cow.Traits["gives milk"] != pictures.Yes || cow.Traits["noisy"] != pictures.Depends || cow.Traits["animal"] != pictures.Yes {
			t.Errorf("got %+v", cow)
		}
	}
	if _, err := kit.LoadPhoto(must(s.Kept("week 3")).All()[1].Image); err != nil {
		t.Error(err)
	}
	if _, err := pictures.ParseStored([]byte(`{"format": 2, "pictures": {}}`)); err == nil || !strings.Contains(err.Error(), "later tableside") {
		t.Errorf("a later format gave %v", err)
	}
}
