package readers_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/tableside.git/companion/internal/games/secretsquare/readers"
)

func TestTwoGamesKeepEachOthersReaders(t *testing.T) {
	home := t.TempDir()
	one, other := readers.In(home), readers.In(home)
	for _, err := range []error{one.Set("Ana", true), other.Set("Ben", true), one.Set("Cy", true), other.Set("cy", false)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	later := readers.In(home)
	for name, want := range map[string]bool{"ANA": true, "Ben": true, "Cy": false, "Di": false} {
		if later.Has(name) != want {
			t.Errorf("%s reads: want %v", name, want)
		}
	}
}

func TestADamagedFileIsNamedAndLeftAlone(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "pictures", "readers.json")
	_ = os.Mkdir(filepath.Dir(path), 0o700)
	_ = os.WriteFile(path, []byte("{"), 0o600)
	err := readers.In(home).Set("Ana", true)
	kept, _ := os.ReadFile(path)
	if err == nil || !strings.Contains(err.Error(), "is damaged") || string(kept) != "{" {
		t.Errorf("got %v, and the file has %q", err, kept)
	}
}
