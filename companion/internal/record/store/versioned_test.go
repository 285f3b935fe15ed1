package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/tableside.git/companion/internal/record/store"
)

type nameList struct {
	Format int      `json:"format"`
	Names  []string `json:"names"`
}

func versionedWith(t *testing.T, content []byte) store.Versioned {
	file := store.Versioned{Path: filepath.Join(t.TempDir(), "names.json"), Format: 1}
	err := os.WriteFile(file.Path, content, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestALaterFormatIsToldFromDamage(t *testing.T) {
	for content, later := range map[string]bool{
		`{"format": 2, "names": {}}`: true,
		`{"format": 1, "names": {}}`: false,
		`{"format": "2"}`:            false,
		`{"names": []}`:              false,
		``:                           false,
	} {
		err := versionedWith(t, []byte(content)).Read(&nameList{})
		unread, isUnread := errors.AsType[*store.UnreadError](err)
		if !isUnread || later != (unread.Later != nil) {
			t.Errorf("%s gives %v", content, err)
		}
	}
}

func FuzzAVersionedFileKeepsAllThatItHeldOrIsLeftAlone(f *testing.F) {
	for _, seed := range []string{
		`{"format": 1, "names": ["Zoë"]}`, "\ufeff{\"format\": 1}\r\n", "{\"format\": 1, \"names\": [\"Zo\xeb\"]}",
		`{"format": 2}`, `{"format": 1, "names": ["Mia", 7]}`, `null`, `{`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		file := versionedWith(t, content)
		var before, edited, after nameList
		unread := file.Read(&before)
		err := file.Change(&edited, func() error {
			edited.Names = append(edited.Names, "Leo")
			return nil
		})
		if unread != nil {
			now, _ := os.ReadFile(file.Path)
			if err == nil || !bytes.Equal(now, content) {
				t.Errorf("an unreadable file gives %v, and is now %q", err, now)
			}
			return
		}
		err = errors.Join(err, file.Read(&after))
		if err != nil || !slices.Equal(after.Names, append(before.Names, "Leo")) {
			t.Errorf("%q became %q (%v)", before.Names, after.Names, err)
		}
	})
}
