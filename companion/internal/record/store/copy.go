package store

import (
	"time"

	"example.com/tableside.git/companion/internal/record"
)

// Copy begins a journal for the good part of a record from anywhere, and reads it
// back. If the store has that game already, its path is returned as twin, and the
// copy is written only once it differs: looking at a game must not count it again.
func (s Store) Copy(r *record.Record, now time.Time) (copied *record.Record, j *Journal, twin string, err error) {
	text, err := r.Copy(now)
	if err != nil {
		return nil, nil, "", err
	}
	copied = record.Read([]byte(text), s.Games)
	j = s.Begin(copied.Match.Rules.Name(), now, text)
	export := record.Export(copied.Match)
	files, _ := s.Files() // a store that can't be listed is reported on saving
	for _, f := range files {
		raw, _ := ReadFile(f.Path)
		other := record.Read(raw, s.Games)
		if other.Problem == nil && (!r.Saved() || r.Match.Header.Saved.Equal(other.Match.Header.Saved)) && record.Export(other.Match) == export {
			j.twin, j.twinText = f.Path, raw
			break
		}
	}
	return copied, j, j.twin, nil
}
