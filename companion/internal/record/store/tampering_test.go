package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func TestTheFilesBytesDecideWhetherItHoldsTheGame(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, an open file can't be removed or replaced")
	}
	overwrite := func(content string) func(string) error {
		return func(path string) error {
			before, _ := os.Stat(path)
			return errors.Join(os.WriteFile(path, []byte(content), 0o600), os.Chtimes(path, before.ModTime(), before.ModTime()))
		}
	}
	swap := func(content string) func(string) error {
		return func(path string) error { return Replace(path, []byte(content)) }
	}
	for name, c := range map[string]struct {
		tamper          func(path string) error
		restored, moved bool
	}{
		"touched":                  {tamper: func(path string) error { return os.Chtimes(path, time.Unix(1, 0), time.Unix(1, 0)) }},
		"same bytes":               {tamper: swap("header\na\n")},
		"removed":                  {tamper: os.Remove, restored: true},
		"folder removed":           {tamper: func(path string) error { return os.RemoveAll(filepath.Dir(path)) }, restored: true},
		"older copy":               {tamper: swap("header\n"), restored: true},
		"emptied":                  {tamper: overwrite(""), restored: true},
		"same size and time":       {tamper: overwrite("header\nz\n"), moved: true},
		"played on elsewhere":      {tamper: swap("header\na\nz\n"), moved: true},
		"a folder takes its place": {tamper: func(path string) error { return errors.Join(os.Remove(path), os.Mkdir(path, 0o700)) }, moved: true},
	} {
		for want, save := range map[string]func(*Journal) Outcome{
			"header\na\n":    (*Journal).Sync,
			"header\na\nb\n": func(j *Journal) Outcome { return j.Append("b") },
		} {
			t.Run(name, func(t *testing.T) {
				s := Store{Dir: t.TempDir()}
				j := begun(t, s)
				path := j.Path()
				err := errors.Join(j.Append("a").Err, c.tamper(path))
				if err != nil {
					t.Fatal(err)
				}
				theirs, _ := os.ReadFile(path)
				got := save(j)
				if got.Err != nil || got.Restored != c.restored || (got.MovedFrom == path) != c.moved || (j.Path() != path) != c.moved {
					t.Errorf("%+v, in %s", got, j.Path())
				}
				holds(t, j.Path(), want)
				if c.moved {
					holds(t, path, string(theirs))
				}
				_, _, err = s.Open(j.Path())
				if !errors.Is(err, ErrBusy) || j.Size() != len(want) {
					t.Errorf("opening it again: %v; size %d", err, j.Size())
				}
			})
		}
	}
}

func TestAnOpenGameIsNotDeletedAndNorAreThoseNamedWithIt(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	closed, open := begun(t, s), begun(t, s)
	closed.Close()
	moved, err := s.Move([]string{closed.Path(), open.Path()}, s.Deleted())
	if !errors.Is(err, ErrBusy) || moved != nil {
		t.Errorf("moved %v (%v)", moved, err)
	}
	holds(t, closed.Path(), "header\n")
}

func TestOnlyAbandonedDraftsAreSwept(t *testing.T) {
	s := Store{Dir: t.TempDir()}
	stays := map[string]bool{".draft-1": false, ".draft-2.tableside": false, ".draft-3.tableside": true, ".draft-of-my-novel": true}
	for name := range stays {
		err := os.WriteFile(filepath.Join(s.Dir, name), nil, 0o600)
		if err != nil {
			t.Fatal(err)
		}
	}
	live, err := claim(filepath.Join(s.Dir, ".draft-3.tableside"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = live.Close() }()
	begun(t, s)
	for name, want := range stays {
		_, err := os.Stat(filepath.Join(s.Dir, name))
		if (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestATildeIsTheHomeFolderWithEitherSlash(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for place, want := range map[string]string{"~": home, "~/a": filepath.Join(home, "a"), `~\b\c`: filepath.Join(home, "b", "c")} {
		j := begun(t, Store{Dir: t.TempDir()})
		err := j.MoveTo(place)
		if err != nil || filepath.Dir(j.Path()) != want {
			t.Errorf("%s gave %s (%v)", place, j.Path(), err)
		}
	}
}
