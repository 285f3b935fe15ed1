package shelf

import (
	"fmt"
	"path/filepath"
	"regexp"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures"
	"example.com/tableside.git/companion/internal/record/store"
	"example.com/tableside.git/companion/internal/text"
)

// Snapshot stores a set as it is now, and returns a short id that depends on its
// content alone. Play needs no photos, so they are named and not copied. The id
// is good even if the snapshot could not be written.
func (s Shelf) Snapshot(set *pictures.Set) (id string, err error) {
	if set == nil || set == pictures.Catalogue() {
		return Catalogue, nil
	}
	stored := pictures.Store(set)
	for i, p := range stored.Pictures {
		whole, err := filepath.Abs(p.Image)
		if p.Image != "" && err == nil {
			stored.Pictures[i].Image = whole
		}
	}
	data := encode(stored)
	id = digest(data)
	err = writeOnce(filepath.Join(s.dir, snapshotDir, id+extension), data)
	if err != nil {
		return id, fmt.Errorf("can't keep the game's pictures in %s: %w", s.dir, store.Cause(err))
	}
	return id, nil
}

// Recall is the set with a snapshot's id. If it fails, the set is nil, which is the catalogue.
func (s Shelf) Recall(id string) (*pictures.Set, error) {
	if id == Catalogue {
		return pictures.Catalogue(), nil
	}
	valid, _ := regexp.MatchString(`^[0-9a-f]{12}$`, id)
	if !valid {
		return nil, fmt.Errorf(`"%s" is not the id of a set of pictures`, text.Clip(text.Clean(id), text.MaxName))
	}
	return load(filepath.Join(s.dir, snapshotDir, id+extension))
}
