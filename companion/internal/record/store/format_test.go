package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheFormatIsRaisedInTheSameFile(t *testing.T) {
	const rest = "saved: 2026-01-01\n\ny\n"
	for name, c := range map[string]struct{ before, want string }{
		"as written":          {"format: 1\n" + rest, "format: 2\n" + rest},
		"with a torn line":    {"format: 1\n" + rest + "gue", "format: 2\n" + rest},
		"below a comment":     {"# format: 1\r\nFormat : 1\r\n" + rest, "# format: 1\r\nFormat : 2\r\n" + rest},
		"already raised":      {"format: 2\n" + rest, "format: 2\n" + rest},
		"with no line for it": {"saved: 2026-01-01\ny\n", "saved: 2026-01-01\nformat: 2\ny\n"},
	} {
		t.Run(name, func(t *testing.T) {
			s := Store{Dir: t.TempDir()}
			path := filepath.Join(s.Dir, "game.txt")
			err := os.WriteFile(path, []byte(c.before), privateFile)
			if err != nil {
				t.Fatal(err)
			}
			j, _, err := s.Open(path)
			if err != nil {
				t.Fatal(err)
			}
			defer j.Close()
			j.Needs(2)
			if j.Append("skip") != (Outcome{}) {
				t.Error("saving did not go quietly")
			}
			holds(t, path, c.want+"skip\n")
		})
	}
}

func TestAnOlderCopyOfALowerFormatIsMadeWhole(t *testing.T) {
	const older = "format: 1\ny\n"
	j := Store{Dir: t.TempDir()}.Begin("secret-square", time.Unix(1e9, 0), older)
	defer j.Close()
	j.Needs(2)
	j.Append("skip")
	err := os.WriteFile(j.Path(), []byte(older), privateFile)
	if err != nil {
		t.Fatal(err)
	}
	got := j.Append("n")
	if got != (Outcome{Restored: true}) {
		t.Errorf("got %+v", got)
	}
	holds(t, j.Path(), "format: 2\ny\nskip\nn\n")
}
