package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func begun(t *testing.T, s Store) *Journal {
	t.Helper()
	j := s.Begin("small-plot", time.Unix(1e9, 0), "header\n")
	t.Cleanup(j.Close)
	err := j.Sync().Err
	if err != nil {
		t.Fatal(err)
	}
	return j
}

func holds(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestGamesBegunTogetherGetTheirOwnPrivateFiles(t *testing.T) {
	s := Store{Dir: filepath.Join(t.TempDir(), "new")}
	a, b := begun(t, s), begun(t, s)
	err := errors.Join(a.Append("a").Err, b.Append("b").Err)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, a.Path(), "header\na\n")
	holds(t, b.Path(), "header\nb\n")
	for _, path := range []string{s.Dir, a.Path()} {
		info, _ := os.Stat(path)
		if runtime.GOOS != "windows" && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
	}
}

func TestAGameOpensInOnePlaceAtATime(t *testing.T) {
	first := begun(t, Store{Dir: t.TempDir()})
	_, _, err := first.store.Open(first.Path())
	if !errors.Is(err, ErrBusy) {
		t.Errorf("while open: %v", err)
	}
	first.Close()
	second, _, err := first.store.Open(first.Path())
	if err != nil {
		t.Fatal(err)
	}
	second.Close()
}

func TestAGameWhoseFileIsDeletedOrEditedIsWrittenAfresh(t *testing.T) {
	j := begun(t, Store{Dir: t.TempDir()})
	path := j.Path()
	err := errors.Join(os.Remove(path), j.Append("a").Err)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, path, "header\na\n")
	err = errors.Join(os.WriteFile(path, []byte("an edit\n"), 0o600), j.Append("b").Err)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, path, "an edit\n")
	holds(t, j.Path(), "header\na\nb\n")
}

func TestAnEditOfTheSameLengthIsNoticedBeforeTheFirstMove(t *testing.T) {
	first := begun(t, Store{Dir: t.TempDir()})
	first.Close()
	j, _, err := first.store.Open(first.Path())
	if err != nil {
		t.Fatal(err)
	}
	defer j.Close()
	err = errors.Join(Replace(first.Path(), []byte("HEADER\n")), j.Append("a").Err)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, first.Path(), "HEADER\n")
	holds(t, j.Path(), "header\na\n")
}

func TestMovesHeldThroughAFailureAreSavedOnceItClears(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "blocked")
	err := os.WriteFile(dir, nil, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	j := Store{Dir: dir}.Begin("small-plot", time.Unix(1e9, 0), "header\n")
	defer j.Close()
	if j.Append("a").Err == nil {
		t.Fatal("a failed save was reported as done")
	}
	err = errors.Join(os.Remove(dir), j.Append("b").Err)
	if err != nil {
		t.Fatal(err)
	}
	holds(t, j.Path(), "header\na\nb\n")
}

func TestATornLineIsCutOffBeforeAShorterOneIsAdded(t *testing.T) {
	first := begun(t, Store{Dir: t.TempDir()})
	first.Close()
	err := os.WriteFile(first.Path(), []byte("header\na long line that was half writ"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	j, _, err := first.store.Open(first.Path())
	if err != nil {
		t.Fatal(err)
	}
	defer j.Close()
	outcome := j.Append("a")
	if outcome != (Outcome{}) {
		t.Errorf("%+v", outcome)
	}
	holds(t, first.Path(), "header\na\n")
}
