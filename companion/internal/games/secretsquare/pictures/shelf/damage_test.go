package shelf

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
)

func keepWords(t *testing.T, s Shelf, name, words string) {
	t.Helper()
	reading, err := pictures.ReadFrom(strings.NewReader(words), pictures.Options{})
	if err == nil {
		_, err = s.Keep(name, reading.Set)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestASetThatIsCutShortIsListedAsDamaged(t *testing.T) {
	for _, c := range []struct {
		name   string
		size   int64
		listed string
	}{{"La Granja", 60, "La Granja"}, {"farm", 0, "farm"}, {"La Granja", 5, "set-lagranja-"}} {
		s := In(t.TempDir())
		keepWords(t, s, c.name, "cow\npig")
		err := os.Truncate(s.path(c.name), c.size)
		names := s.Names()
		if err != nil || len(names) != 1 || !strings.HasPrefix(names[0], c.listed) {
			t.Fatalf("%+v is listed as %q: %v", c, names, err)
		}
		_, err = s.Kept(names[0])
		if err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%+v opens with %v", c, err)
		}
		err = s.Remove(names[0])
		if err != nil || s.Names() != nil {
			t.Errorf("%+v can't be removed: %v", c, err)
		}
	}
}

// Each Keep opens the folder's lock for itself, as another process would.
func TestOfTwoSetsKeptAtOnceOneCanBeRestored(t *testing.T) {
	for range 20 {
		s := In(t.TempDir())
		var adding sync.WaitGroup
		adding.Go(func() { keepWords(t, s, "farm", "cow\npig") })
		adding.Go(func() { keepWords(t, s, "farm", "hen\nduck") })
		adding.Wait()
		var firsts []string
		for range 2 {
			set, err := s.Kept("farm")
			if err == nil {
				err = s.Restore("farm")
			}
			if err != nil {
				t.Fatal(err)
			}
			firsts = append(firsts, set.All()[0].Name)
		}
		if !slices.Contains(firsts, "cow") || !slices.Contains(firsts, "hen") {
			t.Fatalf("the sets start with %q", firsts)
		}
	}
}
