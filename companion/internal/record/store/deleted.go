package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
)

// Deleted is the folder where deleted games wait to be restored.
func (s Store) Deleted() Store { return Store{Dir: filepath.Join(s.Dir, "deleted"), Games: s.Games} }

// Move takes games to another store, and returns their new paths. Nothing moves
// unless every name is one of this store's own games, and none is open.
func (s Store) Move(names []string, to Store) (moved []string, err error) {
	var paths []string
	for _, name := range names {
		path, err := s.Find(name)
		switch {
		case name == "":
			return nil, errors.New(`a game's name can't be empty: "tableside games" lists them`)
		case err != nil:
			return nil, err
		case !s.Holds(path):
			return nil, fmt.Errorf(`%s is not a game in %s, so it is left alone: give a name from "tableside games"`, name, s.Dir)
		case inUse(path):
			return nil, fmt.Errorf("%s: %w", ID(path), ErrBusy)
		}
		if path = filepath.Join(s.Dir, filepath.Base(path)); !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	defer syncDir(s.Dir)
	defer syncDir(to.Dir)
	for _, path := range paths {
		var there string
		if err = makeDir(to.Dir); err == nil {
			there, err = moveBeside(path, filepath.Join(to.Dir, filepath.Base(path)))
		}
		if err != nil {
			return moved, fmt.Errorf("can't move %s to %s: %w", ID(path), to.Dir, Cause(err))
		}
		moved = append(moved, there)
	}
	return moved, nil
}
